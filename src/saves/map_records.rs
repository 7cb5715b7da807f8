//! The kinds of record about the player's own maps and packs. They are a stored format too.

use serde::{Deserialize, Serialize};

use super::Record;
use crate::labyrinth::TrapRule;

/// What is in the editor.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub map: OwnMap,
    /// It is the player's own, and may exist nowhere else.
    pub is_edited: bool,
}

impl Draft {
    pub fn has_work(&self) -> bool {
        self.is_edited && !self.map.is_blank()
    }
}

impl Record for Draft {
    const KIND: &'static str = "draft";

    fn would_be_missed(&self) -> bool {
        self.has_work()
    }
}

/// A text as it was typed, a valid map or not. Filed under its name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnMap {
    pub text: String,
    pub trap_rule: TrapRule,
}

impl OwnMap {
    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }
}

impl Record for OwnMap {
    const KIND: &'static str = "map";

    fn would_be_missed(&self) -> bool {
        true
    }
}

/// What the editor knows of the draft, beyond its text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DraftNotes {
    /// Of the draft's text, since whatever replaces the draft need not know of this record.
    pub checksum: u32,
    /// The name of the kept map that it began as.
    pub origin: Option<String>,
    /// The id of the puzzle that it reads as.
    pub puzzle: Option<String>,
}

impl Record for DraftNotes {
    const KIND: &'static str = "draft-notes";
}

/// The order of the player's maps, and the pack that is being made of them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shelving {
    pub title: String,
    pub places: Vec<ShelfPlace>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShelfPlace {
    pub name: String,
    pub tip: String,
    pub is_chosen: bool,
}

impl Record for Shelving {
    const KIND: &'static str = "shelf";

    fn merge(mut self, new: Self) -> Self {
        if self.title.is_empty() {
            self.title = new.title;
        }
        for place in new.places {
            match self.places.iter_mut().find(|own| own.name == place.name) {
                Some(own) if own.tip.is_empty() => own.tip = place.tip,
                Some(_) => {}
                None => self.places.push(place),
            }
        }
        self
    }
}

/// Filed under the checksum of its text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptPack {
    /// The fragment.
    pub link: String,
}

impl Record for KeptPack {
    const KIND: &'static str = "pack";

    fn would_be_missed(&self) -> bool {
        true
    }
}
