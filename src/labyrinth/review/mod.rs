//! Where the points of a route went.
//!
//! A move loses the amount by which it lowers the best score still within reach, so the losses of a
//! finished route add up to par minus its score.

mod cause;
mod prospects;
mod reviewer;

use serde::{Deserialize, Serialize};

pub use self::{cause::Cause, reviewer::Reviewer};
use super::Route;
use crate::grid::Direction;

/// What a [`Reviewer`] knows so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// The best score found from the start.
    pub par: Option<i32>,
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

/// A run of losing moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// How many moves came before it.
    pub after: usize,
    pub moves: usize,
    pub cost: Cost,
    pub cause: Cause,
    /// How the best route from there begins. Never empty.
    pub better: Route,
}

/// In points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cost {
    Exactly(i32),
    AtLeast(i32),
    /// Going by the best routes found, which prove nothing.
    About(i32),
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
