//! A [`Log`] holds all that a player has done on one puzzle. Stars, bests, streaks and lists are
//! worked out from the logs.
//!
//! `board` holds the game in progress, `merge` joins two logs, and `scores` replays the tries.
//! Times are in milliseconds since 1970.

mod board;
mod merge;
mod scores;

use serde::{Deserialize, Serialize};

pub(crate) use self::board::{Board, Line};
pub use self::scores::{Scored, Scores};
use crate::{formats::CompactRoute, grid::Direction, puzzles::calendar::Day};

/// A log keeps this many of the routes that were given up: the longest, and the latest others.
const MOST_GIVEN_UP: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Log {
    /// The routes that reached the exit, in the order in which they ended.
    tries: Vec<Try>,
    /// The routes that were given up, the latest last.
    pub(crate) given_up: Vec<GivenUp>,
    pub(crate) board: Board,
    /// When the board last changed.
    pub changed_at: u64,
    /// Where to open the puzzle, while a game is half way or a challenge is unanswered.
    address: Option<String>,
    /// Whether the player has seen any help on the puzzle.
    pub has_seen_help: bool,
}

/// A route that reached the exit.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Try {
    pub ended_at: u64,
    pub moves: CompactRoute,
    /// The player's local date, which the first releases did not keep.
    pub day: Option<Day>,
    /// Whether the player had seen any help on the puzzle when the try ended.
    pub had_help: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GivenUp {
    pub ended_at: u64,
    pub moves: CompactRoute,
}

impl Log {
    /// Returns the moves that the board shows.
    pub fn moves(&self) -> &[Direction] {
        self.board.shown()
    }

    pub fn tries(&self) -> &[Try] {
        &self.tries
    }

    /// Returns the routes that were given up, with the one that a restart has just cleared away.
    pub fn given_up(&self) -> impl DoubleEndedIterator<Item = &[Direction]> {
        let restarted = self.open_route().filter(|_| self.moves().is_empty());
        let earlier = self.given_up.iter().map(|route| &*route.moves);
        earlier.filter(move |&moves| Some(moves) != restarted).chain(restarted)
    }

    /// Returns the try whose finish the board shows.
    pub fn finished_try(&self) -> Option<&Try> {
        self.try_with(self.moves())
    }

    /// Whether the player has ever made these moves.
    pub fn contains(&self, moves: &[Direction]) -> bool {
        let tries = self.tries.iter().map(|attempt| &attempt.moves);
        let given_up = self.given_up.iter().map(|route| &route.moves);
        tries.chain(given_up).chain([&self.board.line().moves]).any(|own| own.starts_with(moves))
    }

    pub fn is_half_way(&self) -> bool {
        !self.moves().is_empty() && self.finished_try().is_none()
    }

    pub fn address(&self) -> Option<&str> {
        self.address.as_deref()
    }

    /// Records a move, dropping whatever could have been redone.
    pub fn push(&mut self, direction: Direction) {
        match &mut self.board {
            Board::Playing(line) => line.push(direction),
            Board::Restarted(_) => self.begin_with(&[direction]),
        }
    }

    /// Records the moves on the board as a try. The same moves again are the same try.
    pub fn finish(&mut self, day: Day, now: u64) {
        // The clock may have been put back since the last try.
        let earliest = self.tries.last().map_or(0, |last| last.ended_at.saturating_add(1));
        self.add_try(Try {
            ended_at: now.max(earliest),
            moves: self.moves().into(),
            day: Some(day),
            had_help: self.has_seen_help,
        });
    }

    /// Takes back a restart that has only hidden a result.
    pub fn show_result(&mut self) {
        if matches!(&self.board, Board::Restarted(line) if self.try_with(line.made()).is_some()) {
            self.undo();
        }
    }

    /// Begins afresh with these moves. A route that was under way is kept as given up.
    pub fn begin_with(&mut self, moves: &[Direction]) {
        if let Some(open) = self.open_route() {
            self.add_given_up(GivenUp { ended_at: self.changed_at, moves: open.into() });
        }
        while self.given_up.len() > MOST_GIVEN_UP {
            let oldest = self.given_up[0].moves.len();
            let is_longest = self.given_up[1..].iter().all(|later| later.moves.len() < oldest);
            self.given_up.remove(usize::from(is_longest));
        }
        self.board = Board::Playing(Line { moves: moves.into(), steps: moves.len() });
    }

    /// Says where the puzzle is opened, unless there is nothing to come back to.
    pub fn list_at(&mut self, address: Option<String>) {
        self.address = address.filter(|_| self.is_half_way() || self.tries.is_empty());
    }

    /// Dates a change to the board, later than the one before it whatever the clock says.
    pub fn stamp(&mut self, now: u64) {
        self.changed_at = now.max(self.changed_at.saturating_add(1));
    }

    fn try_with(&self, moves: &[Direction]) -> Option<&Try> {
        self.tries.iter().find(|attempt| *attempt.moves == *moves)
    }

    /// Returns the moves that are on the board or behind a restart, unless they are none or a try.
    fn open_route(&self) -> Option<&[Direction]> {
        let moves = self.board.line().made();
        (!moves.is_empty() && self.try_with(moves).is_none()).then_some(moves)
    }
}
