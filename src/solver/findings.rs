use serde::{Deserialize, Serialize};

use crate::labyrinth::{Game, Route};

/// What a [`Solver`](super::Solver) knows so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Findings {
    /// `None` until a way out is found.
    pub best: Option<Best>,
    /// No route scores more. `None` means that there is no route at all.
    pub bound: Option<i32>,
}

/// The best way out that is known.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Best {
    /// From where the game stood to the exit.
    pub moves: Route,
    /// The final score.
    pub score: i32,
}

impl Findings {
    /// That of the best route so far.
    pub fn score(&self) -> Option<i32> {
        self.best.as_ref().map(|best| best.score)
    }

    /// The best possible score, once it is proven.
    pub fn proven_score(&self) -> Option<i32> {
        self.score().filter(|_| self.is_final())
    }

    /// More work cannot change this: the best route is proven, or that there is none.
    pub fn is_final(&self) -> bool {
        self.score() == self.bound
    }
}

#[doc(hidden)]
impl Findings {
    /// Takes a game from the start for the best route, if it got out with more.
    pub fn raise_to(&mut self, game: &Game) {
        if game.escaped() && Some(game.score()) > self.score() {
            self.best = Some(Best { moves: game.route().clone(), score: game.score() });
        }
    }
}

impl Best {
    /// `None` unless the real rules take `game` out by these moves.
    pub(crate) fn replayed(game: &Game, moves: Route) -> Option<Self> {
        let ending = game.without_history().continued(&moves).ok().filter(Game::escaped)?;
        Some(Self { moves, score: ending.score() })
    }
}
