//! Text in and out of the store. What the store refuses waits here until there is room.

use std::cell::RefCell;

/// Other apps may share the store.
const PREFIX: &str = "snake-labyrinth/";

/// A key-value store, such as the browser's.
pub trait Store {
    fn get(&self, key: &str) -> Option<String>;
    /// False if the store is blocked or full.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// Its keys are the store's without the prefix.
pub struct Buffer {
    store: Box<dyn Store>,
    waiting: RefCell<Vec<Write>>,
    holds: RefCell<Vec<Hold>>,
}

struct Write {
    key: String,
    text: String,
    /// What it is meant to replace. Anything else in its place is another tab's work.
    replaces: Option<String>,
}

/// The stored text of `key` stays while any key that begins with `until_stored` is waiting.
#[derive(PartialEq)]
struct Hold {
    key: String,
    until_stored: String,
}

impl Buffer {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self { store, waiting: RefCell::default(), holds: RefCell::default() }
    }

    pub fn read(&self, key: &str) -> Option<String> {
        let waiting = self.waiting.borrow();
        let write = waiting.iter().find(|write| write.key == key);
        write.map(|write| write.text.clone()).or_else(|| self.stored(key))
    }

    pub fn write(&self, key: String, text: String) {
        let earlier = self.take_waiting(|write| write.key == key).pop();
        let replaces = earlier.map_or_else(|| self.stored(&key), |earlier| earlier.replaces);
        self.waiting.borrow_mut().push(Write { key, text, replaces });
        self.flush();
    }

    pub fn remove(&self, key: &str) {
        self.take_waiting(|write| write.key == key);
        self.store.remove(&format!("{PREFIX}{key}"));
        self.flush();
    }

    /// In order.
    pub fn keys(&self) -> Vec<String> {
        let stored = self.store.keys();
        let mut keys: Vec<String> =
            stored.iter().filter_map(|key| key.strip_prefix(PREFIX)).map(str::to_owned).collect();
        keys.extend(self.waiting.borrow().iter().map(|write| write.key.clone()));
        keys.sort_unstable();
        keys.dedup();
        keys
    }

    pub fn is_waiting(&self, key: &str) -> bool {
        self.waiting.borrow().iter().any(|write| write.key == key)
    }

    pub fn has_waiting(&self, key_prefix: &str) -> bool {
        self.waiting.borrow().iter().any(|write| write.key.starts_with(key_prefix))
    }

    /// Keeps the stored text of `key` from being written over until its copy is safe.
    pub fn hold(&self, key: &str, until_stored: &str) {
        let hold = Hold { key: key.to_owned(), until_stored: until_stored.to_owned() };
        if self.has_waiting(until_stored) && !self.holds.borrow().contains(&hold) {
            self.holds.borrow_mut().push(hold);
        }
    }

    /// Gives up the keys and texts of the writes that another tab has come in front of.
    pub fn take_overtaken(&self) -> Vec<(String, String)> {
        let overtaken = self.take_waiting(|write| self.is_overtaken(write));
        overtaken.into_iter().map(|write| (write.key, write.text)).collect()
    }

    pub fn flush(&self) {
        // Storing one write can lift the hold on another.
        loop {
            self.holds.borrow_mut().retain(|hold| self.has_waiting(&hold.until_stored));
            if self.take_waiting(|write| self.try_to_store(write)).is_empty() {
                return;
            }
        }
    }

    fn try_to_store(&self, write: &Write) -> bool {
        let is_held = self.holds.borrow().iter().any(|hold| hold.key == write.key);
        !is_held
            && !self.is_overtaken(write)
            && self.store.set(&format!("{PREFIX}{}", write.key), &write.text)
    }

    fn is_overtaken(&self, write: &Write) -> bool {
        self.stored(&write.key) != write.replaces
    }

    fn take_waiting(&self, mut is_taken: impl FnMut(&Write) -> bool) -> Vec<Write> {
        self.waiting.borrow_mut().extract_if(.., |write| is_taken(write)).collect()
    }

    fn stored(&self, key: &str) -> Option<String> {
        self.store.get(&format!("{PREFIX}{key}"))
    }
}
