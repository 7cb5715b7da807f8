//! A game that has ended, played again at any speed and from any move.

use std::rc::Rc;

use super::Playback;
use crate::{
    grid::Position,
    labyrinth::{Event, Game},
};

#[derive(Clone, Debug)]
pub struct Replay {
    pub game: Rc<Game>,
    pub playback: Playback,
    /// The game at the move that is shown.
    pub frame: Rc<Game>,
    pickups: Rc<[Pickup]>,
    autoplays: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReplayAction {
    Tick,
    Toggle,
    Faster,
    GoTo(usize),
}

/// Something that the snake took off the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pickup {
    pub at: Position,
    pub event: Event,
    step: usize,
}

impl Replay {
    /// It runs for `steps`, which is more than the game's if a rival's is shown with it.
    pub(super) fn new(game: Rc<Game>, steps: usize, autoplays: bool) -> Self {
        let mut walked = game.rewound(0);
        let pickup = |(step, &direction)| {
            let effect = walked.step(direction).ok()?;
            let is_taken =
                matches!(effect.event, Event::Coin | Event::Trap | Event::Drill | Event::Wall);
            is_taken.then_some(Pickup { at: effect.to, event: effect.event, step })
        };
        let pickups = (1..).zip(game.route().iter()).filter_map(pickup).collect();
        let playback = Playback::new(steps, autoplays);
        Self { frame: Rc::new(game.rewound(playback.step)), game, playback, pickups, autoplays }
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
        self.frame = Rc::new(self.game.rewound(self.playback.step));
    }

    /// In order, up to the move that is shown.
    pub fn pickups(&self) -> &[Pickup] {
        &self.pickups[..self.pickups.partition_point(|pickup| pickup.step <= self.playback.step)]
    }
}
