//! This module keeps the open map and its saved record in step.

use super::Editor;
use crate::{
    app::{
        Context,
        own_maps::{self, versions},
    },
    saves::{Document, OwnMap, Versions},
};

/// A tab remembers the undo of this many maps.
const MOST_REMEMBERED: usize = 8;

/// A place says where the open map is kept.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    /// The map is blank, and has no id yet.
    Unwritten,
    Stored,
    /// The map waits for room in the store, and would not outlive the tab.
    Waiting,
    Binned,
    /// Another tab has deleted the map for good, and this tab has the last copy.
    Deleted,
    /// The address is that of another browser's map, or of one that was deleted.
    Missing,
}

impl Editor {
    pub(super) fn stored(&self, context: &Context) -> Option<Document<OwnMap>> {
        context.saves.load(self.open.id.as_ref()?)
    }

    /// Takes over a change that was made elsewhere. Returns whether there was one.
    pub(super) fn follow_store(&mut self, context: &Context) -> bool {
        if let Some((id, seen)) = self.last_seen.take() {
            context.saves.keep_if_overwritten(&id, seen);
        }
        let stored = self.stored(context).map(|document| document.content);
        let Some(map) = stored.filter(|map| map != &**self.open.map()) else { return false };
        self.open.follow(map);
        self.tools.forget_stroke();
        true
    }

    pub(super) fn save(&mut self, context: &Context) {
        let map = OwnMap::clone(self.open.map());
        match &self.open.id {
            None if map.is_blank() => {}
            None => self.open.id = Some(own_maps::add(map, context)),
            Some(id) => own_maps::save(id, map, context),
        }
    }

    /// Keeps `map` as a version of the open one, whose edit is not yet saved.
    pub(super) fn keep_version(&self, map: &OwnMap, context: &Context) {
        if let Some(id) = &self.open.id {
            let changed_at = self.stored(context).map_or(context.epoch_ms, |map| map.changed_at);
            versions::keep(id, map, changed_at, context.saves);
        }
    }

    /// Notes that the open map is being played or shared.
    pub(super) fn note_used(&mut self, context: &Context) {
        self.open.history.end_run();
        if let Some(id) = &self.open.id {
            versions::note_used(id, context);
        }
    }

    pub(super) fn note_place(&mut self, context: &Context) {
        let stored = self.stored(context);
        self.place = match (&self.open.id, &stored) {
            (None, _) => Place::Unwritten,
            (_, None) if self.open.map().is_blank() => Place::Missing,
            (_, None) => Place::Deleted,
            (_, Some(stored)) if stored.is_binned => Place::Binned,
            (Some(id), _) if context.saves.is_waiting::<Document<OwnMap>>(id) => Place::Waiting,
            _ => Place::Stored,
        };
        self.was_emptied = self.open.map().is_blank()
            && self.open.id.as_ref().is_some_and(|id| context.saves.load::<Versions>(id).is_some());
        self.last_seen = self.open.id.clone().zip(stored);
        let mut remembered = context.memory.open_maps.borrow_mut();
        remembered.retain(|other| other.id != self.open.id);
        remembered.splice(..0, self.open.id.as_ref().map(|_| self.open.clone()));
        remembered.truncate(MOST_REMEMBERED);
    }
}
