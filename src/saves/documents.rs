//! The player's maps and packs. Each has an id, and is saved as it changes.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Record, Saves, key, kinds::Kind};
use crate::{formats::checksum::crc32, labyrinth::TrapRule};

/// A document remembers this many writers. A copy by an earlier writer is kept as a separate
/// document.
const MOST_WRITERS: usize = 32;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Document<T> {
    pub content: T,
    /// When the document last changed, in milliseconds since 1970. Lists are sorted by this time.
    pub changed_at: u64,
    pub is_binned: bool,
    /// Each tab that has changed the document and how many times, the latest last.
    edits: Vec<(u32, u32)>,
}

/// A map's text as it was typed, whether valid or not. A missing name or tip is an empty string.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnMap {
    pub text: String,
    pub name: String,
    pub tip: String,
    pub trap_rule: TrapRule,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnPack {
    pub title: String,
    /// The ids of the pack's maps.
    pub maps: Vec<String>,
}

/// What a document can hold.
pub trait Content: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    /// The `Kind` of the documents with this content. The list in `kinds` supplies the name.
    const DOCUMENT_KIND: &'static str;
}

impl<T: Content> Record for Document<T> {
    const COMPRESSES: bool = true;

    fn add_to(self, saves: &Saves, id: &str) -> (String, bool) {
        saves.take_in_document(id, self)
    }

    fn would_be_missed(&self) -> bool {
        true
    }
}

impl<T: Content> Kind for Document<T> {
    const KIND: &'static str = T::DOCUMENT_KIND;
}

impl OwnMap {
    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }
}

impl<T: Content> Document<T> {
    pub fn new(content: T, changed_at: u64) -> Self {
        Self { content, changed_at, ..Self::default() }
    }

    pub fn note_edit(&mut self, writer: u32) {
        let earlier = self
            .edits
            .iter()
            .position(|&(other, _)| other == writer)
            .map_or(0, |index| self.edits.remove(index).1);
        self.edits.push((writer, earlier.saturating_add(1)));
        self.edits.drain(..self.edits.len().saturating_sub(MOST_WRITERS));
    }

    /// Returns an id that every browser would give this content.
    pub(super) fn id_by_content(&self, seed: &str) -> String {
        let content = serde_json::to_string(&self.content).expect("it is plain data");
        format!("{:08x}", crc32([seed, &content].concat().as_bytes()))
    }

    fn descends_from(&self, other: &Self) -> bool {
        let has_seen = |&(writer, count): &(u32, u32)| {
            self.edits.iter().any(|own| own.0 == writer && own.1 >= count)
        };
        self.edits != other.edits && other.edits.last().is_none_or(has_seen)
    }
}

impl Saves {
    /// Keeps `seen` as a separate document if another tab has written over it. Two tabs can write
    /// at the same moment, unaware of each other.
    pub fn keep_if_overwritten<T: Content>(&self, id: &str, seen: Document<T>) {
        if self.load::<Document<T>>(id).is_some() {
            self.take_in_document(id, seen);
        }
    }

    /// Keeps the copy that descends from the other, or else both. Returns the key that `new` went
    /// to, and whether anything changed.
    pub(super) fn take_in_document<T: Content>(
        &self,
        id: &str,
        new: Document<T>,
    ) -> (String, bool) {
        let is_new = match self.load::<Document<T>>(id) {
            Some(own) if own.descends_from(&new) => false,
            Some(own) if !new.descends_from(&own) && own.content == new.content => false,
            Some(own) if !new.descends_from(&own) => {
                return self.take_in_document(&new.id_by_content(id), new);
            }
            _ => self.update(id, |_| new),
        };
        (key::<Document<T>>(id), is_new)
    }
}
