//! This module gives pars and stars on maps that people make, which the solver has to rate first.

use super::{
    best_route::{Known, Par},
    credit,
    jobs::{task, task::Task},
    progress,
    route_search::RouteSearch,
};
use crate::{labyrinth::Puzzle, saves::Saves};

/// A rater searches for the pars of a list of maps, one at a time.
#[derive(Clone, Debug, Default)]
pub struct Rater {
    search: Option<RouteSearch>,
}

/// Returns a puzzle's par, which is [`Par::Searching`] until it is rated, and the stars earned.
pub fn par_and_stars(puzzle: &Puzzle, saves: &Saves) -> (Par, u8) {
    let par = Known::of(puzzle, saves).par();
    let scores = progress::scores(puzzle, saves);
    let earned = par.score().map_or(u8::from(scores.best().is_some()), |par| scores.stars(par));
    (par, earned.max(credit::stars_on(puzzle, saves)))
}

impl Rater {
    pub fn task(&self) -> Option<&Task> {
        self.search.as_ref().map(|search| &search.task)
    }

    pub(super) fn apply(&mut self, action: task::Action, saves: &Saves) {
        if let Some(search) = &mut self.search {
            search.task.apply(action);
            search.exchange(saves);
        }
    }

    pub(super) fn turn_to(&mut self, unrated: Option<&Puzzle>, saves: &Saves) {
        if self.search.as_ref().map(|search| search.from().puzzle()) != unrated {
            self.search =
                unrated.map(|puzzle| RouteSearch::resume(puzzle, &Known::of(puzzle, saves)));
        }
    }
}
