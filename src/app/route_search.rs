//! The search for the best way on from a position, as the screens see it.

use std::rc::Rc;

use super::jobs::{
    Answer, Job, Played,
    task::{Activity, Task},
};
use crate::{
    grid::Direction,
    labyrinth::{
        Game, Route,
        log::{Log, Scores, Search},
        solver::{Best, Findings},
    },
};

/// The score to aim for, as far as it is known.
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

#[derive(Clone, Debug, PartialEq)]
pub struct RouteSearch {
    pub task: Task,
    from: Rc<Game>,
    /// A way on that was known already, and that the answer must not fall below.
    known: Option<Best>,
}

impl Par {
    /// Once its search has come to rest.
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

impl RouteSearch {
    pub(super) fn new(from: Game, known: Option<Best>) -> Self {
        let whole = |known: &Best| from.route().iter().chain(&*known.moves).copied().collect();
        let job = Job::FindBestRoute(Played::new(&from, known.as_ref().map(whole)));
        Self { task: Task::new(job), from: Rc::new(from), known }
    }

    /// From the start, as far as a log says that the solver has got.
    pub(super) fn resume(start: Game, log: &Log, scores: &Scores) -> Self {
        let mut search = Self::new(start, scores.found.clone());
        let (job, best) = (search.task.job().clone(), scores.found.clone());
        match log.search() {
            Search::Proven => {
                let findings = Findings { bound: best.as_ref().map(|best| best.score), best };
                search.task = Task::resting(job, Some(Answer::BestRoute(findings)));
            }
            Search::Unproven if best.is_some() => search.task = Task::resting(job, None),
            Search::Unproven | Search::Unfinished => {}
        }
        search
    }

    /// Adds to a log what this search has found beyond it. Only one from the start can settle the par.
    pub(super) fn note_in(&self, scores: &Scores, log: &mut Log) {
        let search = match self.task.is_final() {
            _ if self.from.steps() > 0 => Search::Unfinished,
            true => Search::Proven,
            false if self.task.has_had_its_time() => Search::Unproven,
            false => Search::Unfinished,
        };
        let route = match &scores.found {
            Some(found) if Some(found.score) >= self.par().score() => Some(found.moves.clone()),
            _ => self.whole_route(),
        };
        log.note_found(route, search);
    }

    /// The moves made already, and then the best found.
    pub(super) fn whole_route(&self) -> Option<Route> {
        Some(self.from.route().iter().chain(&**self.best_moves()?).copied().collect())
    }

    pub(super) fn from(&self) -> &Game {
        &self.from
    }

    pub fn bound(&self) -> Option<i32> {
        self.findings()?.bound
    }

    pub fn par(&self) -> Par {
        match (self.best().map(|best| best.score), self.task.is_final(), self.task.activity()) {
            (Some(score), true, _) => Par::Proven(score),
            (None, true, _) => Par::NoRoute,
            (Some(score), _, Activity::Working) => Par::SoFar(score),
            (Some(score), ..) => Par::Found(score),
            (None, _, Activity::Working) => Par::Searching,
            (None, _, Activity::Resting) => Par::NoneFound,
            (None, _, Activity::Failed) => Par::Failed,
        }
    }

    /// The best route so far, from the position on.
    pub fn best_moves(&self) -> Option<&Route> {
        self.best().map(|best| &best.moves)
    }

    pub fn best_game(&self) -> Option<Game> {
        Game::clone(&self.from).continued(self.best_moves()?).ok()
    }

    /// The next move of the best route so far, if `moves` have kept to it.
    pub(super) fn next_move(&self, moves: &[Direction]) -> Option<Direction> {
        let since = moves.strip_prefix(&self.from.route()[..])?;
        self.best_moves()?.strip_prefix(since)?.first().copied()
    }

    fn findings(&self) -> Option<&Findings> {
        match self.task.answer()? {
            Answer::BestRoute(findings) => Some(findings),
            _ => None,
        }
    }

    fn best(&self) -> Option<&Best> {
        let found = self.findings().and_then(|findings| findings.best.as_ref());
        self.known.iter().chain(found).max_by_key(|best| best.score)
    }
}
