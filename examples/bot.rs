//! A small player, which walks to the nearest coin that it can reach safely, and then to the exit.
//!
//! Run it with `cargo run --example bot < static/standard.txt`.

use std::{
    collections::{HashSet, VecDeque},
    error::Error,
    io,
    time::Duration,
};

use snake_labyrinth::{Cell, Direction, Event, Game, Puzzle, TrapRule, solve};

fn main() -> Result<(), Box<dyn Error>> {
    let puzzle = Puzzle::new(io::read_to_string(io::stdin())?.parse()?, TrapRule::Coins);
    let mut game = Game::new(&puzzle);
    while let Some(richer) = walk_to(Cell::Coin, &game, Care::Safe) {
        game = richer;
    }
    let out = walk_to(Cell::Exit, &game, Care::Safe)
        .or_else(|| walk_to(Cell::Exit, &game, Care::AtAnyCost))
        .ok_or("the bot found no way out")?;
    println!("The bot scores {} with {}", out.score(), out.route());

    if let Some(score) = solve(&Game::new(&puzzle), Duration::from_secs(2)).score() {
        println!("The solver scores {score}");
    }
    Ok(())
}

#[derive(Clone, Copy, PartialEq)]
enum Care {
    /// The walk meets no trap, and never bites the tail.
    Safe,
    AtAnyCost,
}

/// Returns the game after the shortest walk to a cell of this kind.
fn walk_to(goal: Cell, from: &Game, care: Care) -> Option<Game> {
    let mut seen = HashSet::from([from.body().head()]);
    let mut queue = VecDeque::from([from.clone()]);
    while let Some(game) = queue.pop_front() {
        for direction in Direction::ALL {
            let mut next = game.clone();
            let Ok(effect) = next.step(direction) else { continue };
            if game.grid()[effect.to] == goal {
                return Some(next);
            }
            let is_harmful = matches!(effect.event, Event::Trap | Event::Bite);
            if (care == Care::AtAnyCost || !is_harmful) && seen.insert(effect.to) {
                queue.push_back(next);
            }
        }
    }
    None
}
