//! The shapes that earlier releases stored. `tests/data` has a frozen sample of each.

use serde::Deserialize;

use crate::labyrinth::{Attempt, Help, History, Route};

#[derive(Deserialize)]
pub struct GameV1 {
    attempts: Vec<Route>,
    attempt: usize,
    steps: usize,
    /// The attempts before this one had help.
    first_unaided: usize,
}

impl From<GameV1> for History {
    /// Version 1 did not say which attempts got out, so all are taken to have. Checking them against
    /// the puzzle puts that right.
    fn from(old: GameV1) -> Self {
        let attempts = old.attempts.into_iter().enumerate().map(|(index, moves)| {
            let has_had_help = index < old.first_unaided;
            let help = if has_had_help { Help::ThisAttempt } else { Help::Never };
            Attempt { moves, has_had_help, finish: Some(help) }
        });
        Self::of(attempts.collect(), old.attempt, old.steps)
    }
}
