//! Relaxations: easier games whose best scores are ceilings on the real one.
//!
//! [`Tours`] knows in which order the coins come, but lets every leg use all the drills.
//! [`Footprint`] counts the drills, but knows no order. The search follows its path with both, and
//! drops a move as soon as either ceiling falls short.

mod footprint;
pub mod tour;

pub use self::{footprint::Footprint, tour::Tours};
use super::trail::Trail;
use crate::solver::{
    Work,
    maze::{Inventory, Kind, Maze, Spot},
};

/// The ceiling where there is no way out. It is far below any score, and leaves room to subtract.
pub const HOPELESS: i32 = -(1 << 29);

/// What the search needs of a relaxation.
pub trait Relaxation {
    /// Returns the most memory that its tables can take.
    fn most_bytes(&self) -> usize;

    /// Follows the search one step on.
    fn advance(&mut self, step: Step);

    /// Takes back `step`, which is the latest.
    fn retreat(&mut self, step: Step);

    /// Lowers the ceilings from the search's position on, as far as reaching `target` calls for.
    fn tighten(&mut self, position: &Position, target: i32) -> Work;

    /// Returns a ceiling on the routes that take `step` next, which leaves the snake as in `after`.
    fn ceiling(&self, maze: &Maze, step: Step, after: SnakeState) -> i32;
}

/// A move, and what it meets.
#[derive(Clone, Copy)]
pub struct Step {
    pub from: Spot,
    /// The index of `to` among the neighbours of `from`.
    pub side: usize,
    pub to: Spot,
    /// What the step meets, which is floor if the spot has been entered before.
    pub met: Kind,
}

/// Where the snake is and what it holds.
#[derive(Clone, Copy)]
pub struct SnakeState {
    pub spot: Spot,
    pub inventory: Inventory,
    /// How many traps the snake has met since the maze's head.
    pub traps_met: u16,
}

/// A position of the search. The trail says what is left of the maze.
pub struct Position<'a> {
    pub maze: &'a Maze,
    pub trail: &'a Trail,
    pub snake: SnakeState,
}
