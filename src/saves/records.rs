//! The kinds of record. Their names and fields are a stored format: see `docs/formats.md`.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Record, log::Log, room::Spare};
use crate::{
    classic::Settings,
    formats::{CompactRoute, link::Link},
    labyrinth::{Puzzle, TrapRule},
};

/// The id of a record of which there is only one.
pub const CURRENT: &str = "current";

/// A log is filed under its puzzle's id.
impl Record for Log {
    fn is_sound(&self) -> bool {
        Log::is_sound(self)
    }

    fn merge(self, new: Self) -> Self {
        self.merged(new)
    }

    fn would_be_missed(&self) -> bool {
        !self.tries().is_empty()
    }
}

/// The best route known on a puzzle, whoever found it. The record is filed under the puzzle's id.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BestRoute {
    /// There are several routes only after a merge, until they are next scored.
    pub routes: BTreeSet<CompactRoute>,
    /// No route scores more than this.
    pub bound: Option<i32>,
    pub search: Search,
    /// The whole route that the latest hint was taken from, so that a reload keeps its promise.
    pub hinted: Option<CompactRoute>,
}

/// How far the solver has got on a puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Search {
    #[default]
    Unfinished,
    /// The solver has had its time, and found no proof.
    Unproven,
    Proven,
}

impl Record for BestRoute {
    const OUTRANKS: &'static [Spare] = &[];

    fn merge(self, new: Self) -> Self {
        Self {
            routes: &self.routes | &new.routes,
            bound: self.bound.into_iter().chain(new.bound).min(),
            search: self.search.max(new.search),
            hinted: self.hinted.max(new.hinted),
        }
    }
}

/// The ids of the puzzles that one of the player's maps once was, and that have a log or a best
/// route. Those records are deleted with the map. This record is filed under the map's id.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FormerPuzzles(pub BTreeSet<String>);

impl Record for FormerPuzzles {
    fn merge(self, new: Self) -> Self {
        Self(&self.0 | &new.0)
    }
}

/// The maze that a date or a seed gave. The record is filed under its address without the `#/`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Maze {
    /// The fragment of a link to its puzzle.
    pub link: String,
    pub par: i32,
}

impl Record for Maze {
    const OUTRANKS: &'static [Spare] = &[Spare::Remakeable];
}

impl Maze {
    /// Returns the maze's puzzle, or `None` if the link is damaged.
    pub fn puzzle(&self) -> Option<Puzzle> {
        Some(self.link.parse::<Link>().ok()?.puzzle)
    }

    /// Whether the maze that is filed under this id is a daily one.
    pub fn is_daily(id: &str) -> bool {
        !id.starts_with("endless/")
    }
}

/// What was earned before there were logs, and cannot be worked out from the tries that were kept.
/// Only a migration makes a credit. It is filed like a [`Maze`], or under a puzzle's id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Credit {
    /// Three stars were given only for par without help, so on a daily maze they also mean a crown.
    pub stars: u8,
    pub kept_streak: bool,
    /// The maze was left half way. This counts only until the maze is generated again.
    pub is_half_way: bool,
}

impl Record for Credit {
    fn merge(self, new: Self) -> Self {
        Self {
            stars: self.stars.max(new.stars),
            kept_streak: self.kept_streak || new.kept_streak,
            is_half_way: self.is_half_way || new.is_half_way,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preferences {
    /// The trap rule for the standard map.
    pub trap_rule: TrapRule,
}

impl Record for Preferences {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sound {
    /// Muting stops vibration too.
    pub is_muted: bool,
}

impl Record for Sound {}

/// The chosen language. `static/scripts/boot.js` reads this record too, to fetch the language
/// beside the page.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Language {
    /// The language's code, or `None` to follow the browser.
    pub code: Option<String>,
}

impl Record for Language {}

/// The player's choice of colours. `boot.js` reads it too, before the page has loaded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::System, Self::Light, Self::Dark];

    pub fn name(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }
}

impl Record for Theme {}

/// These parts of the rules have been shown to the player, and are not shown unasked again.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explained {
    pub topics: Vec<Topic>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Topic {
    Aim,
    Coin,
    Trap,
    Drill,
}

impl Record for Explained {
    fn merge(mut self, new: Self) -> Self {
        self.topics.extend(new.topics);
        self.topics.sort();
        self.topics.dedup();
        self
    }
}

/// The last choice on Classic's set-up screen.
impl Record for Settings {}

/// A game of Classic as it stood at its last pause. The record is filed under the id of the game's
/// settings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClassicPause {
    pub seed: u64,
    /// The moves so far, with a letter for each.
    pub moves: String,
    pub elapsed_ms: u32,
    /// The score to beat. The saved best may be this game's own.
    pub best_before: usize,
}

impl Record for ClassicPause {}

/// How the player likes to watch Classic's autopilot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct AutopilotView {
    /// A speed in moves a second, which replaces the game's own.
    pub boost: Option<u16>,
    pub shows_plan: bool,
}

impl Record for AutopilotView {}

/// Somebody else's pack. The record is filed under the checksum of the pack's text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptPack {
    /// The fragment of a link to the pack.
    pub link: String,
}

impl Record for KeptPack {
    fn would_be_missed(&self) -> bool {
        true
    }
}

/// Which of the player's packs they were last working on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpenPack {
    pub id: String,
}

impl Record for OpenPack {}

/// The best score in Classic. The record is filed under the id of the game's settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClassicBest {
    pub score: usize,
}

impl Record for ClassicBest {
    fn would_be_missed(&self) -> bool {
        true
    }

    fn merge(self, new: Self) -> Self {
        Self { score: self.score.max(new.score) }
    }
}
