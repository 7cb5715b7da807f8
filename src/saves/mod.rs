//! What the page keeps between visits, over any key-value store.
//!
//! Each record has a key of its own, and is read again before every change. So two tabs never write
//! over each other's progress, and one bad record costs only itself.
//!
//! [`Saves`] loads and saves records. `record` turns a record into text, with `compressed` for long
//! ones, and `kinds` lists the kinds. `records`, `log`, `documents` and `versions` define them.
//! `buffer` holds the writes that the store refuses, and `room` frees space for them. `backup`
//! exports and imports everything, and `migrations` upgrades what earlier releases left.

mod backup;
mod buffer;
mod compressed;
mod documents;
mod kinds;
pub mod log;
mod migrations;
mod record;
mod records;
mod room;
mod versions;

use std::cell::RefCell;

pub use self::{
    backup::{ImportError, Imported, MAX_BACKUP_BYTES},
    buffer::Store,
    documents::{Content, Document, OwnMap, OwnPack},
    record::Record,
    records::{
        AutopilotView, BestRoute, CURRENT, ClassicBest, ClassicPause, Credit, Explained,
        FormerPuzzles, KeptPack, Language, Maze, OpenPack, Preferences, Search, Sound, Theme,
        Topic,
    },
    versions::{Version, Versions},
};
use self::{
    buffer::Buffer,
    kinds::Kind,
    record::{decode, encode},
};
use crate::formats::checksum::crc32;

const SET_ASIDE: &str = "set-aside/";
/// This key says that the browser has been asked to keep the saves. A backup leaves it out.
const ASKED_TO_KEEP: &str = "asked-to-keep";

/// What the player should be told of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Report {
    /// The store is blocked or full. What it refused waits, for as long as the tab lives.
    CannotSave,
    /// All that was waiting has been stored.
    CaughtUp,
    /// A record is unreadable or from a newer release.
    SetAside,
    /// The store was full, and gave up old versions of maps or routes that were given up.
    MadeRoom,
}

pub struct Saves {
    buffer: Buffer,
    reports: RefCell<Reports>,
}

#[derive(Default)]
struct Reports {
    untaken: Vec<Report>,
    has_set_aside: bool,
    is_worth_keeping: bool,
    was_behind: bool,
}

impl Saves {
    pub fn new(store: impl Store + 'static) -> Self {
        let saves = Self { buffer: Buffer::new(Box::new(store)), reports: RefCell::default() };
        saves.upgrade_store();
        saves.take_back_readable();
        saves
    }

    /// Loads a record. One that cannot be read is set aside.
    pub fn load<R: Record>(&self, id: &str) -> Option<R> {
        let key = key::<R>(id);
        let text = self.buffer.read(&key)?;
        let record = decode(&text);
        if record.is_none() {
            self.set_aside(&key, &text);
        }
        record
    }

    pub fn save<R: Record>(&self, id: &str, record: &R) {
        self.with_room::<R>(id, || self.update(id, |_| record.clone()));
    }

    /// Merges `new` with what is there.
    pub fn improve<R: Record>(&self, id: &str, new: R) {
        self.with_room::<R>(id, || self.merge(id, new));
    }

    pub fn delete<R: Record>(&self, id: &str) {
        let key = key::<R>(id);
        let had_old_form = self.remove_old_form(&key);
        self.buffer.remove(&key);
        if had_old_form {
            self.upgrade_store();
        }
        self.buffer.flush();
    }

    pub fn has<R: Record>(&self, id: &str) -> bool {
        self.buffer.read(&key::<R>(id)).is_some()
    }

    /// Returns how many characters of the store a record takes.
    pub fn size<R: Record>(&self, id: &str) -> usize {
        self.buffer.size(&key::<R>(id))
    }

    pub fn size_of_all<R: Record>(&self) -> usize {
        self.ids::<R>().iter().map(|id| self.size::<R>(id)).sum()
    }

    /// Returns how many characters the whole store holds, with those of other apps.
    pub fn total_size(&self) -> usize {
        self.buffer.total_size()
    }

    /// Returns the ids of all records of this kind, in order.
    pub fn ids<R: Record>(&self) -> Vec<String> {
        let prefix = key::<R>("");
        self.buffer.keys(&prefix).iter().map(|key| key[prefix.len()..].to_owned()).collect()
    }

