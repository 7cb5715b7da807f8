//! The records of earlier releases, as today's. Nothing else knows their shapes, and `tests/data` has
//! frozen samples of them.

mod games;
mod maps;
mod progress;
mod week;

use std::collections::HashSet;

use super::{Record, Saves, encode, key, original_key};

/// A key, without its prefix, and its text.
type Stored = [String; 2];

/// Records of today, and the old ones that they take the place of, all together.
struct Upgrade {
    /// Empty where nothing in the old ones is needed any more.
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

/// A backup's records. Those that are current or unreadable stay as they are.
pub(super) fn upgraded(mut records: Vec<Stored>) -> Vec<Stored> {
    let upgrades = upgrades(&records);
    let replaced =
        HashSet::<_>::from_iter(upgrades.iter().flat_map(|it| &it.old).map(|[key, _]| key));
    records.retain(|[key, _]| !replaced.contains(key));
    records.extend(upgrades.into_iter().flat_map(|it| it.new));
    records
}

impl Saves {
    /// An old record stays until what replaces it is stored. Doing this again changes nothing, so
    /// neither a full store nor a tab of an earlier release that is still open can lose anything.
    pub(super) fn upgrade_store(&self) {
        let is_old = |key: &String| {
            progress::KINDS.iter().chain(&maps::KINDS).any(|&kind| kind == kind_and_id(key).0)
        };
        let read = |key: String| self.buffer.read(&key).map(|text| [key, text]);
        let records =
            Vec::from_iter(self.buffer.keys("").into_iter().filter(is_old).filter_map(read));
        for Upgrade { new, old } in upgrades(&records) {
            let taken_in = new.iter().filter_map(|[key, text]| self.take_in(key, text));
            let keys = Vec::from_iter(taken_in.map(|(key, _)| key));
            if !keys.is_empty() || !self.is_behind() {
                self.buffer.supersede(&old, &keys);
            }
        }
        self.buffer.flush();
        self.upgrade_days_of_the_week();
    }
}

fn upgrades(records: &[Stored]) -> Vec<Upgrade> {
    progress::upgrades(records).into_iter().chain([maps::upgrade(records)]).collect()
}

/// The first release set aside the records of the second.
fn kind_and_id(key: &str) -> (&str, &str) {
    original_key(key).unwrap_or(key).split_once('/').unwrap_or_default()
}
