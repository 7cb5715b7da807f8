//! What the page keeps between visits, over any key-value store.
//!
//! Each record has a key and a version of its own, and is read again before every change. So two
//! tabs never write over each other's progress, and one bad record costs only itself.

mod backup;
mod own_maps;
mod records;

use std::cell::RefCell;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub use self::{
    backup::{ImportError, Imported, MAX_BACKUP_BYTES},
    records::{BestRoutes, CURRENT, ClassicBest, DailyResult, Draft, OwnMap},
};
use crate::checksum::crc32;

const PREFIX: &str = "snake-labyrinth/";
const SET_ASIDE: &str = "set-aside";
const VERSION: u32 = 1;

/// A key-value store, such as the browser's.
pub trait Store {
    fn get(&self, key: &str) -> Option<String>;
    /// False if the store is blocked or full.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
    /// Tells the player.
    fn report(&self, trouble: Trouble);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error(
        "This browser's storage is blocked or full, so the game cannot save. You can still play."
    )]
    CannotSave,
    #[error(
        "Some saved data is unreadable or from a newer version. It has been set aside, not erased."
    )]
    SetAside,
}

/// One kind of thing that is kept.
pub trait Record: Serialize + DeserializeOwned {
    const KIND: &'static str;

    /// Whether it makes sense, beyond having the right shape.
    fn is_sound(&self) -> bool {
        true
    }

    /// What to keep of this and a `new` one for the same id.
    fn merge(self, _new: Self) -> Self {
        self
    }
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    data: T,
}

pub struct Saves<S> {
    store: S,
    /// What the store would not take, so that it lasts at least as long as the tab.
    unsaved: RefCell<Vec<(String, String)>>,
    /// Keys whose data there was no room to copy elsewhere, so it has to stay where it is.
    protected: RefCell<Vec<String>>,
    reported: RefCell<Vec<Trouble>>,
}

impl<S: Store> Saves<S> {
    pub fn new(store: S) -> Self {
        let (unsaved, protected, reported) = Default::default();
        Self { store, unsaved, protected, reported }
    }

    pub fn load<R: Record>(&self, id: &str) -> Option<R> {
        self.load_if(id, |_| true)
    }

    /// A record that cannot be read, or that `is_sound` rejects, is set aside.
    pub fn load_if<R: Record>(&self, id: &str, is_sound: impl Fn(&R) -> bool) -> Option<R> {
        let key = key(R::KIND, id);
        let text = self.read(&key)?;
        let record = decode(&text).filter(is_sound);
        if record.is_none() {
            self.set_aside(&key, &text);
        }
        record
    }

    pub fn save<R: Record>(&self, id: &str, record: &R) {
        // Loading sets aside anything that must not be written over.
        self.load::<R>(id);
        self.write(key(R::KIND, id), encode(record));
    }

    pub fn improve<R: Record>(&self, id: &str, new: R) {
        let merged = match self.load::<R>(id) {
            Some(old) => old.merge(new),
            None => new,
        };
        self.write(key(R::KIND, id), encode(&merged));
    }

    pub fn delete<R: Record>(&self, id: &str) {
        let key = key(R::KIND, id);
        self.unsaved.borrow_mut().retain(|(unsaved, _)| *unsaved != key);
        self.store.remove(&key);
    }

    /// In order.
    pub fn ids<R: Record>(&self) -> Vec<String> {
        let prefix = key(R::KIND, "");
        self.keys().iter().filter_map(|key| key.strip_prefix(&prefix)).map(str::to_owned).collect()
    }

    fn keys(&self) -> Vec<String> {
        let unsaved = self.unsaved.borrow();
        let mut keys = Vec::new();
        for key in self.store.keys().into_iter().chain(unsaved.iter().map(|(key, _)| key.clone())) {
            if let (true, Err(place)) = (key.starts_with(PREFIX), keys.binary_search(&key)) {
                keys.insert(place, key);
            }
        }
        keys
    }

    fn read(&self, key: &str) -> Option<String> {
        let unsaved = self.unsaved.borrow().iter().find(|(unsaved, _)| unsaved == key).cloned();
        unsaved.map(|(_, text)| text).or_else(|| self.store.get(key))
    }

    fn write(&self, key: String, text: String) {
        self.unsaved.borrow_mut().retain(|(unsaved, _)| *unsaved != key);
        if self.protected.borrow().contains(&key) || !self.store.set(&key, &text) {
            self.unsaved.borrow_mut().push((key, text));
            self.report_once(Trouble::CannotSave);
        }
    }

    fn set_aside(&self, key: &str, text: &str) {
        if self.copy_aside(&key[PREFIX.len()..], text) {
            self.store.remove(key);
        } else {
            self.protect(key);
        }
        self.report_once(Trouble::SetAside);
    }

    fn protect(&self, key: &str) {
        if !self.protected.borrow().iter().any(|protected| protected == key) {
            self.protected.borrow_mut().push(key.to_owned());
        }
    }

    /// `name` is a key without its prefix. False if there is no room.
    fn copy_aside(&self, name: &str, text: &str) -> bool {
        self.store.set(&key(SET_ASIDE, &format!("{name}/{:08x}", crc32(text.as_bytes()))), text)
    }

    fn report_once(&self, trouble: Trouble) {
        if !self.reported.borrow().contains(&trouble) {
            self.reported.borrow_mut().push(trouble);
            self.store.report(trouble);
        }
    }
}

fn key(kind: &str, id: &str) -> String {
    format!("{PREFIX}{kind}/{id}")
}

fn encode<R: Record>(record: &R) -> String {
    serde_json::to_string(&Versioned { version: VERSION, data: record })
        .expect("records are plain data")
}

fn decode<R: Record>(text: &str) -> Option<R> {
    let Versioned { version, data } = serde_json::from_str(text).ok()?;
    Some(data).filter(|record: &R| version == VERSION && record.is_sound())
}
