//! These types say how a route ends, and what sets two endings apart.

use serde::{Deserialize, Serialize};

use crate::labyrinth::{COIN_POINTS, Game, Tally};

/// An ending holds the figures of a whole route, from the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub score: i32,
    pub steps: usize,
    /// The snake holds this many coins at the end.
    pub coins: usize,
    pub tally: Tally,
}

/// One part of the score in which an ending differs from a better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difference {
    pub part: Part,
    pub amount: u32,
    /// The amount in the better ending.
    pub instead_of: u32,
}

/// Together with the points at the start, these parts make up a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    CoinsPickedUp,
    Steps,
    PointsLostToTraps,
    PointsLostToBites,
}

impl Ending {
    pub fn of(game: &Game) -> Self {
        Self { score: game.score(), steps: game.steps(), coins: game.coins(), tally: game.tally() }
    }

    /// Lists the parts that differ from `better`, with the largest loss first. Their points add up
    /// to the difference between the scores.
    pub fn differences_from(&self, better: &Self) -> Vec<Difference> {
        use Part::*;
        let compare =
            |part| Difference { part, amount: self.amount(part), instead_of: better.amount(part) };
        let mut differences =
            Vec::from([CoinsPickedUp, Steps, PointsLostToTraps, PointsLostToBites].map(compare));
        differences.retain(|difference| difference.points() != 0);
        differences.sort_by_key(|difference| difference.points());
        differences
    }

    pub fn amount(&self, part: Part) -> u32 {
        match part {
            Part::CoinsPickedUp => self.tally.coins_taken,
            Part::Steps => self.steps as u32,
            Part::PointsLostToTraps => self.tally.trap_points.unsigned_abs(),
            Part::PointsLostToBites => self.tally.bite_points.unsigned_abs(),
        }
    }
}

impl Difference {
    /// Returns what the difference is worth in points, which is below zero for a loss.
    pub fn points(self) -> i32 {
        let each = if self.part == Part::CoinsPickedUp { COIN_POINTS } else { -1 };
        each * (self.amount as i32 - self.instead_of as i32)
    }
}
