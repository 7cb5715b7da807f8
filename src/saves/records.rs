//! The kinds of record. Their names and fields are a stored format: see `docs/formats.md`.

use serde::{Deserialize, Serialize};

use super::Record;
use crate::{
    classic::Settings,
    labyrinth::{History, TrapRule},
};

/// The id of a record of which there is only one.
pub const CURRENT: &str = "current";

/// The game in progress on a puzzle, filed under the puzzle's id.
impl Record for History {
    const KIND: &'static str = "game";
}

/// What is in the editor.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub text: String,
    pub trap_rule: TrapRule,
}

impl Record for Draft {
    const KIND: &'static str = "draft";
}

/// The last choice on Classic's set-up screen.
impl Record for Settings {
    const KIND: &'static str = "classic-settings";
}

/// Filed under the id of its settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClassicBest {
    pub score: usize,
}

impl Record for ClassicBest {
    const KIND: &'static str = "classic-best";
}
