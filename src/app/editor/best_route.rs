//! What the best route tells the designer of a map.

use super::Editor;
use crate::{
    grid::{Cell, Position},
    labyrinth::{Game, History},
    saves::Saves,
};

/// What it leaves on the board, and in hand.
#[derive(Clone, Debug, PartialEq)]
pub struct Unused {
    pub coins: Vec<Position>,
    pub drills: Vec<Position>,
    pub walls_left_to_drill: u32,
}

impl Editor {
    /// Once its search has come to rest.
    pub fn best_game(&self) -> Option<Game> {
        self.search.as_ref().filter(|search| search.par().settled_score().is_some())?.best_game()
    }

    /// The best route, if it is on the picture.
    pub fn shown_route(&self) -> Option<Game> {
        self.shows_route.then(|| self.best_game()).flatten()
    }

    /// Seeing it is help. Unless `is_about_to_play`, a map without a game is not given one for that,
    /// since each stroke makes another map.
    pub(super) fn note_help(&self, is_about_to_play: bool, saves: &Saves) {
        let Some(game) = self.shown_route() else { return };
        let id = game.puzzle().id();
        if let Some(mut history) = saves.load(&id).or(is_about_to_play.then(History::default)) {
            history.note_help();
            saves.save(&id, &history);
        }
    }
}

impl Unused {
    pub fn by(game: &Game) -> Self {
        let [coins, drills] =
            [Cell::Coin, Cell::Drill].map(|cell| game.grid().find(cell).collect());
        Self { coins, drills, walls_left_to_drill: game.drills() }
    }
}
