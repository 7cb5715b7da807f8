//! This module decides when a map's earlier versions are kept.

use crate::{
    app::Context,
    saves::{Document, OwnMap, Saves, Versions},
};

/// A map that has not changed for this long has been left alone.
const PAUSE_MS: u64 = 5_000;

pub fn is_left_alone(map: &Document<OwnMap>, context: &Context) -> bool {
    context.epoch_ms.abs_diff(map.changed_at) >= PAUSE_MS
}

/// Keeps `map` as a version of the map with this id. A blank text is not worth keeping.
pub fn keep(id: &str, map: &OwnMap, changed_at: u64, saves: &Saves) {
    if !map.is_blank() {
        saves.improve(id, Versions::of(map, changed_at, None));
    }
}

/// Keeps a version of a map that is being opened. A map that has been left alone needs no version
/// yet, since its next change makes one.
pub fn note_opened(id: &str, map: &Document<OwnMap>, context: &Context) {
    if !is_left_alone(map, context) {
        keep(id, &map.content, map.changed_at, context.saves);
    }
}

/// Keeps a map as it is stored, as the version that was last played or shared.
pub fn note_used(id: &str, context: &Context) {
    if let Some(map) = context.saves.load::<Document<OwnMap>>(id) {
        let version = Versions::of(&map.content, map.changed_at, Some(context.epoch_ms));
        context.saves.improve(id, version);
    }
}
