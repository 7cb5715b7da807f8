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
use crate::grid::{Dice, Size};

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

/// Whether some seed could give a maze of this size.
pub fn makes_size(difficulty: Difficulty, size: Size) -> bool {
    match difficulty {
        Difficulty::Easy => plain::EASY.size == size,
        Difficulty::Medium => plain::MEDIUM.size == size,
        Difficulty::Hard => plain::HARD.size == size,
        Difficulty::Expert => expert::SIZES.contains(&size),
    }
}
