//! The Web Worker that runs the solver off the page's thread, and the messages between the two.
//!
//! The page starts a worker for each job and ends it when the answer is no longer wanted, which
//! both cancels the work and returns its memory.

#[cfg(feature = "worker")]
mod run;

use serde::{Deserialize, Serialize};

#[cfg(feature = "worker")]
pub use self::run::start;
use crate::labyrinth::{
    Difficulty, Route, TrapRule,
    solver::{Findings, Work},
};

/// From the page, as JSON.
#[derive(Serialize, Deserialize)]
pub enum Order {
    /// Take on a game. Nothing happens until a `Search`.
    Solve { map: String, trap_rule: TrapRule, moves: Route },
    /// Search for this long from now; 0 stops.
    Search { milliseconds: u32 },
    /// Answered by one [`Maze`].
    Generate { difficulty: Difficulty, seed: u64 },
}

/// To the page, as JSON, after every slice.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub findings: Findings,
    pub is_searching: bool,
    pub work: Work,
}

#[derive(Serialize, Deserialize)]
pub struct Maze {
    pub map: String,
    pub par: i32,
}
