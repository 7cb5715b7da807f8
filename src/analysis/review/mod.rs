//! Where the points of a route went.
//!
//! A move loses the amount by which it lowers the best score still within reach, so the losses of a
//! finished route add up to par minus its score.

mod ending;
mod mistake;
mod prospects;
mod reviewer;

use serde::{Deserialize, Serialize};

pub use self::{
    ending::{Difference, Ending, Part},
    mistake::{Continuation, DrillFault, Mistake},
    reviewer::Reviewer,
};
use crate::grid::Direction;

/// What a [`Reviewer`] knows so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// That of the best route found from the start.
    pub best: Option<Ending>,
    /// How many of the moves have been looked at.
    pub reviewed: usize,
    /// Par and every loss are exact.
    pub is_proven: bool,
    pub mistakes: Vec<Mistake>,
    /// There are too many to list.
    pub has_more_mistakes: bool,
    /// The move, from 1, after which there is no way out.
    pub shut_in_by: Option<usize>,
}

/// One losing move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loss {
    /// From 1.
    pub number: usize,
    pub cost: Cost,
    pub better: Direction,
}

/// In points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cost {
    Exactly(i32),
    AtLeast(i32),
    /// Going by the best routes found, which prove nothing.
    About(i32),
}

impl Review {
    pub fn par(&self) -> Option<i32> {
        self.best.map(|best| best.score)
    }

    /// Of those listed. The earliest wins a tie.
    pub fn largest_mistake(&self) -> Option<&Mistake> {
        self.mistakes.iter().rev().max_by_key(|mistake| mistake.cost.points())
    }

    /// The best score found after this many moves, unless they end inside a mistake or beyond those known.
    pub fn within_reach(&self, steps: usize) -> Option<i32> {
        let is_known = self.is_proven && !self.has_more_mistakes && self.shut_in_by.is_none();
        match self.mistakes.iter().find(|mistake| steps < mistake.after + mistake.moves) {
            Some(next) => (steps <= next.after).then_some(next.better.ending.score),
            None if !is_known => None,
            None => self.mistakes.last().map(|last| last.then.ending.score).or(self.par()),
        }
    }
}

impl Cost {
    pub fn points(self) -> i32 {
        match self {
            Self::Exactly(points) | Self::AtLeast(points) | Self::About(points) => points,
        }
    }

    pub fn is_exact(self) -> bool {
        matches!(self, Self::Exactly(_))
    }
}
