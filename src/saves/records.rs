//! The kinds of record. Their names and fields are a stored format: see `docs/formats.md`.

use serde::{Deserialize, Serialize};

use super::{Record, migrations::GameV1};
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
    const VERSION: u32 = 2;

    fn migrate(version: u32, data: &str) -> Option<Self> {
        match version {
            1 => serde_json::from_str::<GameV1>(data).ok().map(Self::from),
            _ => None,
        }
    }

    fn is_sound(&self) -> bool {
        self.has_sound_cursor()
    }

    fn merge(self, new: Self) -> Self {
        self.joined_with(new)
    }
}

/// The addresses of the generated mazes that were left half way, the latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unfinished {
    pub addresses: Vec<String>,
}

impl Record for Unfinished {
    const KIND: &'static str = "unfinished";

    fn merge(mut self, mut new: Self) -> Self {
        new.addresses.retain(|address| !self.addresses.contains(address));
        self.addresses.append(&mut new.addresses);
        self
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preferences {
    /// For the standard map.
    pub trap_rule: TrapRule,
}

impl Record for Preferences {
    const KIND: &'static str = "preferences";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sound {
    /// This stops vibration too.
    pub is_muted: bool,
}

impl Record for Sound {
    const KIND: &'static str = "sound";
}

/// `static/scripts/boot.js` reads this too, to fetch the language beside the page.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Language {
    /// `None` follows the browser.
    pub code: Option<String>,
}

impl Record for Language {
    const KIND: &'static str = "language";
}

/// The game in which the latest move was made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastPlayed {
    pub address: String,
    /// For a generated maze, so that it can be shown without being made again.
    pub map: Option<String>,
}

impl Record for LastPlayed {
    const KIND: &'static str = "last-played";
}

/// The last choice on Classic's set-up screen.
impl Record for Settings {
    const KIND: &'static str = "classic-settings";
}

/// The player's best routes on a puzzle, a daily maze or a challenge. Each is a link's fragment, so
/// it carries its own map and its score can always be recomputed.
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

    pub fn overall(&self) -> Option<Game> {
        game_of(&self.overall)
    }

    pub fn unaided(&self) -> Option<Game> {
        game_of(self.unaided.as_ref()?)
    }

    pub fn stars(&self, par: i32) -> u8 {
        let earned = |game: Option<Game>, is_assisted| {
            game.map_or(0, |game| stars(game.score(), par, is_assisted))
        };
        earned(self.overall(), true).max(earned(self.unaided(), false))
    }
}

impl Record for BestRoutes {
    const KIND: &'static str = "best";

    fn would_be_missed(&self) -> bool {
        true
    }

    fn is_sound(&self) -> bool {
        self.unaided.iter().chain([&self.overall]).all(|route| game_of(route).is_some())
    }

    fn merge(self, new: Self) -> Self {
        let score_of = |route: &str| game_of(route).map(|game| game.score());
        let better =
            |old: String, new: String| if score_of(&new) > score_of(&old) { new } else { old };
        let unaided = self.unaided.into_iter().chain(new.unaided).reduce(better);
        Self { overall: better(self.overall, new.overall), unaided }
    }
}

fn game_of(fragment: &str) -> Option<Game> {
    let Link { puzzle, purpose: Purpose::Watch(route) } = fragment.parse().ok()? else {
        return None;
    };
    Game::replay(&puzzle, &route).ok().filter(Game::escaped)
}

/// A daily maze was finished in time. Filed under `2026-01-31` or `expert-2026-01-31`.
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

/// How a daily maze has gone, in time or not. Filed like a [`DailyResult`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyLog {
    pub was_opened_in_time: bool,
    pub stars: u8,
    /// A try ends at the exit, or when another begins.
    pub tries: u32,
    /// The try that gave the result which is shared.
    pub best_try: u32,
}

impl Record for DailyLog {
    const KIND: &'static str = "daily-log";

    fn merge(self, new: Self) -> Self {
        Self {
            was_opened_in_time: self.was_opened_in_time || new.was_opened_in_time,
            stars: self.stars.max(new.stars),
            tries: self.tries.max(new.tries),
            best_try: self.best_try.max(new.best_try),
        }
    }
}

/// Help was seen on a daily maze. Filed under its puzzle's id, so that a challenge can find it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyHelp {
    pub date: String,
}

impl Record for DailyHelp {
    const KIND: &'static str = "daily-help";
}

/// Filed under the id of its settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClassicBest {
    pub score: usize,
}

impl Record for ClassicBest {
    const KIND: &'static str = "classic-best";

    fn would_be_missed(&self) -> bool {
        true
    }

    fn merge(self, new: Self) -> Self {
        Self { score: self.score.max(new.score) }
    }
}
