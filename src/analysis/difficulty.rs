//! This module names the grades of difficulty, and estimates the grade of a map.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Difficulty {
    Easy,
    #[default]
    Medium,
    Hard,
    Expert,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// Estimates the difficulty from how many points the [`lookahead`](super::frozen::lookahead)
    /// players fall short of par. Each limit lies half way between the medians of the endless mazes
    /// on either side.
    pub fn of_shortfall(points: i32) -> Self {
        match points {
            ..7 => Self::Easy,
            7..13 => Self::Medium,
            13..21 => Self::Hard,
            _ => Self::Expert,
        }
    }

    /// Returns the name that is used in addresses and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }
}
