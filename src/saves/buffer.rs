//! Passes text in and out of the store. What the store refuses waits here until there is room.

use std::{cell::RefCell, collections::HashMap};

/// Every key in the store has this prefix, because other apps may share the store.
const PREFIX: &str = "snake-labyrinth/";

/// A key-value store, such as the browser's.
pub trait Store {
    fn get(&self, key: &str) -> Option<String>;
    /// Stores the value, or returns false if the store is blocked or full.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// The store, with the writes that wait for room. The buffer's keys leave out the prefix.
pub struct Buffer {
    store: Box<dyn Store>,
    waiting: RefCell<HashMap<String, Write>>,
    holds: RefCell<Vec<Hold>>,
}

#[derive(Clone)]
struct Write {
    text: String,
    /// The text that this write is meant to replace. Any other text there is another tab's work.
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
        let waiting = self.waiting.borrow().get(key).map(|write| write.text.clone());
        waiting.or_else(|| self.stored(key))
    }

    /// Stores the text, or leaves it waiting. No other waiting write is tried, so that many writes
    /// to a full store take no longer than to any other.
    pub fn write(&self, key: String, text: String) {
        let earlier = self.waiting.borrow_mut().remove(&key);
        let replaces = earlier.map_or_else(|| self.stored(&key), |earlier| earlier.replaces);
        self.waiting.borrow_mut().insert(key.clone(), Write { text, replaces });
        self.retry(&key);
    }

    pub fn remove(&self, key: &str) {
        self.waiting.borrow_mut().remove(key);
        self.store.remove(&format!("{PREFIX}{key}"));
    }

    /// Returns the keys that begin with `start`, in order.
    pub fn keys(&self, start: &str) -> Vec<String> {
        let stored = self.store.keys();
        let waiting = self.waiting.borrow();
        let all = stored
            .iter()
            .filter_map(|key| key.strip_prefix(PREFIX))
            .chain(waiting.keys().map(String::as_str));
        let mut keys = Vec::from_iter(all.filter(|key| key.starts_with(start)).map(str::to_owned));
        keys.sort_unstable();
        keys.dedup();
        keys
    }

    pub fn is_waiting(&self, key: &str) -> bool {
        self.waiting.borrow().contains_key(key)
    }

    pub fn has_waiting(&self, key_prefix: &str) -> bool {
        self.count_waiting(|key| key.starts_with(key_prefix)) > 0
    }

    pub fn count_waiting(&self, counts: impl Fn(&str) -> bool) -> usize {
        self.waiting.borrow().keys().filter(|key| counts(key)).count()
    }

    /// Tries again to store one write, if it is still waiting.
    pub fn retry(&self, key: &str) {
        if self.is_waiting(key) && self.may_store(key) {
            self.try_to_store(key);
        }
    }

    /// Returns how many characters of the store a key and its text take.
    pub fn size(&self, key: &str) -> usize {
        self.stored(key).map_or(0, |text| PREFIX.len() + key.len() + text.chars().count())
    }

    /// Returns how many characters the whole store holds, with those of other apps.
    pub fn total_size(&self) -> usize {
        let size = |key: &String| Some(key.len() + self.store.get(key)?.chars().count());
        self.store.keys().iter().filter_map(size).sum()
    }

    /// Keeps the stored text of `key` from being written over until its copy is safe.
    pub fn hold(&self, key: &str, until_stored: &str) {
        let hold = Hold { key: key.to_owned(), until_stored: until_stored.to_owned() };
        if self.has_waiting(until_stored) && !self.holds.borrow().contains(&hold) {
            self.holds.borrow_mut().push(hold);
        }
    }

    /// Removes `old` records for the sake of the writes to `new`. If one of those still has to
    /// wait, the store is put back as it was.
    pub fn supersede(&self, old: &[[String; 2]], new: &[String]) {
        let write_to = |key| Some((key, self.waiting.borrow().get(key)?.clone()));
        let writes = HashMap::<&String, Write>::from_iter(new.iter().filter_map(write_to));
        for [key, _] in old {
            self.remove(key);
        }
        if writes.keys().all(|key| self.may_store(key) && self.try_to_store(key)) {
            return;
        }
        for (key, write) in writes {
            if !self.is_waiting(key) {
                self.remove(key);
                if let Some(text) = &write.replaces {
                    self.write(key.clone(), text.clone());
                }
                self.waiting.borrow_mut().insert(key.clone(), write);
            }
        }
        for [key, text] in old {
            self.write(key.clone(), text.clone());
        }
    }

    /// Removes the waiting writes that another tab has overtaken, and returns their keys and texts.
    pub fn take_overtaken(&self) -> Vec<(String, String)> {
        let mut waiting = self.waiting.borrow_mut();
        waiting
            .extract_if(|key, write| self.is_overtaken(key, write))
            .map(|(key, write)| (key, write.text))
            .collect()
    }

    /// Stores the waiting writes that fit. Those that need the least room go first, so the first
    /// refusal ends a round.
    pub fn flush(&self) {
        let growth = |(key, write): (&String, &Write)| {
            let freed = write.replaces.as_ref().map_or(0, |old| key.len() + old.len());
            ((key.len() + write.text.len()).saturating_sub(freed), key.clone())
        };
        // Storing one write can lift the hold on another.
        loop {
            let mut queue = Vec::from_iter(self.waiting.borrow().iter().map(growth));
            queue.sort_unstable();
            let free = queue.iter().filter(|(_, key)| self.may_store(key));
            if free.take_while(|(_, key)| self.try_to_store(key)).count() == 0 {
                return;
            }
        }
    }

    fn may_store(&self, key: &str) -> bool {
        self.holds.borrow_mut().retain(|hold| self.has_waiting(&hold.until_stored));
        !self.holds.borrow().iter().any(|hold| hold.key == key)
            && !self.is_overtaken(key, &self.waiting.borrow()[key])
    }

    fn try_to_store(&self, key: &str) -> bool {
        let mut waiting = self.waiting.borrow_mut();
        self.store.set(&format!("{PREFIX}{key}"), &waiting[key].text)
            && waiting.remove(key).is_some()
    }

    fn is_overtaken(&self, key: &str, write: &Write) -> bool {
        self.stored(key) != write.replaces
    }

    fn stored(&self, key: &str) -> Option<String> {
        self.store.get(&format!("{PREFIX}{key}"))
    }
}
