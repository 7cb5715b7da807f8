//! Undo and redo across restarts, and which attempts had help.

use serde::{Deserialize, Serialize};

use super::{Game, Puzzle, Route};
use crate::grid::Direction;

/// Every attempt at one puzzle, in order, with a cursor that undo and redo move along them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct History {
    attempts: Vec<Attempt>,
    attempt: usize,
    steps: usize,
    has_had_help: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Attempt {
    pub moves: Route,
    /// Help has been seen since it began. Undoing a restart must not wash that off.
    pub has_had_help: bool,
    /// The help as it stood when the snake got out. It holds until a move is taken back.
    pub finish: Option<Help>,
}

/// When the player last had help on a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Help {
    Never,
    EarlierAttempt,
    ThisAttempt,
}

impl Default for History {
    fn default() -> Self {
        Self::of(vec![Attempt::default()], 0, 0)
    }
}

impl History {
    pub(crate) fn of(attempts: Vec<Attempt>, attempt: usize, steps: usize) -> Self {
        let has_had_help = attempts.iter().any(|attempt| attempt.has_had_help);
        Self { attempts, attempt, steps, has_had_help }
    }

    /// Whether the cursor of a history read from outside is in range. The other methods rely on it.
    pub(crate) fn has_sound_cursor(&self) -> bool {
        self.attempts.get(self.attempt).is_some_and(|attempt| self.steps <= attempt.moves.len())
    }

    /// `None` if an attempt is illegal. Only attempts that the cursor has seen out stay finished.
    pub fn checked_against(mut self, puzzle: &Puzzle) -> Option<Self> {
        let cursor = (self.attempt, self.steps);
        for (index, attempt) in self.attempts.iter_mut().enumerate() {
            let game = Game::replay(puzzle, &attempt.moves).ok()?;
            attempt.finish.take_if(|_| !game.escaped() || (index, game.steps()) > cursor);
        }
        Some(self)
    }

    /// The moves that stand now.
    pub fn moves(&self) -> &[Direction] {
        &self.current().moves[..self.steps]
    }

    /// Whether the player has made these moves, in any attempt.
    pub fn contains(&self, moves: &[Direction]) -> bool {
        self.attempts.iter().any(|attempt| attempt.moves.starts_with(moves))
    }

    /// Records a move, dropping whatever could have been redone.
    pub fn push(&mut self, direction: Direction) {
        self.drop_future();
        self.attempts[self.attempt].moves.push(direction);
        self.steps += 1;
    }

    pub fn restart(&mut self) {
        self.drop_future();
        self.attempts.push(Attempt::default());
        (self.attempt, self.steps) = (self.attempt + 1, 0);
    }

    pub fn can_undo(&self) -> bool {
        self.steps > 0 || self.attempt > 0
    }

    pub fn undo(&mut self) {
        if self.steps > 0 {
            self.steps -= 1;
            self.attempts[self.attempt].finish = None;
        } else if self.attempt > 0 {
            self.attempt -= 1;
            self.steps = self.current().moves.len();
        }
    }

    /// A copy, one undo back.
    pub(crate) fn undone(&self) -> Self {
        let mut earlier = self.clone();
        earlier.undo();
        earlier
    }

    pub fn can_redo(&self) -> bool {
        self.steps < self.current().moves.len() || self.attempt + 1 < self.attempts.len()
    }

    pub fn redo(&mut self) {
        if self.steps < self.current().moves.len() {
            self.steps += 1;
        } else if self.can_redo() {
            (self.attempt, self.steps) = (self.attempt + 1, 0);
        }
    }

    pub fn help(&self) -> Help {
        match self.current() {
            Attempt { finish: Some(help), .. } => *help,
            Attempt { has_had_help: true, .. } => Help::ThisAttempt,
            _ if self.has_had_help => Help::EarlierAttempt,
            _ => Help::Never,
        }
    }

    /// Marks every attempt that undo and redo can reach. A finished one shows it only if reopened.
    pub fn note_help(&mut self) {
        self.has_had_help = true;
        self.attempts.iter_mut().for_each(|attempt| attempt.has_had_help = true);
    }

    /// The snake is out: later help no longer counts against this attempt.
    pub fn finish(&mut self) {
        self.attempts[self.attempt].finish = Some(self.help());
    }

    pub fn is_finished(&self) -> bool {
        self.current().finish.is_some()
    }

    /// Both histories as one, in which undo leads from the one into the other. The cursor stays in
    /// this one, unless that stands at the start.
    pub(crate) fn joined_with(self, other: Self) -> Self {
        let has_had_help = self.has_had_help || other.has_had_help;
        let has_news = other.attempts.iter().any(|attempt| !self.contains(&attempt.moves));
        let (mut earlier, mut later) =
            if self.steps == 0 && has_news { (self, other) } else { (other, self) };
        earlier.attempts.retain(|attempt| !later.contains(&attempt.moves));
        later.attempt += earlier.attempts.len();
        earlier.attempts.append(&mut later.attempts);
        Self { attempts: earlier.attempts, has_had_help, ..later }
    }

    fn current(&self) -> &Attempt {
        &self.attempts[self.attempt]
    }

    fn drop_future(&mut self) {
        self.attempts.truncate(self.attempt + 1);
        self.attempts[self.attempt].moves.truncate(self.steps);
    }
}
