//! A [`Mistake`] is a run of losing moves. It compares the best endings before and after them.

use serde::{Deserialize, Serialize};

use super::{Cost, Difference, Ending};
use crate::{
    grid::Cell,
    labyrinth::{Game, Route},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// This many moves came before the mistake.
    pub after: usize,
    pub moves: usize,
    pub cost: Cost,
    /// The best way on from just before the mistake.
    pub better: Continuation,
    /// The best way on from just after the mistake.
    pub then: Continuation,
    pub drill: Option<DrillFault>,
}

/// A continuation leads from a position to the exit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Continuation {
    pub moves: Route,
    pub ending: Ending,
}

/// Drilling scores nothing by itself, but can be the reason for the other differences.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DrillFault {
    /// The mistake opens a wall that the better way leaves whole, and that way needs every drill.
    Wasted,
    /// The better way drills this many more walls.
    Unused(u32),
}

impl Mistake {
    /// Each game stands on one side of the mistake, and comes with the best way on from there.
    pub(super) fn between(
        (before, better): (&Game, Route),
        (after, then): (&Game, Route),
        cost: Cost,
    ) -> Option<Self> {
        let best_before = before.without_history().continued(&better).ok()?;
        let best_after = after.without_history().continued(&then).ok()?;
        let drilled = |game: &Game| game.tally().walls_drilled;
        let is_wasted = drilled(after) > drilled(before)
            && best_before.drills() == 0
            && best_before.grid().find(Cell::Wall).any(|wall| after.grid()[wall] != Cell::Wall);
        let drill = match drilled(&best_before).saturating_sub(drilled(&best_after)) {
            _ if is_wasted => Some(DrillFault::Wasted),
            0 => None,
            unused => Some(DrillFault::Unused(unused)),
        };
        Some(Self {
            after: before.steps(),
            moves: after.steps() - before.steps(),
            cost,
            better: Continuation { moves: better, ending: Ending::of(&best_before) },
            then: Continuation { moves: then, ending: Ending::of(&best_after) },
            drill,
        })
    }

    pub fn differences(&self) -> Vec<Difference> {
        self.then.ending.differences_from(&self.better.ending)
    }
}
