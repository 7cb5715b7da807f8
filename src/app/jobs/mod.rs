//! Work that is too slow for the page's own thread.
//!
//! A [`Job`] says what is wanted. In a Web Worker, a [`Runner`] works on it and reports
//! [`Progress`]. In the page, a [`task::Task`] keeps what is known of its [`Answer`]. Each job gets a
//! worker of its own, and ending that both cancels the work and returns its memory. Only a review is
//! handed to the worker of the last one, which has its tables ready.

mod runner;
pub mod task;

use serde::{Deserialize, Serialize};

pub use self::runner::Runner;
use crate::{
    analysis::{Analysis, Scope, review::Review},
    labyrinth::{Game, Map, Puzzle, Route},
    puzzles::Kind,
    solver::{Findings, News, Work},
};

/// From the page to the worker, as JSON.
#[derive(Serialize, Deserialize)]
pub enum Request {
    /// Nothing happens until a `Work`.
    Take(Job),
    /// Work for this long from now; 0 stops.
    Work { milliseconds: u32 },
    /// From another worker on the same search.
    Hear(News),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    FindBestRoute(Played),
    /// Helps with that, on another core.
    Assist {
        played: Played,
        seed: u64,
    },
    Review(Played),
    Generate {
        kind: Kind,
        seed: u64,
    },
    /// The game is at par, or at the best score that is known.
    Analyze {
        best: Played,
        is_proven: bool,
        scope: Scope,
    },
    /// Has the careful players try each.
    Model(Vec<Puzzle>),
}

/// A game as it stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Played {
    puzzle: Puzzle,
    moves: Route,
    /// A route from the start, to do no worse than.
    known: Option<Route>,
}

/// From the worker to the page, as JSON.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// `None` in the first report, which says that the worker has started.
    pub answer: Option<Answer>,
    pub is_working: bool,
    /// Of the time that it was given.
    pub milliseconds_left: Option<u32>,
    /// For the other workers on the same search.
    pub news: Option<News>,
    /// The solver's, for the benchmark.
    pub work: Option<Work>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    BestRoute(Findings),
    Review(Review),
    Maze(GeneratedMaze),
    Analysis(Analysis),
    Modelled(Vec<Option<i32>>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GeneratedMaze {
    pub map: Map,
    pub par: i32,
}

impl Job {
    /// Whether the worker that had `last` should take this one.
    pub fn follows(&self, last: &Self) -> bool {
        self == last || matches!((self, last), (Self::Review(_), Self::Review(_)))
    }
}

impl Played {
    pub fn new(game: &Game, known: Option<Route>) -> Self {
        Self { puzzle: game.puzzle().clone(), moves: game.route().clone(), known }
    }

    fn game(&self) -> Game {
        Game::replay(&self.puzzle, &self.moves).expect("the moves were taken from a game")
    }
}

impl Progress {
    pub const STARTED: Self =
        Self { answer: None, is_working: true, milliseconds_left: None, news: None, work: None };
}

impl Answer {
    /// More work cannot change it.
    pub fn is_final(&self) -> bool {
        match self {
            Self::BestRoute(findings) => findings.is_final(),
            Self::Review(review) => review.is_proven,
            Self::Analysis(analysis) => analysis.is_final,
            Self::Maze(_) | Self::Modelled(_) => true,
        }
    }
}
