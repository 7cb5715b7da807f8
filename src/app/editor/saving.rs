//! Keeps the open map and its saved record in step.

use super::{Editor, open_map::UndoGroup};
use crate::{
    app::{Context, own_maps},
    saves::{Document, OwnMap},
};

/// A tab remembers the undo of this many maps.
const MOST_REMEMBERED: usize = 8;

/// Where the open map is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    /// It is blank, and has no id yet.
    Unwritten,
    Stored,
    /// It waits for room, and would not outlive the tab.
    Waiting,
    Binned,
    /// Another tab has deleted it for good, and this one has the last copy.
    Deleted,
    /// The address is that of another browser's map, or of one that was deleted.
    Missing,
}

impl Editor {
    pub(super) fn stored(&self, context: &Context) -> Option<Document<OwnMap>> {
        context.saves.load(self.open.id.as_ref()?)
    }

    /// Takes over a change that was made elsewhere. True if there was one to the text.
    pub(super) fn follow_store(&mut self, context: &Context) -> bool {
        if let Some((id, seen)) = self.last_seen.take() {
            context.saves.keep_if_overwritten(&id, seen);
        }
        let before = self.open.map().clone();
        if let Some(stored) = self.stored(context) {
            self.open.change(stored.content, UndoGroup::Elsewhere);
        }
        self.open.map().text != before.text
    }

    pub(super) fn save(&mut self, context: &Context) {
        let map = OwnMap::clone(self.open.map());
        match &self.open.id {
            None if map.is_blank() => {}
            None => self.open.id = Some(own_maps::add(map, context)),
            Some(id) => own_maps::change(id, context, |document| {
                (document.content, document.changed_at, document.is_binned) =
                    (map, context.epoch_ms, false)
            }),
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
        self.last_seen = self.open.id.clone().zip(stored);
        let mut remembered = context.memory.open_maps.borrow_mut();
        remembered.retain(|other| other.id != self.open.id);
        remembered.splice(..0, self.open.id.as_ref().map(|_| self.open.clone()));
        remembered.truncate(MOST_REMEMBERED);
    }
}
