//! This module holds the review of a route, as the screens see it.

use super::{
    best_route::Discovery,
    jobs::{Answer, Job, Played, task::Task},
};
use crate::{
    analysis::review::{Mistake, Review},
    labyrinth::{Game, Route},
};

#[derive(Clone, Debug, PartialEq)]
pub struct GameReview {
    pub task: Task,
    moves: Route,
}

impl GameReview {
    /// Starts a review. `known` is a route from the start, which keeps the review's par from being
    /// lower than the screen's.
    pub(super) fn new(game: &Game, known: Option<Route>) -> Self {
        Self { task: Task::new(Job::Review(Played::new(game, known))), moves: game.route().clone() }
    }

    pub(super) fn is_of(&self, game: &Game) -> bool {
        self.moves == *game.route()
    }

    pub fn review(&self) -> Option<&Review> {
        match self.task.answer()? {
            Answer::Review(review) => Some(review),
            _ => None,
        }
    }

    /// Returns the review's best better way as a whole route, and the review's par if it is proven.
    pub(super) fn discovery(&self) -> Discovery {
        let best = self.mistakes().iter().max_by_key(|mistake| mistake.better.ending.score);
        let whole = |mistake: &Mistake| {
            self.moves[..mistake.after].iter().chain(&*mistake.better.moves).copied().collect()
        };
        Discovery {
            routes: Vec::from_iter(best.map(whole)),
            bound: self.review().filter(|review| review.is_proven).and_then(Review::par),
            ..Discovery::default()
        }
    }

    pub fn mistakes(&self) -> &[Mistake] {
        self.review().map_or(&[], |review| &review.mistakes)
    }
}
