//! This module holds the search for the best way on from a position, as the screens see it.

use std::rc::Rc;

use super::{
    best_route::{Discovery, Known, Par},
    jobs::{
        Answer, Job, Played,
        task::{Activity, Task},
    },
};
use crate::{
    grid::Direction,
    labyrinth::{Game, Puzzle, Route},
    saves::{Saves, Search},
    solver::{Best, Findings},
};

#[derive(Clone, Debug, PartialEq)]
pub struct RouteSearch {
    pub task: Task,
    from: Rc<Game>,
    /// This way on was known already, and the answer must not fall below it.
    known: Option<Best>,
    /// This bound was known already.
    known_bound: Option<i32>,
}

impl RouteSearch {
    pub(super) fn new(from: Game, known: Option<Best>) -> Self {
        let whole = |known: &Best| from.route().iter().chain(&*known.moves).copied().collect();
        let job = Job::FindBestRoute(Played::new(&from, known.as_ref().map(whole)));
        Self { task: Task::new(job), from: Rc::new(from), known, known_bound: None }
    }

    /// Returns a search from the start, which goes on from all that is known of the puzzle.
    pub(super) fn resume(puzzle: &Puzzle, known: &Known) -> Self {
        let mut search = Self::new(Game::new(puzzle), known.best.clone());
        search.known_bound = known.bound;
        let job = search.task.job().clone();
        match known.search {
            Search::Proven => {
                let findings = Findings { bound: known.score(), best: known.best.clone() };
                search.task = Task::resting(job, Some(Answer::BestRoute(findings)));
            }
            Search::Unproven if known.best.is_some() => search.task = Task::resting(job, None),
            Search::Unproven | Search::Unfinished => {}
        }
        search
    }

    /// Returns what this search has found. Only one from the start can settle the par.
    pub(super) fn discovery(&self) -> Discovery {
        let mut discovery =
            Discovery { routes: Vec::from_iter(self.whole_route()), ..Discovery::default() };
        if self.from.steps() == 0 {
            discovery.bound = self.bound();
            if self.task.is_final() {
                discovery.search = Search::Proven;
            } else if self.task.has_had_its_time() {
                discovery.search = Search::Unproven;
            }
        }
        discovery
    }

    /// Adds what a search from the start has found to its puzzle's record, and learns from that.
    pub(super) fn exchange(&mut self, saves: &Saves) -> Known {
        let known = Known::improve(self.from.puzzle(), self.discovery(), saves);
        let is_proven_elsewhere = known.search == Search::Proven && !self.task.is_final();
        let is_outdone = known.score() > self.par().score();
        // A worker that is busy is left to go on. One at rest is replaced, to begin from the best.
        if is_proven_elsewhere || is_outdone && self.task.activity() == Activity::Resting {
            *self = Self::resume(self.from.puzzle(), &known);
        } else {
            self.known.clone_from(&known.best);
            self.known_bound = known.bound;
        }
        known
    }

    /// Returns the moves made already, followed by the best way on that has been found.
    pub(super) fn whole_route(&self) -> Option<Route> {
        Some(self.from.route().iter().chain(&**self.best_moves()?).copied().collect())
    }

    pub(super) fn from(&self) -> &Game {
        &self.from
    }

    pub fn bound(&self) -> Option<i32> {
        let own = self.findings().and_then(|findings| findings.bound);
        own.into_iter().chain(self.known_bound).min()
    }

    pub fn par(&self) -> Par {
        match (self.best().map(|best| best.score), self.task.is_final(), self.task.activity()) {
            (Some(score), true, _) => Par::Proven(score),
            (None, true, _) => Par::NoRoute,
            // What was known may be no more than the player's own poor try.
            (_, _, Activity::Failed) if self.from.steps() == 0 && self.findings().is_none() => {
                Par::Failed
            }
            (Some(score), _, Activity::Working) => Par::SoFar(score),
            (Some(score), ..) => Par::Found(score),
            (None, _, Activity::Working) => Par::Searching,
            (None, _, Activity::Resting) => Par::NoneFound,
            (None, _, Activity::Failed) => Par::Failed,
        }
    }

    /// Returns the best route so far, from the position on.
    pub fn best_moves(&self) -> Option<&Route> {
        self.best().map(|best| &best.moves)
    }

    pub fn best_game(&self) -> Option<Game> {
        Game::clone(&self.from).continued(self.best_moves()?).ok()
    }

    /// Returns the rest of the best route so far, if `moves` have kept to it.
    pub(super) fn rest_after(&self, moves: &[Direction]) -> Option<&[Direction]> {
        let since = moves.strip_prefix(&self.from.route()[..])?;
        self.best_moves()?.strip_prefix(since)
    }

    fn findings(&self) -> Option<&Findings> {
        match self.task.answer()? {
            Answer::BestRoute(findings) => Some(findings),
            _ => None,
        }
    }

    fn best(&self) -> Option<&Best> {
        let found = self.findings().and_then(|findings| findings.best.as_ref());
        // On a tie the known route is taken, so that every screen shows the same one.
        found.into_iter().chain(&self.known).max_by_key(|best| best.score)
    }
}
