//! Pars and stars on maps that people make, which the solver has to rate first.

use super::{
    jobs::task::{self, Task},
    route_search::{Par, RouteSearch},
};
use crate::{
    labyrinth::{Game, Puzzle},
    saves::{BestRoutes, Rating, Saves},
};

/// Works through a list of maps, one at a time.
#[derive(Clone, Debug, Default)]
pub struct Rater {
    search: Option<RouteSearch>,
}

/// [`Par::Searching`] for a map that has not been rated.
pub fn par(puzzle: &Puzzle, saves: &Saves) -> Par {
    match saves.load(&puzzle.id()) {
        None => Par::Searching,
        Some(Rating { par, is_proven: true, .. }) => par.map_or(Par::NoRoute, Par::Proven),
        Some(Rating { par, .. }) => par.map_or(Par::NoneFound, Par::Found),
    }
}

pub fn stars(puzzle: &Puzzle, saves: &Saves) -> u8 {
    let rating = saves.load::<Rating>(&puzzle.id());
    let par = rating.and_then(|rating| rating.par);
    let earned = saves
        .load::<BestRoutes>(&puzzle.id())
        .map_or(0, |best| par.map_or(1, |par| best.stars(par)));
    earned.max(rating.map_or(0, |rating| rating.stars))
}

/// Saves a par whose search has come to rest, with any stars that were shown against it.
pub(super) fn note(puzzle: &Puzzle, par: Par, stars_shown: u8, saves: &Saves) {
    let is_proven = match par {
        Par::Proven(_) | Par::NoRoute => true,
        Par::Found(_) | Par::NoneFound => false,
        Par::SoFar(_) | Par::Searching | Par::Failed => return,
    };
    let stars = stars(puzzle, saves).max(stars_shown);
    saves.improve(&puzzle.id(), Rating { par: par.score(), is_proven, stars });
}

impl Rater {
    pub fn task(&self) -> Option<&Task> {
        self.search.as_ref().map(|search| &search.task)
    }

    pub(super) fn apply(&mut self, action: task::Action, saves: &Saves) {
        if let Some(search) = &mut self.search {
            search.task.apply(action);
            note(search.from().puzzle(), search.par(), 0, saves);
        }
    }

    pub(super) fn turn_to(&mut self, unrated: Option<&Puzzle>) {
        if self.search.as_ref().map(|search| search.from().puzzle()) != unrated {
            self.search = unrated.map(|puzzle| RouteSearch::new(Game::new(puzzle), None));
        }
    }
}
