use serde::{Deserialize, Serialize};

use crate::labyrinth::Route;

/// What the solver knows so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Findings {
    pub best: Option<Best>,
    /// No route scores more. `None` means that there is no route at all.
    pub bound: Option<i32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    /// From where the game stood to the exit.
    pub moves: Route,
    pub score: i32,
}

impl Findings {
    pub fn score(&self) -> Option<i32> {
        self.best.as_ref().map(|best| best.score)
    }

    pub fn proven_score(&self) -> Option<i32> {
        self.score().filter(|_| self.is_final())
    }

    /// More work cannot change this: the best route is proven, or that there is none.
    pub fn is_final(&self) -> bool {
        self.score() == self.bound
    }
}
