//! The messages between the page and its Web Worker, sent as JSON, and the work that answers them.
//!
//! The page starts a worker for each job and ends it when the answer is no longer wanted, which
//! both cancels the work and returns its memory.

use serde::{Deserialize, Serialize};

use crate::labyrinth::{
    Difficulty, Game, Map, Puzzle, Route, TrapRule,
    review::{Review, Reviewer},
    solver::{Findings, SLICE, Solver, Work},
};

#[derive(Serialize, Deserialize)]
pub enum Request {
    /// Nothing happens until a `Search`.
    Ask(Question),
    /// Search for this long from now; 0 stops. Answered by a [`Progress`] now and then.
    Search { milliseconds: u32 },
    /// Answered by one [`GeneratedMaze`].
    Generate { difficulty: Difficulty, seed: u64 },
    /// Answered by one [`HabitScores`], which can take very long.
    ScoreHabits { map: String, trap_rule: TrapRule },
}

/// About the game that these moves make of this map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    topic: Topic,
    map: String,
    trap_rule: TrapRule,
    moves: Route,
    /// A route from the start, to do no worse than.
    known: Option<Route>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Topic {
    BestWayOn,
    Mistakes,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    BestWayOn(Findings),
    Mistakes(Review),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub answer: Answer,
    pub is_searching: bool,
    /// The solver's, for the benchmark.
    pub work: Option<Work>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GeneratedMaze {
    pub map: String,
    pub par: i32,
}

/// What a player gets without planning. `None` where the habit does not get out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct HabitScores {
    pub shortest_route: Option<i32>,
    pub nearest_coin: Option<i32>,
}

/// What works on a question.
pub enum Engine {
    Solver(Box<Solver>),
    Reviewer(Box<Reviewer>),
}

impl Question {
    pub fn new(topic: Topic, game: &Game, known: Option<Route>) -> Self {
        let Puzzle { map, trap_rule } = game.puzzle();
        let moves = game.route().clone();
        Self { topic, map: map.to_string(), trap_rule: *trap_rule, moves, known }
    }

    pub fn moves(&self) -> &Route {
        &self.moves
    }
}

impl Engine {
    pub fn new(Question { topic, map, trap_rule, moves, known }: &Question) -> Self {
        let puzzle =
            Puzzle::new(Map::from_rows(map).expect("it was printed from a map"), *trap_rule);
        let game = Game::replay(&puzzle, moves).expect("they were taken from a game");
        match topic {
            Topic::BestWayOn => {
                let mut solver = Solver::new(&game);
                if let Some(known) = known {
                    solver.suggest(known);
                }
                Self::Solver(Box::new(solver))
            }
            Topic::Mistakes => {
                let mut reviewer = Reviewer::new(&game);
                if let Some(known) = known {
                    reviewer.suggest(known);
                }
                Self::Reviewer(Box::new(reviewer))
            }
        }
    }

    /// Works for a few milliseconds.
    pub fn advance(&mut self) {
        match self {
            Self::Solver(solver) => solver.advance(SLICE),
            Self::Reviewer(reviewer) => reviewer.advance(SLICE),
        }
    }

    pub fn is_final(&self) -> bool {
        match self {
            Self::Solver(solver) => solver.findings().is_final(),
            Self::Reviewer(reviewer) => reviewer.is_final(),
        }
    }

    pub fn progress(&self, is_searching: bool) -> Progress {
        let (answer, work) = match self {
            Self::Solver(solver) => {
                (Answer::BestWayOn(solver.findings().clone()), Some(solver.work_done()))
            }
            Self::Reviewer(reviewer) => (Answer::Mistakes(reviewer.review()), None),
        };
        Progress { answer, is_searching, work }
    }
}
