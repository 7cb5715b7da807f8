//! What a text turned out to hold.

use std::{ops::Range, sync::Arc};

use super::{Fault, Place, Problem};
use crate::{
    formats::{Pack, PackedMap},
    grid::{Grid, Position},
    labyrinth::{Map, Puzzle, Route, TrapRule},
};

/// Of one map.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// Present exactly when there are no errors.
    pub map: Option<Map>,
    /// Where the text says which.
    pub trap_rule: Option<TrapRule>,
    /// Any that stand under the rows.
    pub moves: Option<Route>,
    /// The grid as far as it could be read, for a preview. Unknown symbols show as floor.
    pub sketch: Option<Arc<Grid>>,
    /// The numbers of the lines that its rows are on.
    pub lines: Range<usize>,
    /// What the errors are about, in the text and in the sketch.
    pub flaws: Vec<(Place, Position)>,
    pub errors: Vec<Problem>,
    pub warnings: Vec<Problem>,
}

/// One map of a text, good or bad.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub name: Option<String>,
    pub tip: Option<String>,
    /// That of its first row.
    pub line: usize,
    pub reading: Reading,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contents {
    pub title: Option<String>,
    /// Never empty: a text with no map has one entry, with the errors.
    pub entries: Vec<Entry>,
    /// The rows stand in the text as they are, so that others can be written in their place.
    pub is_plain: bool,
}

impl Reading {
    pub(super) fn failed(error: Problem) -> Self {
        Self { errors: vec![error], ..Self::default() }
    }

    /// The sketch, if drawing on it and printing it back would lose nothing that was typed.
    pub fn canvas(&self) -> Option<&Arc<Grid>> {
        let is_stray = |error: &Problem| {
            matches!(
                error.fault,
                Fault::Tab { .. } | Fault::UnknownSymbol { .. } | Fault::CrowdedCell
            )
        };
        self.sketch.as_ref().filter(|_| !self.errors.iter().any(is_stray))
    }
}

impl Entry {
    /// `trap_rule` is for a text that gives none.
    pub fn packed(&self, trap_rule: TrapRule) -> Option<PackedMap> {
        let puzzle =
            Puzzle::new(self.reading.map.clone()?, self.reading.trap_rule.unwrap_or(trap_rule));
        let text = |text: &Option<String>| text.clone().unwrap_or_default();
        Some(PackedMap::new(&text(&self.name), &text(&self.tip), puzzle))
    }
}

impl Contents {
    pub fn failed(error: Problem) -> Self {
        let entry = Entry { line: 1, reading: Reading::failed(error), ..Entry::default() };
        Self { title: None, entries: vec![entry], is_plain: true }
    }

    /// `None` for several maps.
    pub fn only(&self) -> Option<&Entry> {
        self.entries.first().filter(|_| self.entries.len() == 1)
    }

    /// The good maps, if there are any.
    pub fn pack(&self, trap_rule: TrapRule) -> Option<Pack> {
        let maps = self.entries.iter().filter_map(|entry| entry.packed(trap_rule)).collect();
        Pack::new(self.title.as_deref().unwrap_or_default(), maps).ok()
    }

    /// Several maps are an error.
    pub fn into_reading(mut self) -> Reading {
        match self.entries.len() {
            1 => self.entries.remove(0).reading,
            count => Reading::failed(Fault::SeveralMaps(count).into()),
        }
    }
}
