//! Tests of the footprint's ceiling alone, against brute force.

use proptest::prelude::*;

use super::{Footprint, Position, Relaxation, SnakeState, Step};
use crate::{
    common::{
        brute_force::{best_score, drilling_games},
        directions, seeded,
    },
    solver::{
        exact::trail::Trail,
        maze::{Kind, Maze},
    },
};

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn no_ceiling_along_a_walk_is_below_the_truth(
        mut game in drilling_games(),
        tries in directions(30),
        surveys in prop::collection::vec(prop::bool::weighted(0.2), 30),
    ) {
        let Some(mut footprint) = Footprint::new(&Maze::of(&game)) else { return Ok(()) };
        for (direction, surveys) in tries.into_iter().zip(surveys) {
            let maze = Maze::of(&game);
            let from = maze.head();
            let side = direction as usize;
            let to = maze.neighbours(from)[side];
            let snake = |maze: &Maze| SnakeState {
                spot: maze.head(),
                inventory: maze.inventory,
                traps_met: 0,
            };
            if surveys || footprint.surveys.is_empty() {
                let trail = Trail::new(&maze);
                footprint.tighten(&Position { maze: &maze, trail: &trail, snake: snake(&maze) }, 0);
            }
            if maze.kinds[to] == Kind::Exit || game.step(direction).is_err() {
                continue;
            }
            let step = Step { from, side, to, met: maze.kinds[to] };
            let ceiling = footprint.ceiling(&maze, step, snake(&Maze::of(&game)));
            let truth = best_score(&game);
            prop_assert!(
                Some(ceiling) >= truth,
                "{ceiling} under {truth:?} after {}",
                game.route()
            );
            footprint.advance(step);
        }
    }
}
