//! The scene that a board draws: a grid, and perhaps a snake and its trail.

use std::sync::Arc;

use crate::{
    grid::{Body, Grid, Position},
    labyrinth::Game,
    web::{i18n::Text, words},
};

#[derive(Clone, PartialEq)]
pub struct Scene {
    pub grid: Arc<Grid>,
    pub body: Option<Arc<Body>>,
    /// This snake's trail is drawn, as a dot wherever the snake has been.
    pub trail: Option<Arc<Body>>,
}

impl Scene {
    pub fn of_grid(grid: &Arc<Grid>) -> Self {
        Self { grid: grid.clone(), body: None, trail: None }
    }

    pub fn of_game(game: &Game) -> Self {
        Self { body: Some(game.body().clone()), ..Self::of_grid(game.grid()) }
    }

    pub fn with_trail_of(self, game: &Game) -> Self {
        Self { trail: Some(game.body().clone()), ..self }
    }

    pub fn head(&self) -> Option<Position> {
        self.body.as_ref().map(|body| body.head())
    }

    /// Describes what is at a place, for a screen reader.
    pub fn describe(&self, at: Position) -> Text {
        match self.body.as_ref().and_then(|body| body.segment_at(at)) {
            Some(0) => t!("cell-head"),
            Some(_) => t!("cell-tail"),
            None => words::cell(self.grid[at]),
        }
    }
}
