//! The messages between the page and its Web Worker, sent as JSON.
//!
//! The page starts a worker for each job and ends it when the answer is no longer wanted, which
//! both cancels the work and returns its memory.

use serde::{Deserialize, Serialize};

use crate::labyrinth::{
    Difficulty, Route, TrapRule,
    solver::{Findings, Work},
};

#[derive(Serialize, Deserialize)]
pub enum Request {
    /// Take on a game, perhaps with a whole route to do no worse than. Nothing happens until a `Search`.
    Solve { map: String, trap_rule: TrapRule, moves: Route, known: Option<Route> },
    /// Search for this long from now; 0 stops. Answered by a [`Progress`] after every slice.
    Search { milliseconds: u32 },
    /// Answered by one [`GeneratedMaze`].
    Generate { difficulty: Difficulty, seed: u64 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub findings: Findings,
    pub is_searching: bool,
    pub work: Work,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GeneratedMaze {
    pub map: String,
    pub par: i32,
}
