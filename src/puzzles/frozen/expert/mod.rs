//! Expert mazes: symmetric walls, twelve coins, two traps, and a drill that the par depends on.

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
    // Chosen once, or the families that pass most often would crowd out the others.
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
