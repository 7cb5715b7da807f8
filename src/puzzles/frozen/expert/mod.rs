//! An expert maze has symmetric walls, twelve coins, two traps, and a drill that the par depends
//! on.
//!
//! One of the `families` draws the walls on a `floor_plan`, some with the help of a `section`.
//! `furnish` adds the doors and the items, and `acceptance` judges the result with the estimates in
//! `tour`.

mod acceptance;
mod families;
mod floor_plan;
mod furnish;
mod section;
mod tour;

pub use self::families::SIZES;
use self::{acceptance::par_if_worthy, families::FAMILIES, floor_plan::one_of, furnish::furnish};
use crate::{
    grid::Dice,
    labyrinth::{Puzzle, TrapRule},
    puzzles::Generated,
};

/// Walls cost more to draw than what lies between them, but some never make a good maze.
const CANDIDATES_PER_PLAN: usize = 4;

pub fn generate(dice: &mut Dice) -> Generated {
    // The family is chosen only once, or those that pass most often would crowd out the others.
    let family = one_of(&FAMILIES, dice);
    loop {
        let plan = family(one_of(&SIZES, dice), dice);
        for map in (0..CANDIDATES_PER_PLAN).filter_map(|_| furnish(plan.clone(), dice)) {
            let puzzle = Puzzle::new(map, TrapRule::default());
            if let Some(par) = par_if_worthy(&puzzle) {
                return Generated { map: puzzle.map, par };
            }
        }
    }
}
