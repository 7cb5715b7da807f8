//! The mode is the last part of a Labyrinth game's address.

use crate::{formats::checksum::crc32, grid::Direction, labyrinth::cpu::Walker};

/// A mode says who moves the snake.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Mode {
    #[default]
    Manual,
    Walker(Walker),
    Best,
    /// The player's best route is replayed.
    OwnBest,
    /// The player's try with this id is replayed.
    OwnTry(u32),
}

impl Mode {
    /// Returns the mode that replays these moves of the player's.
    pub fn own_try(moves: &[Direction]) -> Self {
        Self::OwnTry(crc32(String::from_iter(moves.iter().map(|way| way.letter())).as_bytes()))
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Manual => "manual",
            Self::Walker(Walker::Random { .. }) => "random",
            Self::Walker(Walker::Clockwise) => "clockwise",
            Self::Walker(Walker::Anticlockwise) => "anticlockwise",
            Self::Best => "best",
            Self::OwnBest => "yours",
            Self::OwnTry(_) => "try",
        }
    }

    pub(super) fn parse(parts: &[&str]) -> Option<Self> {
        Some(match parts {
            [] => Self::Manual,
            ["random", seed] => Self::Walker(Walker::Random { seed: seed.parse().ok()? }),
            ["clockwise"] => Self::Walker(Walker::Clockwise),
            ["anticlockwise"] => Self::Walker(Walker::Anticlockwise),
            ["best"] => Self::Best,
            ["yours"] => Self::OwnBest,
            ["try", id] => Self::OwnTry(id.parse().ok()?),
            _ => return None,
        })
    }

    pub(super) fn suffix(self) -> String {
        match self {
            Self::Manual => String::new(),
            Self::Walker(Walker::Random { seed }) => format!("/random/{seed}"),
            Self::OwnTry(id) => format!("/try/{id}"),
            _ => format!("/{}", self.id()),
        }
    }
}
