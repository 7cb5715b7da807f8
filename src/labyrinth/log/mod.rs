//! All that a player has done on one puzzle. Stars, bests, streaks and lists are worked out from it.

mod merge;
mod scores;

use serde::{Deserialize, Serialize};

pub use self::scores::{Scored, Scores};
use super::Route;
use crate::{calendar::Day, checksum::crc32, grid::Direction};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Log {
    /// Those that have ended, in order.
    pub(crate) tries: Vec<Try>,
    pub(crate) board: Board,
    pub(crate) has_seen_help: bool,
    /// The solver's best route. After a merge there can be several, until they are next scored.
    found: Vec<Route>,
    search: Search,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Try {
    /// Which try this was, from 1, in the browser where it was made.
    pub number: u32,
    pub moves: Route,
    /// `None` if it ended with a restart.
    pub finish: Option<Finish>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Finish {
    pub help: Help,
    /// The player's local date. Not known of every migrated try.
    pub day: Option<Day>,
}

/// How much help a try had, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Help {
    /// It ended before any help was seen on its puzzle.
    Clean,
    /// Help was seen only before it began.
    Unaided,
    Assisted,
}

/// How far the solver has got on the puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Search {
    #[default]
    Unfinished,
    /// It has had its time.
    Unproven,
    Proven,
}

/// The try on the board. Of two copies, the greater is the later.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Board {
    /// In milliseconds since 1970, at the last move. Any other change adds one.
    pub changed_at: u64,
    /// With those that can be redone.
    pub moves: Route,
    pub steps: usize,
    pub is_assisted: bool,
    /// The snake is shown at the start, but Undo brings these moves back until another is made.
    pub is_restarted: bool,
    /// The whole route that the latest hint was taken from.
    pub hinted: Option<Route>,
    /// Where it is listed as left half way.
    pub address: Option<String>,
}

impl Try {
    /// Names it in an address.
    pub fn id(&self) -> u32 {
        crc32(self.moves.to_string().as_bytes())
    }
}

impl Log {
    /// The moves that the board shows.
    pub fn moves(&self) -> &[Direction] {
        if self.board.is_restarted { &[] } else { &self.board.moves[..self.board.steps] }
    }

    /// The try whose finish the board shows.
    pub fn finished_try(&self) -> Option<&Try> {
        self.finished_with(self.moves())
    }

    pub fn has_finish(&self) -> bool {
        self.tries.iter().any(|it| it.finish.is_some())
    }

    /// Whether the player has made these moves, in any try.
    pub fn contains(&self, moves: &[Direction]) -> bool {
        self.tries
            .iter()
            .map(|it| &it.moves)
            .chain([&self.board.moves])
            .any(|own| own.starts_with(moves))
    }

    pub fn has_seen_help(&self) -> bool {
        self.has_seen_help
    }

    /// Of the try on the board.
    pub fn help(&self) -> Help {
        match self.finished_try().and_then(|it| it.finish) {
            Some(finish) => finish.help,
            None => self.help_so_far(),
        }
    }

    pub fn is_half_way(&self) -> bool {
        !self.moves().is_empty() && self.finished_try().is_none()
    }

    pub fn address(&self) -> Option<&str> {
        self.board.address.as_deref()
    }

    pub fn changed_at(&self) -> u64 {
        self.board.changed_at
    }

    pub fn hinted_route(&self) -> Option<&Route> {
        self.board.hinted.as_ref()
    }

    pub fn search(&self) -> Search {
        self.search
    }

    /// Records a move, dropping whatever could have been redone.
    pub fn push(&mut self, direction: Direction) {
        if self.board.is_restarted {
            self.begin_try();
        }
        self.board.moves.truncate(self.board.steps);
        self.board.moves.push(direction);
        self.board.steps += 1;
    }

    /// The moves on the board have reached the exit.
    pub fn finish(&mut self, day: Day) {
        let finish = Finish { help: self.help_so_far(), day: Some(day) };
        let moves = self.moves().iter().copied().collect();
        self.add(Try { number: self.next_number(), moves, finish: Some(finish) });
    }

