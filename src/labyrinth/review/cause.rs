//! The plain reason why a mistake cost points.

use serde::{Deserialize, Serialize};

use crate::{
    grid::Cell,
    labyrinth::{COIN_POINTS, Game},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    Bite,
    /// A trap was met with too much to lose.
    Trap,
    WastedDrill,
    /// From there, even the best way on bites the tail.
    BiteAhead,
    TrapAhead,
    CoinsLeft(u32),
    ExtraSteps(u32),
}

/// The game on either side of a mistake, and each of the two played out as well as is known.
pub struct Fork<'a> {
    pub before: &'a Game,
    pub after: &'a Game,
    pub best_before: &'a Game,
    pub best_after: &'a Game,
}

impl Fork<'_> {
    /// A wasted drill, or else the part of the score in which the two endings differ the most.
    pub fn cause(&self) -> Cause {
        if self.wastes_a_drill() {
            return Cause::WastedDrill;
        }
        let (before, after) = (self.before.tally(), self.after.tally());
        let (better, worse) = (self.best_before.tally(), self.best_after.tally());
        let bite =
            if after.bite_points < before.bite_points { Cause::Bite } else { Cause::BiteAhead };
        let trap =
            if after.trap_points < before.trap_points { Cause::Trap } else { Cause::TrapAhead };
        let coins = better.coins_taken.saturating_sub(worse.coins_taken);
        let steps = self.best_after.steps().saturating_sub(self.best_before.steps()) as u32;
        let parts = [
            (steps as i32, Cause::ExtraSteps(steps)),
            (coins as i32 * COIN_POINTS, Cause::CoinsLeft(coins)),
            (better.trap_points - worse.trap_points, trap),
            (better.bite_points - worse.bite_points, bite),
        ];
        let largest = parts.into_iter().max_by_key(|&(points, _)| points);
        largest.expect("there are four parts").1
    }

    /// It opens a wall that the better route leaves whole, and that route needs every drill.
    fn wastes_a_drill(&self) -> bool {
        let mut left_whole = self.best_before.grid().find(Cell::Wall);
        self.after.tally().walls_drilled > self.before.tally().walls_drilled
            && self.best_before.drills() == 0
            && left_whole.any(|wall| self.after.grid()[wall] != Cell::Wall)
    }
}
