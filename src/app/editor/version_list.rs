//! This module lists the open map's earlier versions.

use std::{rc::Rc, sync::Arc};

use super::OpenMap;
use crate::{
    app::map_list::PAGE,
    formats::text,
    grid::Grid,
    labyrinth::TrapRule,
    saves::{Saves, Version, Versions},
};

#[derive(Clone, Debug, Default)]
pub struct VersionList {
    /// The newest come first. A version that equals the map as it is now is left out.
    pub shown: Vec<EarlierVersion>,
    /// This many older versions are not shown.
    pub more: usize,
    pub(super) further_pages: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct EarlierVersion {
    pub text: Rc<str>,
    pub trap_rule: TrapRule,
    /// The sketch is a picture of the map, or of the first of several.
    pub sketch: Option<Arc<Grid>>,
    /// The time of the change is in milliseconds since 1970.
    pub changed_at: u64,
    /// Whether the map was played or shared like this.
    pub was_used: bool,
}

impl VersionList {
    pub(super) fn update(&mut self, open: &OpenMap, saves: &Saves) {
        let versions: Versions = open.id.as_ref().and_then(|id| saves.load(id)).unwrap_or_default();
        let mut stored = versions.newest_first();
        let is_current = |version: &EarlierVersion| {
            *version.text == open.map().text && version.trap_rule == open.map().trap_rule
        };
        let read = stored.by_ref().filter_map(|version| self.read(version));
        let page = read.filter(|version| !is_current(version));
        self.shown = page.take((self.further_pages + 1) * PAGE).collect();
        self.more = stored.count();
    }

    fn read(&self, version: &Version) -> Option<EarlierVersion> {
        let text = version.text.text()?;
        let sketch = match self.shown.iter().find(|known| *known.text == text) {
            Some(known) => known.sketch.clone(),
            None => text::read_all(&text).entries.swap_remove(0).reading.sketch,
        };
        Some(EarlierVersion {
            text: text.into(),
            trap_rule: version.trap_rule,
            sketch,
            changed_at: version.changed_at,
            was_used: version.used_at.is_some(),
        })
    }
}
