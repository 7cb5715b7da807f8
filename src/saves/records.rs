//! The kinds of record. Their names and fields are a stored format: see `docs/formats.md`.

use serde::{Deserialize, Serialize};

use super::Record;
use crate::labyrinth::{History, TrapRule};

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

impl Draft {
    pub const ID: &str = "current";
}

impl Record for Draft {
    const KIND: &'static str = "draft";
}
