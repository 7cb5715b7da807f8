//! The game on the board, with its undo and redo.

use serde::{Deserialize, Serialize};

use super::Log;
use crate::{formats::CompactRoute, grid::Direction};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Board {
    Playing(Line),
    /// The snake is at the start, but Undo brings this line back until another move is made.
    Restarted(Line),
}

/// A list of moves. The first `steps` of them are made, and the rest can be redone.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Line {
    pub moves: CompactRoute,
    pub steps: usize,
}

impl Default for Board {
    fn default() -> Self {
        Self::Playing(Line::default())
    }
}

impl Board {
    pub(super) fn line(&self) -> &Line {
        let (Self::Playing(line) | Self::Restarted(line)) = self;
        line
    }

    pub(super) fn shown(&self) -> &[Direction] {
        match self {
            Self::Playing(line) => line.made(),
            Self::Restarted(_) => &[],
        }
    }
}

impl Line {
    pub(super) fn made(&self) -> &[Direction] {
        &self.moves[..self.steps]
    }

    pub(super) fn push(&mut self, direction: Direction) {
        self.moves.0.truncate(self.steps);
        self.moves.0.push(direction);
        self.steps += 1;
    }
}

impl Log {
    pub fn can_undo(&self) -> bool {
        self.board.line().steps > 0
    }

    pub fn undo(&mut self) {
        self.board = Board::Playing(match std::mem::take(&mut self.board) {
            Board::Playing(line) => Line { steps: line.steps.saturating_sub(1), ..line },
            Board::Restarted(line) => line,
        });
    }

    pub fn can_redo(&self) -> bool {
        matches!(&self.board, Board::Playing(line) if line.steps < line.moves.len())
    }

    pub fn redo(&mut self) {
        if let Board::Playing(line) = &mut self.board {
            line.steps = line.moves.len().min(line.steps + 1);
        }
    }

    pub fn can_restart(&self) -> bool {
        !self.moves().is_empty()
    }

    pub fn restart(&mut self) {
        if self.can_restart() {
            self.board = Board::Restarted(self.board.line().clone());
        }
    }
}
