//! The kinds of record. Their names and fields are a stored format: see `docs/formats.md`.

use serde::{Deserialize, Serialize};

use super::Record;
use crate::{
    classic::Settings,
    labyrinth::{
        Game, History, TrapRule,
        link::{Link, Purpose},
        stars,
    },
};

/// The id of a record of which there is only one.
pub const CURRENT: &str = "current";

/// The game in progress on a puzzle, filed under the puzzle's id.
impl Record for History {
    const KIND: &'static str = "game";
}

/// The last choice on Classic's set-up screen.
impl Record for Settings {
    const KIND: &'static str = "classic-settings";
}

/// What is in the editor.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub map: OwnMap,
    /// It holds work that exists nowhere else.
    pub is_edited: bool,
}

impl Record for Draft {
    const KIND: &'static str = "draft";
}

/// A text as it was typed, a valid map or not. Filed under its name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnMap {
    pub text: String,
    pub trap_rule: TrapRule,
}

impl Record for OwnMap {
    const KIND: &'static str = "map";
}

/// The player's best routes on a puzzle, filed under its id. Each is a link's fragment, so it
/// carries its own map and its score can always be recomputed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BestRoutes {
    overall: String,
    unaided: Option<String>,
}

impl BestRoutes {
    pub fn of(game: &Game, is_assisted: bool) -> Self {
        let link =
            Link { puzzle: game.puzzle().clone(), purpose: Purpose::Watch(game.route().clone()) };
        let overall = link.fragment();
        Self { unaided: (!is_assisted).then(|| overall.clone()), overall }
    }

    pub fn fragment(&self) -> &str {
        &self.overall
    }

    pub fn score(&self) -> Option<i32> {
        score_of(&self.overall)
    }

    pub fn stars(&self, par: i32) -> u8 {
        let routes = [(self.score(), true), (self.unaided.as_deref().and_then(score_of), false)];
        routes
            .into_iter()
            .filter_map(|(score, is_assisted)| Some(stars(score?, par, is_assisted)))
            .max()
            .unwrap_or(0)
    }
}

impl Record for BestRoutes {
    const KIND: &'static str = "best";

    fn is_sound(&self) -> bool {
        self.score().is_some() && self.unaided.iter().all(|route| score_of(route).is_some())
    }

    fn merge(self, new: Self) -> Self {
        let better =
            |old: String, new: String| if score_of(&new) > score_of(&old) { new } else { old };
        let unaided = self.unaided.into_iter().chain(new.unaided).reduce(better);
        Self { overall: better(self.overall, new.overall), unaided }
    }
}

fn score_of(fragment: &str) -> Option<i32> {
    let Link { puzzle, purpose: Purpose::Watch(route) } = fragment.parse().ok()? else {
        return None;
    };
    Game::replay(&puzzle, &route).ok().filter(Game::escaped).map(|game| game.score())
}

/// A daily maze was finished in time. Filed under its date, as `2026-01-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyResult {
    pub stars: u8,
}

impl Record for DailyResult {
    const KIND: &'static str = "daily";

    fn merge(self, new: Self) -> Self {
        Self { stars: self.stars.max(new.stars) }
    }
}

/// Filed under the id of its settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClassicBest {
    pub score: usize,
}

impl Record for ClassicBest {
    const KIND: &'static str = "classic-best";

    fn merge(self, new: Self) -> Self {
        Self { score: self.score.max(new.score) }
    }
}
