//! This module runs the autopilot at the speed at which the player wants to watch it.

use crate::{
    classic::{Autopilot, Field, Game},
    grid::Direction,
    saves::AutopilotView,
};

/// These are the faster speeds, in moves a second. The last fills the largest field in about a
/// minute.
const BOOSTS: [u16; 3] = [30, 150, 750];
/// A boost makes several moves for each redraw.
const BOOSTED_TICKS_PER_SECOND: u16 = 30;

#[derive(Clone, Debug, PartialEq)]
pub struct Pilot {
    autopilot: Autopilot,
    pub view: AutopilotView,
}

impl Pilot {
    pub(super) fn new(field: Field, view: AutopilotView) -> Self {
        Self { autopilot: Autopilot::new(field), view }
    }

    pub fn plan(&self) -> Vec<Direction> {
        self.autopilot.plan().collect()
    }

    /// Switches to the next boost. After the fastest comes the game's own speed.
    pub(super) fn speed_up(&mut self) {
        self.view.boost = BOOSTS.into_iter().find(|&boost| Some(boost) > self.view.boost);
    }

    pub(super) fn tick_ms(&self) -> Option<u32> {
        self.view.boost.map(|_| u32::from(1000 / BOOSTED_TICKS_PER_SECOND))
    }

    pub(super) fn tick(&mut self, game: &mut Game) {
        for _ in 0..self.view.boost.map_or(1, |boost| boost / BOOSTED_TICKS_PER_SECOND) {
            if let Some(&mouse) = game.mice().first().filter(|_| game.ending().is_none()) {
                game.steer(self.autopilot.next_move(game.body(), mouse));
                game.tick();
            }
        }
    }
}
