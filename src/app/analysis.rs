//! The review of a route, as the screens see it.

use super::{
    jobs::{Answer, Question, Topic},
    task::Task,
};
use crate::labyrinth::{
    Game, Route,
    review::{Mistake, Review},
};

const FIRST_SEARCH_MS: u32 = 10_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    pub task: Task,
}

impl Analysis {
    /// `known` is a route from the start, so that the review's par is no lower than the screen's.
    pub(super) fn new(game: &Game, known: Option<Route>) -> Self {
        Self { task: Task::new(Question::new(Topic::Mistakes, game, known), FIRST_SEARCH_MS) }
    }

    pub(super) fn is_of(&self, game: &Game) -> bool {
        self.task.question().moves() == game.route()
    }

    pub fn review(&self) -> Option<&Review> {
        match self.task.answer()? {
            Answer::Mistakes(review) => Some(review),
            Answer::BestWayOn(_) => None,
        }
    }

    pub fn mistakes(&self) -> &[Mistake] {
        self.review().map_or(&[], |review| &review.mistakes)
    }
}
