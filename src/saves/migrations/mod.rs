//! Turns the records of earlier releases into today's. No other module knows their shapes, and
//! `tests/data` has frozen samples of them.
//!
//! `progress` and `games` upgrade what the first two releases kept of playing, and `maps` their
//! maps. `logs` upgrades the third release's logs. `week` moves daily mazes that have changed.

mod games;
mod logs;
mod maps;
mod progress;
mod week;

use std::collections::HashSet;

use super::{Content, OwnMap, Record, Saves, encode, key, original_key};

/// A key, without its prefix, and its text.
type Stored = [String; 2];

/// Some old records, and the new ones that replace them all at once.
struct Upgrade {
    /// This list is empty if nothing in the old records is needed any more.
    new: Vec<Stored>,
    old: Vec<Stored>,
}

impl Upgrade {
    fn to<R: Record>(id: &str, record: &R, old: Vec<Stored>) -> Self {
        Self { new: vec![stored(id, record)], old }
    }
}

fn stored<R: Record>(id: &str, record: &R) -> Stored {
    [key::<R>(id), encode(record)]
}

/// Upgrades a backup's records. Those that are current or unreadable stay as they are.
pub(super) fn upgraded(mut records: Vec<Stored>) -> Vec<Stored> {
    let upgrades = upgrades(&records);
    let replaced = HashSet::<_>::from_iter(
        upgrades.iter().flat_map(|upgrade| &upgrade.old).map(|[key, _]| key),
    );
    records.retain(|[key, _]| !replaced.contains(key));
    records.extend(upgrades.into_iter().flat_map(|upgrade| upgrade.new));
    records
}

impl Saves {
    /// Upgrades the stored records. An old record stays until its replacement is stored. Upgrading
    /// again changes nothing, so neither a full store nor an open tab of an earlier release can
    /// lose anything.
    pub(super) fn upgrade_store(&self) {
        let records = self.old_records();
        for Upgrade { new, old } in upgrades(&records) {
            let taken_in = new.iter().filter_map(|[key, text]| self.take_in(key, text));
            let keys = Vec::from_iter(taken_in.map(|(key, _)| key));
            if !keys.is_empty() || !self.is_behind() {
                self.buffer.supersede(&old, &keys);
            }
        }
        self.buffer.flush();
        self.make_room_for_all();
        self.upgrade_days_of_the_week();
    }

    /// A full store may still hold a map in its old form, which would bring a deleted map back.
    /// Removes that form of the record with this key, and returns whether there was one.
    pub(super) fn remove_old_form(&self, key: &str) -> bool {
        if !key.starts_with(OwnMap::DOCUMENT_KIND) {
            return false;
        }
        let old_keys = maps::old_keys_of(key, &self.old_records());
        for old_key in &old_keys {
            self.buffer.remove(old_key);
        }
        !old_keys.is_empty()
    }

    fn old_records(&self) -> Vec<Stored> {
        let is_old = |key: &String| {
            let kind = kind_and_id(key).0;
            kind == logs::KIND || progress::KINDS.contains(&kind) || maps::KINDS.contains(&kind)
        };
        let read = |key: String| self.buffer.read(&key).map(|text| [key, text]);
        self.buffer.keys("").into_iter().filter(is_old).filter_map(read).collect()
    }
}

fn upgrades(records: &[Stored]) -> Vec<Upgrade> {
    let mut upgrades = progress::upgrades(records);
    upgrades.extend(records.iter().filter_map(logs::upgrade));
    upgrades.push(maps::upgrade(records));
    upgrades
}

/// Splits a key into its kind and its id. A key that was set aside counts as the original, because
/// the first release set aside the records of the second.
fn kind_and_id(key: &str) -> (&str, &str) {
    original_key(key).unwrap_or(key).split_once('/').unwrap_or_default()
}
