//! A replay plays a game that has ended again, at any speed and from any move.

use std::rc::Rc;

use super::Playback;
use crate::labyrinth::Game;

#[derive(Clone, Debug)]
pub struct Replay {
    pub game: Rc<Game>,
    pub playback: Playback,
    /// This is the game at the move that is shown.
    pub shown: Rc<Game>,
    autoplays: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReplayAction {
    Tick,
    Toggle,
    Faster,
    GoTo(usize),
}

impl Replay {
    /// `last` is beyond the game's last move if a longer route is shown with it.
    pub(super) fn new(game: Rc<Game>, first: usize, last: usize, autoplays: bool) -> Self {
        let playback = Playback::new(first, last, autoplays);
        Self { shown: Rc::new(game.rewound(playback.step)), game, playback, autoplays }
    }

    pub(super) fn is_rewound(&self) -> bool {
        self.playback.step < self.game.steps()
    }

    pub(super) fn is_of(&self, game: &Game, autoplays: bool) -> bool {
        self.game.route() == game.route() && self.autoplays == autoplays
    }

    pub(super) fn apply(&mut self, action: ReplayAction) {
        self.playback = match action {
            ReplayAction::Tick if !self.playback.is_playing => return,
            ReplayAction::Tick => self.playback.ticked(),
            ReplayAction::Toggle => self.playback.toggled(),
            ReplayAction::Faster => self.playback.faster(),
            ReplayAction::GoTo(step) => self.playback.paused_at(step),
        };
        self.shown = Rc::new(self.game.rewound(self.playback.step));
    }
}
