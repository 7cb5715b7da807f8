//! A store that several tabs can share, and that can fill up.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use snake_labyrinth::saves::{Saves, Store};

#[derive(Clone, Default)]
pub struct Memory {
    pub items: Rc<RefCell<BTreeMap<String, String>>>,
    pub writes_tried: Rc<Cell<usize>>,
    quota: Rc<Cell<Option<usize>>>,
}

impl Memory {
    /// As a newly loaded page sees it.
    pub fn saves(&self) -> Saves {
        Saves::new(self.clone())
    }

    /// Puts a backup's records in the store exactly as the release that wrote them had them.
    pub fn restore(&self, backup: &str) {
        let backup: serde_json::Value = serde_json::from_str(backup).unwrap();
        for record in backup["records"].as_array().unwrap() {
            let [key, text] = [0, 1].map(|field| record[field].as_str().unwrap());
            self.set(&format!("snake-labyrinth/{key}"), text);
        }
    }

    /// Leaves room for this many more bytes, or for any number.
    pub fn leave_room(&self, bytes: Option<usize>) {
        self.quota.set(bytes.map(|bytes| self.used() + bytes));
    }

    pub fn used(&self) -> usize {
        self.items.borrow().iter().map(|(key, value)| key.len() + value.len()).sum()
    }
}

impl Store for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        let freed = self.get(key).map_or(0, |old| key.len() + old.len());
        let needed = || self.used() - freed + key.len() + value.len();
        let fits = self.quota.get().is_none_or(|quota| needed() <= quota);
        self.writes_tried.update(|count| count + 1);
        if fits {
            self.items.borrow_mut().insert(key.into(), value.into());
        }
        fits
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }
}
