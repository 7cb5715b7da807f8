use std::rc::Rc;

use crate::{
    labyrinth::{Game, Map, Puzzle, link::Purpose},
    web::address::{self, Source},
};

/// A puzzle and the setting it is played in.
#[derive(PartialEq)]
pub struct Stage {
    pub title: String,
    pub puzzle: Puzzle,
    /// What the game in progress is saved under.
    pub save_id: String,
    /// Where a change of mode leads.
    pub source: Source,
    pub back: &'static str,
    /// Somebody's moves, shown in place of a game by hand.
    pub shared: Option<Rc<Game>>,
}

impl Stage {
    pub fn of(source: &Source) -> Self {
        let plain = |title: &str, puzzle: Puzzle| Self {
            title: title.to_owned(),
            save_id: puzzle.id(),
            puzzle,
            source: source.clone(),
            back: address::HOME,
            shared: None,
        };
        match source {
            Source::Standard(rule) => plain("Standard map", Puzzle::new(Map::standard(), *rule)),
            Source::Link { link, .. } => {
                let puzzle = link.puzzle.clone();
                match &link.purpose {
                    Purpose::Play => plain("Custom map", puzzle),
                    Purpose::Watch(route) | Purpose::Beat(route) => Self {
                        source: Source::of(puzzle.clone()),
                        shared: Game::replay(&puzzle, route).ok().map(Rc::new),
                        ..plain("Shared route", puzzle)
                    },
                }
            }
        }
    }
}
