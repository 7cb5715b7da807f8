//! Each puzzle has one best route and one bound. Every search, review and try improves them, and
//! every screen reads them.

use super::progress;
use crate::{
    formats::CompactRoute,
    labyrinth::{Game, Puzzle, Route},
    saves::{BestRoute, Saves, Search},
    solver::Best,
};

/// Par is the score to aim for, as far as that score is known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Par {
    Proven(i32),
    Found(i32),
    SoFar(i32),
    NoRoute,
    NoneFound,
    Searching,
    Failed,
}

impl Par {
    /// Returns the score, once the search for it has come to rest.
    pub fn settled_score(self) -> Option<i32> {
        self.score().filter(|_| !matches!(self, Self::SoFar(_)))
    }

    pub fn score(self) -> Option<i32> {
        match self {
            Self::Proven(score) | Self::Found(score) | Self::SoFar(score) => Some(score),
            Self::NoRoute | Self::NoneFound | Self::Searching | Self::Failed => None,
        }
    }
}

/// This is all that is known of a puzzle's best route.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Known {
    pub best: Option<Best>,
    /// No route scores more than this.
    pub bound: Option<i32>,
    pub search: Search,
    /// The latest hint was taken from this whole route.
    pub hinted: Option<Route>,
}

/// A discovery is what a search, a review or a friend has found. Its routes are from the start.
#[derive(Default)]
pub(super) struct Discovery {
    pub routes: Vec<Route>,
    pub bound: Option<i32>,
    pub search: Search,
    pub hinted: Option<Route>,
}

impl Known {
    /// Loads what is known. Scores come from replay, and a record with an illegal route is ignored.
    pub fn of(puzzle: &Puzzle, saves: &Saves) -> Self {
        let start = Game::new(puzzle);
        let mut known = Self::default();
        if let Some(BestRoute { routes, bound, search, hinted }) = saves.load(&puzzle.id()) {
            let replayed = routes.into_iter().map(|route| Best::replayed(&start, route.0));
            if let Some(routes) = replayed.collect::<Option<Vec<_>>>() {
                let best = routes.into_iter().max_by_key(|best| best.score);
                known = Self { best, bound, search, hinted: hinted.map(|route| route.0) };
            }
        }
        if let Some(own) = progress::scores(puzzle, saves).best() {
            known.offer(Some(Best { moves: own.attempt.moves.0.clone(), score: own.score }));
        }
        known.check_bound();
        known
    }

    /// Adds a discovery to the puzzle's record, and returns all that is then known.
    pub(super) fn improve(puzzle: &Puzzle, discovery: Discovery, saves: &Saves) -> Self {
        let before = Self::of(puzzle, saves);
        let mut known = before.clone();
        let start = Game::new(puzzle);
        for route in discovery.routes {
            known.offer(Best::replayed(&start, route));
        }
        known.bound = known.bound.into_iter().chain(discovery.bound).min();
        known.search = known.search.max(discovery.search);
        known.hinted = discovery.hinted.or(known.hinted);
        known.check_bound();
        if known != before {
            let Self { best, bound, search, hinted } = known.clone();
            let routes = best.into_iter().map(|best| CompactRoute(best.moves)).collect();
            let record = BestRoute { routes, bound, search, hinted: hinted.map(CompactRoute) };
            saves.save(&puzzle.id(), &record);
        }
        known
    }

    pub fn score(&self) -> Option<i32> {
        self.best.as_ref().map(|best| best.score)
    }

    /// Returns the par, which is [`Par::Searching`] until a search has had its time.
    pub fn par(&self) -> Par {
        match self.search {
            Search::Unfinished => Par::Searching,
            Search::Unproven => self.score().map_or(Par::NoneFound, Par::Found),
            Search::Proven => self.score().map_or(Par::NoRoute, Par::Proven),
        }
    }

    fn offer(&mut self, route: Option<Best>) {
        if route.as_ref().map(|route| route.score) > self.score() {
            self.best = route;
        }
    }

    /// A route that reaches the bound is proven. One that beats the bound shows a damaged record.
    fn check_bound(&mut self) {
        match self.score().zip(self.bound) {
            Some((score, bound)) if score == bound => self.search = Search::Proven,
            Some((score, bound)) if score > bound => {
                self.bound = None;
                self.search = Search::Unfinished;
            }
            _ => {}
        }
    }
}
