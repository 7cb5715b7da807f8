//! Mazes from seeds.
//!
//! A seed draws candidates until one is worth playing. That is judged by its grid, by exact optima
//! and by [`habits`](super::habits) alone, never by a budget or by which route the solver found, so
//! a seed gives the same maze on every machine and with any correct solver.

mod corridors;
mod expert;
mod optimum;
mod plain;
mod spec;
mod walks;

pub use self::spec::{MapSpec, MapSpecError};
use super::{Difficulty, Map};
use crate::grid::{Cell, Dice};

/// A maze for the default trap rule, and the best possible score on it.
pub struct Generated {
    pub map: Map,
    pub par: i32,
}

pub fn generate(difficulty: Difficulty, seed: u64) -> Generated {
    let dice = &mut Dice::new(seed);
    match difficulty {
        Difficulty::Easy => plain::EASY.generate(dice),
        Difficulty::Medium => plain::MEDIUM.generate(dice),
        Difficulty::Hard => plain::HARD.generate(dice),
        Difficulty::Expert => expert::generate(dice),
    }
}

/// A quick test that rules out most maps which no seed gives.
pub fn could_make(difficulty: Difficulty, map: &Map) -> bool {
    match difficulty {
        Difficulty::Easy => plain::EASY.could_make(map),
        Difficulty::Medium => plain::MEDIUM.could_make(map),
        Difficulty::Hard => plain::HARD.could_make(map),
        Difficulty::Expert => {
            expert::SIZES.contains(&map.grid().size())
                && map.grid().find(Cell::Drill).next().is_some()
        }
    }
}
