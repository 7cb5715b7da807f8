//! These types hold a solver's results: the best route that it knows, and a bound on all routes.

use serde::{Deserialize, Serialize};

use crate::labyrinth::{Game, Route};

/// What a [`Solver`](super::Solver) knows so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Findings {
    /// The best route is `None` until a way out is found.
    pub best: Option<Best>,
    /// No route scores more than this. `None` means that there is no route at all.
    pub bound: Option<i32>,
}

/// The best way out that is known.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Best {
    /// These moves lead from where the game stood to the exit.
    pub moves: Route,
    /// The game ends with this score.
    pub score: i32,
}

impl Findings {
    /// Returns the score of the best route so far.
    pub fn score(&self) -> Option<i32> {
        self.best.as_ref().map(|best| best.score)
    }

    /// Returns the best possible score, once it is proven.
    pub fn proven_score(&self) -> Option<i32> {
        self.score().filter(|_| self.is_final())
    }

    /// Returns whether the solver has proven the best route, or that there is no route. More work
    /// then changes nothing.
    pub fn is_final(&self) -> bool {
        self.score() == self.bound
    }
}

#[doc(hidden)]
impl Findings {
    /// Takes the whole route of `game` as the best route, if it got out with a higher score.
    pub fn raise_to(&mut self, game: &Game) {
        if game.escaped() && Some(game.score()) > self.score() {
            self.best = Some(Best { moves: game.route().clone(), score: game.score() });
        }
    }
}

impl Best {
    /// Replays `moves` from `game` under the real rules. Returns `None` unless they reach the exit.
    pub(crate) fn replayed(game: &Game, moves: Route) -> Option<Self> {
        let ending = game.without_history().continued(&moves).ok().filter(Game::escaped)?;
        Some(Self { moves, score: ending.score() })
    }
}
