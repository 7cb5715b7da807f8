//! A [`Mistake`] is a run of losing moves. It compares the best endings before and after them.

use serde::{Deserialize, Serialize};

use super::{Cost, Difference, Ending};
use crate::{
    analysis::coaching::Cause,
    labyrinth::{Game, Route},
    solver::rejoin_from,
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
    pub cause: Option<Cause>,
}

/// A continuation leads from a position to the exit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Continuation {
    pub moves: Route,
    pub ending: Ending,
}

impl Mistake {
    /// Each game stands on one side of the mistake, and comes with the best way on from there.
    pub(super) fn between(
        (before, better): (&Game, Route),
        (after, then): (&Game, Route),
        cost: Cost,
    ) -> Option<Self> {
        let made = &after.route()[before.steps()..];
        let best_before = before.without_history().continued(&better).ok()?;
        let mut then = then;
        let mut best_after = after.without_history().continued(&then).ok()?;
        // Of two ways on that are as good, the one that keeps to the better way isolates the cause.
        let rejoined = rejoin_from(&after.without_history(), before.body().head(), made, &better);
        if let Some(rejoined) = rejoined.filter(|way| way.score == best_after.score()) {
            then = rejoined.moves;
            best_after = after.without_history().continued(&then).ok()?;
        }
        let cause = Cause::between(before, &better, &[made, &then].concat(), made.len());
        Some(Self {
            after: before.steps(),
            moves: after.steps() - before.steps(),
            cost,
            better: Continuation { moves: better, ending: Ending::of(&best_before) },
            then: Continuation { moves: then, ending: Ending::of(&best_after) },
            cause,
        })
    }

    /// Returns how many moves of the better way make its point.
    pub fn moves_shown(&self) -> usize {
        self.cause.map_or(self.better.moves.len(), |cause| cause.moves_shown)
    }

    pub fn differences(&self) -> Vec<Difference> {
        self.then.ending.differences_from(&self.better.ending)
    }
}