    pub fn can_undo(&self) -> bool {
        self.board.steps > 0
    }

    pub fn undo(&mut self) {
        if self.finished_try().is_some() {
            // A finished try never changes, so this goes on from it.
            self.board.is_assisted = self.has_seen_help;
        }
        if !std::mem::take(&mut self.board.is_restarted) {
            self.board.steps = self.board.steps.saturating_sub(1);
        }
    }

    pub fn can_redo(&self) -> bool {
        !self.board.is_restarted && self.board.steps < self.board.moves.len()
    }

    pub fn redo(&mut self) {
        self.board.steps += usize::from(self.can_redo());
    }

    /// At the start, a restart is of use only to be rid of a hint.
    pub fn can_restart(&self) -> bool {
        !self.moves().is_empty() || self.help() == Help::Assisted
    }

    pub fn restart(&mut self) {
        if self.board.steps > 0 {
            self.board.is_restarted = true;
        } else {
            self.begin_try();
        }
    }

    /// Takes back a restart that has only hidden a result.
    pub fn show_result(&mut self) {
        self.board.is_restarted &=
            self.finished_with(&self.board.moves[..self.board.steps]).is_none();
    }

    /// Begins a try with these moves of another.
    pub fn go_on_from(&mut self, moves: &[Direction]) {
        self.begin_try();
        moves.iter().for_each(|&direction| self.push(direction));
        self.board.is_assisted = self.has_seen_help && !moves.is_empty();
    }

    /// Any help but a hint. It does not assist a try that is still to begin.
    pub fn note_help(&mut self) {
        let board = &mut self.board;
        if board.steps == 0 && !board.is_assisted && !board.moves.is_empty() {
            // Every move was undone, which is as good as a restart.
            (board.steps, board.is_restarted) = (board.moves.len(), true);
        }
        board.is_assisted |= board.steps > 0;
        self.has_seen_help = true;
    }

    pub fn note_hint(&mut self, route: Option<Route>) {
        if self.board.is_restarted {
            self.begin_try();
        }
        self.board.hinted = route.or(self.board.hinted.take());
        (self.board.is_assisted, self.has_seen_help) = (true, true);
    }

    /// `route` has to be at least as good as any noted before.
    pub fn note_found(&mut self, route: Option<Route>, search: Search) {
        (self.found, self.search) = (Vec::from_iter(route), self.search.max(search));
    }

    /// Lists a try that is half way under `address`, or with `None` dismisses it.
    pub fn list_at(&mut self, address: Option<String>) {
        self.board.address = address.filter(|_| self.is_half_way());
    }

    /// Dates a change to the board. Only a move has a time of its own.
    pub fn stamp(&mut self, move_time: Option<u64>) {
        self.board.changed_at = self.board.changed_at.saturating_add(1).max(move_time.unwrap_or(0));
    }

    fn help_so_far(&self) -> Help {
        match self.has_seen_help {
            _ if self.board.is_assisted && !self.board.is_restarted => Help::Assisted,
            true => Help::Unaided,
            false => Help::Clean,
        }
    }

    fn finished_with(&self, moves: &[Direction]) -> Option<&Try> {
        self.tries.iter().find(|it| it.finish.is_some() && *it.moves == *moves)
    }

    fn next_number(&self) -> u32 {
        self.tries.last().map_or(1, |last| last.number.saturating_add(1))
    }

    /// The try on the board as it would end now, unless it has ended at the exit or never began.
    fn open_try(&self) -> Option<Try> {
        let moves = &self.board.moves[..self.board.steps];
        let is_open = !moves.is_empty() && self.finished_with(moves).is_none();
        is_open.then(|| Try {
            number: self.next_number(),
            moves: moves.iter().copied().collect(),
            finish: None,
        })
    }

    fn begin_try(&mut self) {
        self.tries.extend(self.open_try());
        self.board = Board { changed_at: self.board.changed_at, ..Board::default() };
    }
}
