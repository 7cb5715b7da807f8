//! Undo and redo, across restarts.

use serde::{Deserialize, Serialize};

use super::{Game, Puzzle, Route};
use crate::grid::Direction;

/// Every attempt at one puzzle, in order, with a cursor that undo and redo move along them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct History {
    attempts: Vec<Route>,
    attempt: usize,
    steps: usize,
    /// The attempts before this one had help. Undoing a restart must not wash that off.
    first_unaided: usize,
}

impl Default for History {
    fn default() -> Self {
        Self { attempts: vec![Route::default()], attempt: 0, steps: 0, first_unaided: 0 }
    }
}

impl History {
    /// The moves that stand now.
    pub fn moves(&self) -> &[Direction] {
        &self.attempts[self.attempt][..self.steps]
    }

    /// Records a move, dropping whatever could have been redone.
    pub fn push(&mut self, direction: Direction) {
        self.drop_future();
        self.attempts[self.attempt].push(direction);
        self.steps += 1;
    }

    pub fn can_restart(&self) -> bool {
        self.steps > 0 || self.is_assisted()
    }

    pub fn restart(&mut self) {
        if self.can_restart() {
            self.drop_future();
            self.attempts.push(Route::default());
            (self.attempt, self.steps) = (self.attempt + 1, 0);
        }
    }

    pub fn can_undo(&self) -> bool {
        self.steps > 0 || self.attempt > 0
    }

    pub fn undo(&mut self) {
        if self.steps > 0 {
            self.steps -= 1;
        } else if self.attempt > 0 {
            self.attempt -= 1;
            self.steps = self.attempts[self.attempt].len();
        }
    }

    pub fn can_redo(&self) -> bool {
        self.steps < self.attempts[self.attempt].len() || self.attempt + 1 < self.attempts.len()
    }

    pub fn redo(&mut self) {
        if self.steps < self.attempts[self.attempt].len() {
            self.steps += 1;
        } else if self.can_redo() {
            (self.attempt, self.steps) = (self.attempt + 1, 0);
        }
    }

    pub fn is_assisted(&self) -> bool {
        self.attempt < self.first_unaided
    }

    /// Marks this attempt as helped, and with it all that redo could reach.
    pub fn mark_assisted(&mut self) {
        self.first_unaided = self.attempts.len();
    }

    /// Whether a history read from outside has its cursor in range and only legal attempts.
    pub fn is_valid_for(&self, puzzle: &Puzzle) -> bool {
        self.attempts.get(self.attempt).is_some_and(|route| self.steps <= route.len())
            && self.attempts.iter().all(|route| Game::replay(puzzle, route).is_ok())
    }

    fn drop_future(&mut self) {
        self.attempts.truncate(self.attempt + 1);
        self.attempts[self.attempt].truncate(self.steps);
        self.first_unaided = self.first_unaided.min(self.attempts.len());
    }
}
