//! Prints how many moves the autopilot needs to fill each field, and how long it takes to plan them.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use snake_labyrinth::{
    Direction,
    classic::{Autopilot, Ending, Field, Game, Variant},
};

const GAMES: [(Field, u32); 3] = [(Field::Small, 1000), (Field::Medium, 100), (Field::Large, 100)];
/// A call that seems the slowest yet is timed again, in case another process interrupted it.
const RETIMINGS: usize = 3;

fn main() {
    for (field, games) in GAMES {
        let (mut losses, mut steps) = (0, 0);
        let (mut total, mut slowest) = (Duration::ZERO, Duration::ZERO);
        for seed in 0..games {
            let (mut game, mut pilot) =
                (Game::new(field, Variant::Plain, seed.into()), Autopilot::new(field));
            while game.ending().is_none() {
                let before = pilot.clone();
                let (direction, mut taken) = timed_move(&mut pilot, &game);
                for _ in 0..RETIMINGS {
                    if taken > slowest {
                        taken = taken.min(timed_move(&mut before.clone(), &game).1);
                    }
                }
                total += taken;
                slowest = slowest.max(taken);
                game.steer(direction);
                game.tick();
                steps += 1;
            }
            losses += u32::from(game.ending() != Some(Ending::FilledTheBoard));
        }
        let (side, mean_steps) = (field.side(), (steps + games / 2) / games);
        let (mean, slowest) = ((total / steps).as_micros(), slowest.as_micros());
        println!(
            "{games} autopilot games at {side}×{side}: {losses} lost, mean {mean_steps} steps; \
             native planning: mean {mean} µs a move, slowest {slowest} µs"
        );
    }
}

fn timed_move(pilot: &mut Autopilot, game: &Game) -> (Direction, Duration) {
    let mouse = game.mice()[0];
    let began = Instant::now();
    let direction = black_box(pilot.next_move(game.body(), mouse));
    (direction, began.elapsed())
}
