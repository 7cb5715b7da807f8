//! The autopilot, as the player watches it.

use crate::{
    classic::{Autopilot, Field, Game},
    grid::Direction,
};

/// In moves a second. The last fills the largest field in about a minute.
const BOOSTS: [u32; 3] = [30, 150, 750];
/// A boost makes several moves for each redraw.
const BOOSTED_TICKS_PER_SECOND: u32 = 30;

#[derive(Clone, Debug, PartialEq)]
pub struct Pilot {
    autopilot: Autopilot,
    /// Moves a second, in place of the game's own speed.
    pub boost: Option<u32>,
    pub shows_plan: bool,
}

impl Pilot {
    pub(super) fn new(field: Field) -> Self {
        Self { autopilot: Autopilot::new(field), boost: None, shows_plan: false }
    }

    pub fn plan(&self) -> Vec<Direction> {
        self.autopilot.plan().collect()
    }

    /// After the fastest comes the game's own speed.
    pub(super) fn speed_up(&mut self) {
        self.boost = BOOSTS.into_iter().find(|&boost| Some(boost) > self.boost);
    }

    pub(super) fn tick_ms(&self) -> Option<u32> {
        self.boost.map(|_| 1000 / BOOSTED_TICKS_PER_SECOND)
    }

    pub(super) fn tick(&mut self, game: &mut Game) {
        for _ in 0..self.boost.map_or(1, |boost| boost / BOOSTED_TICKS_PER_SECOND) {
            if let Some(&mouse) = game.mice().first().filter(|_| game.ending().is_none()) {
                game.steer(self.autopilot.next_move(game.body(), mouse));
                game.tick();
            }
        }
    }
}
