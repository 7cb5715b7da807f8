//! What the page keeps between visits, over any key-value store.
//!
//! Each record has a key and a version of its own, and is read again before every change. So two
//! tabs never write over each other's progress, and one bad record costs only itself.

mod records;

use std::{cell::RefCell, collections::BTreeMap};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub use self::records::{CURRENT, ClassicBest, Draft};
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
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    data: T,
}

pub struct Saves<S> {
    store: S,
    /// What the store would not take, so that it lasts at least as long as the tab.
    unsaved: RefCell<BTreeMap<String, String>>,
    /// Keys whose unreadable data there was no room to set aside, so it has to stay where it is.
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

    fn read(&self, key: &str) -> Option<String> {
        self.unsaved.borrow().get(key).cloned().or_else(|| self.store.get(key))
    }

    fn write(&self, key: String, text: String) {
        if !self.protected.borrow().contains(&key) && self.store.set(&key, &text) {
            self.unsaved.borrow_mut().remove(&key);
        } else {
            self.unsaved.borrow_mut().insert(key, text);
            self.report_once(Trouble::CannotSave);
        }
    }

    fn set_aside(&self, original: &str, text: &str) {
        let id = format!("{}/{:08x}", &original[PREFIX.len()..], crc32(text.as_bytes()));
        if self.store.set(&key(SET_ASIDE, &id), text) {
            self.store.remove(original);
        } else if !self.protected.borrow().iter().any(|key| key == original) {
            self.protected.borrow_mut().push(original.to_owned());
        }
        self.report_once(Trouble::SetAside);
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
    (version == VERSION).then_some(data)
}
