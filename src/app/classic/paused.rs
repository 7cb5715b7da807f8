//! This module lists the games that were left paused. There is at most one for each choice of
//! settings.

use super::Round;
use crate::{
    classic::{Field, Settings, Speed, Variant},
    saves::Saves,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PausedGame {
    pub settings: Settings,
    pub score: usize,
}

impl PausedGame {
    pub fn all(saves: &Saves) -> Vec<Self> {
        let mut games = Vec::new();
        for field in Field::ALL {
            for speed in Speed::ALL {
                for variant in Variant::ALL {
                    let settings = Settings { field, speed, variant };
                    if let Some(pause) = saves.load(&settings.id()) {
                        let score = Round::restored(settings, &pause).game.score();
                        games.push(Self { settings, score });
                    }
                }
            }
        }
        games
    }
}