    /// Whether the record, as this tab knows it, is waiting for room and would be lost with the
    /// tab.
    pub fn is_waiting<R: Record>(&self, id: &str) -> bool {
        self.buffer.is_waiting(&key::<R>(id))
    }

    /// Whether anything is waiting for room, and would be lost with the tab.
    pub fn is_behind(&self) -> bool {
        self.count_unsaved() > 0
    }

    /// Tries again to store what is waiting. Where another tab got there first, the two are merged.
    pub fn catch_up(&self) {
        for (key, text) in self.buffer.take_overtaken() {
            self.take_in(&key, &text);
        }
        self.buffer.flush();
    }

    /// Returns the reports that have come up since the last call.
    pub fn take_reports(&self) -> Vec<Report> {
        let mut reports = self.reports.borrow_mut();
        let is_behind = self.is_behind();
        if std::mem::replace(&mut reports.was_behind, is_behind) != is_behind {
            reports.untaken.push(if is_behind { Report::CannotSave } else { Report::CaughtUp });
        }
        std::mem::take(&mut reports.untaken)
    }

    /// Returns true once in a browser's life, after something has been saved that would be missed.
    pub fn take_turn_to_ask_for_persistence(&self) -> bool {
        let is_due = std::mem::take(&mut self.reports.borrow_mut().is_worth_keeping)
            && !self.is_behind()
            && self.buffer.read(ASKED_TO_KEEP).is_none();
        if is_due {
            self.buffer.write(ASKED_TO_KEEP.to_owned(), String::new());
        }
        is_due
    }

    /// Counts the waiting records. The solver's routes do not count, since they are found again.
    fn count_unsaved(&self) -> usize {
        self.buffer.count_waiting(|key| !key.starts_with(BestRoute::KIND))
    }

    /// Makes room if the store refuses `write`. A record that was waiting has had its chance.
    fn with_room<R: Record>(&self, id: &str, write: impl FnOnce() -> bool) {
        let was_waiting = self.is_waiting::<R>(id);
        if write() && !was_waiting && self.is_waiting::<R>(id) {
            self.make_room_for(&key::<R>(id), R::OUTRANKS);
        }
    }

    /// Merges `new` with the stored record, and returns whether anything changed.
    fn merge<R: Record>(&self, id: &str, new: R) -> bool {
        self.update(id, |old: Option<R>| match old {
            Some(old) => old.merge(new),
            None => new,
        })
    }

    fn update<R: Record>(&self, id: &str, change: impl FnOnce(Option<R>) -> R) -> bool {
        // Loading also sets aside anything that must not be written over.
        let old = self.load::<R>(id);
        let new = change(old.clone());
        let is_changed = old.as_ref() != Some(&new);
        if is_changed {
            self.buffer.write(key::<R>(id), encode(&new));
            self.reports.borrow_mut().is_worth_keeping |= new.would_be_missed();
        }
        is_changed
    }

    fn set_aside(&self, key: &str, text: &str) {
        let copy = self.copy_aside(key, text);
        if self.buffer.is_waiting(&copy) {
            self.buffer.hold(key, &copy);
        } else {
            self.buffer.remove(key);
        }
        let mut reports = self.reports.borrow_mut();
        if !std::mem::replace(&mut reports.has_set_aside, true) {
            reports.untaken.push(Report::SetAside);
        }
    }

    /// Stores a copy of `text` among the records that are set aside, and returns the copy's key.
    fn copy_aside(&self, key: &str, text: &str) -> String {
        let copy = format!("{SET_ASIDE}{key}/{:08x}", crc32(text.as_bytes()));
        self.buffer.write(copy.clone(), text.to_owned());
        copy
    }

    /// Takes back the readable records that were set aside. A tab of an older release sets aside
    /// the records of this release.
    fn take_back_readable(&self) {
        for copy in self.buffer.keys(SET_ASIDE) {
            if let Some(key) = original_key(&copy)
                && let Some(text) = self.buffer.read(&copy)
                && self.take_in(key, &text).is_some()
                && !self.is_behind()
            {
                self.buffer.remove(&copy);
            }
        }
    }
}

fn key<R: Record>(id: &str) -> String {
    format!("{}/{id}", R::KIND)
}

/// Returns the key that a record had before it was set aside, or `None` if `copy` is no such key.
fn original_key(copy: &str) -> Option<&str> {
    copy.strip_prefix(SET_ASIDE)?.rsplit_once('/').map(|(key, _checksum)| key)
}
