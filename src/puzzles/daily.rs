//! Each day has two mazes, a regular one and an expert one.

use super::{Kind, calendar::Day};
use crate::analysis::Difficulty;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Daily {
    pub tier: Tier,
    pub day: Day,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tier {
    Regular,
    Expert,
}

impl Tier {
    pub const ALL: [Self; 2] = [Self::Regular, Self::Expert];

    pub fn on(self, day: Day) -> Daily {
        Daily { tier: self, day }
    }
}

impl Daily {
    pub fn kind(self) -> Kind {
        match self.tier {
            Tier::Regular => Kind::of_day(self.day),
            Tier::Expert => Kind::Graded(Difficulty::Expert),
        }
    }

    /// Returns whether finishing this maze on `day` keeps the streak.
    pub fn is_in_time_on(self, day: Day) -> bool {
        day <= self.day.after()
    }
}
