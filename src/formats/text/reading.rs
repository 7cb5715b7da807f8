//! What a text turned out to hold.

use std::{ops::Range, sync::Arc};

use super::{Fault, Place, Problem};
use crate::{
    formats::{Pack, PackedMap},
    grid::{Grid, Position},
    labyrinth::{Map, Puzzle, Route, TrapRule},
};

/// The result of reading one map.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// The map is present exactly when there are no errors.
    pub map: Option<Map>,
    /// The trap rule, if the text gives one.
    pub trap_rule: Option<TrapRule>,
    /// The moves that stand under the rows, if there are any.
    pub moves: Option<Route>,
    /// The grid as far as it could be read, for a preview. Unknown symbols show as floor.
    pub sketch: Option<Arc<Grid>>,
    /// The numbers of the lines that the map's rows are on.
    pub lines: Range<usize>,
    /// The places of the symbols that the errors are about, in the text and in the sketch.
    pub flaws: Vec<(Place, Position)>,
    pub errors: Vec<Problem>,
    pub warnings: Vec<Problem>,
}

/// One map of a text, good or bad.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub name: Option<String>,
    pub tip: Option<String>,
    /// The number of the line that the map's first row is on.
    pub line: usize,
    pub reading: Reading,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contents {
    pub title: Option<String>,
    /// This list is never empty: a text with no map has one entry, which holds the errors.
    pub entries: Vec<Entry>,
    /// Whether the rows stand unwrapped in the text, so that others can be written in their place.
    pub is_plain: bool,
}

impl Reading {
    pub(super) fn failed(error: Problem) -> Self {
        Self { errors: vec![error], ..Self::default() }
    }

    /// Returns the sketch, if drawing on it and printing it back would lose nothing that was typed.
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
    /// Returns the map for a pack, unless it has errors. `trap_rule` applies if the text gives
    /// none.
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

    /// Returns the only entry, or `None` if the text holds several maps.
    pub fn only(&self) -> Option<&Entry> {
        self.entries.first().filter(|_| self.entries.len() == 1)
    }

    /// Returns the good maps as a pack, if there are any and they fit in one.
    pub fn pack(&self, trap_rule: TrapRule) -> Option<Pack> {
        let maps = self.entries.iter().filter_map(|entry| entry.packed(trap_rule)).collect();
        Pack::new(self.title.as_deref().unwrap_or_default(), maps).ok()
    }

    /// Returns the reading of the only map. Several maps are an error.
    pub fn into_reading(mut self) -> Reading {
        match self.entries.len() {
            1 => self.entries.remove(0).reading,
            count => Reading::failed(Fault::SeveralMaps(count).into()),
        }
    }
}
