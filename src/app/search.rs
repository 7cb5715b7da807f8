//! The solver as the screens see it: a question, what is known of the answer, and the work that a
//! worker should be doing on it.

use std::rc::Rc;

use super::jobs::{Progress, Request};
use crate::{
    grid::Direction,
    labyrinth::{
        Game, Puzzle, Route,
        solver::{Best, Findings},
    },
};

const FIRST_SEARCH_MS: u32 = 2_000;
const LONGER_SEARCH_MS: u32 = 30_000;

/// What is the best way on from these moves?
#[derive(Debug, PartialEq)]
pub struct Question {
    pub puzzle: Puzzle,
    pub moves: Route,
    /// A way on that is known already, and that the answer must not fall below.
    known: Option<Best>,
}

/// One worker serves a question for as long as there is a job for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Job {
    pub question: Rc<Question>,
    /// How long to search from now; 0 stops.
    pub milliseconds: u32,
    /// Tells two spells of the same length apart.
    spell: u32,
}

#[derive(Clone, Debug)]
pub enum Action {
    Retry,
    SearchLonger,
    Stop,
    /// No progress means that the worker would not start, or died.
    Reply(Rc<Question>, Option<Progress>),
}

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

#[derive(Clone, Copy, Debug, PartialEq)]
enum Activity {
    Searching,
    Resting,
    Failed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Search {
    job: Job,
    findings: Option<Rc<Findings>>,
    activity: Activity,
}

impl Question {
    pub fn request(&self) -> Request {
        let Self { puzzle: Puzzle { map, trap_rule }, moves, known } = self;
        let known =
            known.as_ref().map(|known| moves.iter().chain(&*known.moves).copied().collect());
        Request::Solve { map: map.to_string(), trap_rule: *trap_rule, moves: moves.clone(), known }
    }
}

impl Par {
    pub fn score(self) -> Option<i32> {
        match self {
            Self::Proven(score) | Self::Found(score) | Self::SoFar(score) => Some(score),
            Self::NoRoute | Self::NoneFound | Self::Searching | Self::Failed => None,
        }
    }
}

impl Search {
    pub fn new(puzzle: Puzzle, moves: Route) -> Self {
        Self::from_known(puzzle, moves, None)
    }

    pub fn from_known(puzzle: Puzzle, moves: Route, known: Option<Best>) -> Self {
        let question = Rc::new(Question { puzzle, moves, known });
        let job = Job { question, milliseconds: FIRST_SEARCH_MS, spell: 0 };
        Self { job, findings: None, activity: Activity::Searching }
    }

    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Retry => self.search_for(FIRST_SEARCH_MS),
            Action::SearchLonger => self.search_for(LONGER_SEARCH_MS),
            Action::Stop => self.search_for(0),
            Action::Reply(question, _) if question != self.job.question => {}
            Action::Reply(_, None) => self.activity = Activity::Failed,
            Action::Reply(_, Some(Progress { findings, is_searching, .. })) => {
                self.activity = if is_searching { Activity::Searching } else { Activity::Resting };
                // A worker that replaces a dead one starts from nothing.
                if self.best().map(|best| best.score) <= findings.score() {
                    self.findings = Some(Rc::new(findings));
                }
            }
        }
    }

    pub fn question(&self) -> &Question {
        &self.job.question
    }

    pub fn job(&self) -> Option<Job> {
        (self.activity != Activity::Failed && !self.is_final()).then(|| self.job.clone())
    }

    pub fn is_searching(&self) -> bool {
        self.activity == Activity::Searching
    }

    pub fn is_final(&self) -> bool {
        self.findings.as_deref().is_some_and(Findings::is_final)
    }

    pub fn bound(&self) -> Option<i32> {
        self.findings.as_ref()?.bound
    }

    pub fn par(&self) -> Par {
        match (self.best().map(|best| best.score), self.is_final(), self.activity) {
            (Some(score), true, _) => Par::Proven(score),
            (None, true, _) => Par::NoRoute,
            (Some(score), _, Activity::Searching) => Par::SoFar(score),
            (Some(score), ..) => Par::Found(score),
            (None, _, Activity::Searching) => Par::Searching,
            (None, _, Activity::Resting) => Par::NoneFound,
            (None, _, Activity::Failed) => Par::Failed,
        }
    }

    /// The best route so far, from the question's moves on.
    pub fn best_moves(&self) -> Option<&Route> {
        self.best().map(|best| &best.moves)
    }

    pub fn best_game(&self) -> Option<Game> {
        let Question { puzzle, moves, .. } = self.question();
        Game::replay(puzzle, moves).ok()?.continued(self.best_moves()?).ok()
    }

    /// The next move of the best route so far, if `moves` have kept to it.
    pub fn next_move(&self, moves: &[Direction]) -> Option<Direction> {
        let since = moves.strip_prefix(&self.question().moves[..])?;
        self.best_moves()?.strip_prefix(since)?.first().copied()
    }

    fn best(&self) -> Option<&Best> {
        self.findings.as_ref().map_or(&self.question().known, |findings| &findings.best).as_ref()
    }

    fn search_for(&mut self, milliseconds: u32) {
        if !self.is_final() {
            (self.job.milliseconds, self.job.spell) = (milliseconds, self.job.spell + 1);
            self.activity = Activity::Searching;
        }
    }
}
