//! The review of a route, as the screens see it.

use super::jobs::{Answer, Job, Played, task::Task};
use crate::labyrinth::{
    Game, Route,
    review::{Mistake, Review},
};

#[derive(Clone, Debug, PartialEq)]
pub struct GameReview {
    pub task: Task,
    moves: Route,
}

impl GameReview {
    /// `known` is a route from the start, so that the review's par is no lower than the screen's.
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

    pub fn mistakes(&self) -> &[Mistake] {
        self.review().map_or(&[], |review| &review.mistakes)
    }
}
