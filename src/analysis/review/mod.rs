//! A review says where the points of a route went.
//!
//! A move loses the amount by which it lowers the best score still within reach, so the losses of a
//! finished route add up to par minus its score.
//!
//! The [`Reviewer`] takes a solver along the route, and `prospects` keeps what is known of each
//! position. Losing moves in a row make one [`Mistake`], which compares one [`Ending`] with
//! another.

mod ending;
mod mistake;
mod prospects;
mod reviewer;

use serde::{Deserialize, Serialize};

pub use self::{
    ending::{Difference, Ending, Part},
    mistake::{Continuation, Mistake},
    reviewer::Reviewer,
};
use crate::grid::Direction;

/// What a [`Reviewer`] knows so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// The ending of the best route found from the start.
    pub best: Option<Ending>,
    /// How many of the moves have been looked at.
    pub reviewed: usize,
    /// Par and every loss are exact.
    pub is_proven: bool,
    pub mistakes: Vec<Mistake>,
    /// There are more mistakes than `mistakes` lists.
    pub has_more_mistakes: bool,
    /// After this move, counted from 1, there is no way out.
    pub shut_in_by: Option<usize>,
}

/// A loss is one move that lowers the best score within reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loss {
    /// The number of the move, counted from 1.
    pub number: usize,
    pub cost: Cost,
    pub better: Direction,
}

/// A cost says how many points were lost, and how certain that figure is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cost {
    Exactly(i32),
    AtLeast(i32),
    /// This figure goes by the best routes found, which prove nothing.
    About(i32),
}

impl Review {
    pub fn par(&self) -> Option<i32> {
        self.best.map(|best| best.score)
    }

    /// Returns the costliest of the listed mistakes. The earliest wins a tie.
    pub fn largest_mistake(&self) -> Option<&Mistake> {
        self.mistakes.iter().rev().max_by_key(|mistake| mistake.cost.points())
    }

    /// Returns how many points the listed mistakes account for, and how many there are between a
    /// finished route's `score` and the best route found.
    pub fn explained(&self, score: i32) -> Option<(i32, i32)> {
        let drop = |mistake: &Mistake| mistake.better.ending.score - mistake.then.ending.score;
        let gap = Some(self.par()? - score).filter(|&gap| gap > 0)?;
        Some((self.mistakes.iter().map(drop).sum(), gap))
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
