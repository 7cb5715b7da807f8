//! Pars and stars on maps that people make, which the solver has to rate first.

use super::progress;
use super::{
    jobs::task::{self, Task},
    route_search::{Par, RouteSearch},
};
use crate::{
    labyrinth::{
        Game, Puzzle,
        log::{Help, Search},
    },
    saves::{Credit, Saves},
};

/// Works through a list of maps, one at a time.
#[derive(Clone, Debug, Default)]
pub struct Rater {
    search: Option<RouteSearch>,
}

/// Its par, which is [`Par::Searching`] until it has been rated, and the stars earned on it.
pub fn standing(puzzle: &Puzzle, saves: &Saves) -> (Par, u8) {
    let log = progress::log(puzzle, saves);
    let scores = log.scores(puzzle);
    let found = scores.found.as_ref().map(|best| best.score);
    let par = match log.search() {
        Search::Unfinished => Par::Searching,
        Search::Unproven => found.map_or(Par::NoneFound, Par::Found),
        Search::Proven => found.map_or(Par::NoRoute, Par::Proven),
    };
    let earned =
        par.score().map_or(u8::from(log.has_finish()), |par| scores.stars(par, Help::Unaided));
    (par, earned.max(saves.load(&puzzle.id()).map_or(0, |Credit { stars, .. }| stars)))
}

impl Rater {
    pub fn task(&self) -> Option<&Task> {
        self.search.as_ref().map(|search| &search.task)
    }

    pub(super) fn apply(&mut self, action: task::Action, saves: &Saves) {
        if let Some(search) = &mut self.search {
            search.task.apply(action);
            let puzzle = search.from().puzzle();
            let mut log = progress::log(puzzle, saves);
            search.note_in(&log.scores(puzzle), &mut log);
            saves.save(&puzzle.id(), &log);
        }
    }

    pub(super) fn turn_to(&mut self, unrated: Option<&Puzzle>) {
        if self.search.as_ref().map(|search| search.from().puzzle()) != unrated {
            self.search = unrated.map(|puzzle| RouteSearch::new(Game::new(puzzle), None));
        }
    }
}
