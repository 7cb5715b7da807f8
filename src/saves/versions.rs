//! The earlier versions of one of the player's maps, thinned so that they stay small.

use serde::{Deserialize, Serialize};

use super::{OwnMap, Record, compressed::Compressed, room::Spare};
use crate::labyrinth::TrapRule;

const MOST_VERSIONS: usize = 50;
/// The compressed texts of one map's versions take at most this many characters.
const MOST_CHARACTERS: usize = 200_000;

/// The versions of a map, oldest first. The record is filed under the map's id.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Versions(Vec<Version>);

/// The text and the trap rule that a map once had. Times are in milliseconds since 1970.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Version {
    pub text: Compressed,
    pub trap_rule: TrapRule,
    /// When the map came to be like this.
    pub changed_at: u64,
    /// When the map was last played or shared like this.
    pub used_at: Option<u64>,
}

impl Record for Versions {
    const OUTRANKS: &'static [Spare] = &[Spare::Remakeable, Spare::OldVersions];

    fn merge(mut self, new: Self) -> Self {
        for version in new.0 {
            self.add(version);
        }
        self.thin();
        self
    }
}

impl Versions {
    /// Returns a list of one version, to be merged into those that are stored.
    pub fn of(map: &OwnMap, changed_at: u64, used_at: Option<u64>) -> Self {
        let text = Compressed::new(&map.text);
        Self(vec![Version { text, trap_rule: map.trap_rule, changed_at, used_at }])
    }

    pub fn newest_first(&self) -> impl Iterator<Item = &Version> {
        self.0.iter().rev()
    }

    /// Returns only the versions that are never thinned.
    pub(super) fn barest(mut self) -> Self {
        while let Some(index) = self.least_missed() {
            self.0.remove(index);
        }
        self
    }

    /// Adds a version. One that is there already is listed once, at the later of its two times.
    fn add(&mut self, mut new: Version) {
        let is_same = |old: &Version| old.text == new.text && old.trap_rule == new.trap_rule;
        if let Some(index) = self.0.iter().position(is_same) {
            new.used_at = new.used_at.max(self.0[index].used_at);
            if self.0[index].changed_at >= new.changed_at {
                self.0[index].used_at = new.used_at;
                return;
            }
            self.0.remove(index);
        }
        let place = self.0.partition_point(|old| old.changed_at <= new.changed_at);
        self.0.insert(place, new);
    }

    fn thin(&mut self) {
        while self.is_too_large()
            && let Some(index) = self.least_missed()
        {
            self.0.remove(index);
        }
    }

    fn is_too_large(&self) -> bool {
        let characters: usize = self.0.iter().map(|version| version.text.stored_length()).sum();
        self.0.len() > MOST_VERSIONS || characters > MOST_CHARACTERS
    }

    /// Returns the index of the version whose loss leaves the smallest gap for its age, so that
    /// recent versions stay close together and old ones far apart. The oldest goes last. The
    /// newest, and the last one that was played or shared, never go.
    fn least_missed(&self) -> Option<usize> {
        let newest = self.0.len().checked_sub(1)?;
        let last_used = (0..=newest).max_by_key(|&index| self.0[index].used_at);
        let time = |index: usize| self.0[index].changed_at as f64;
        let gap_for_its_age = |index: usize| match index {
            0 => f64::INFINITY,
            _ => (time(index + 1) - time(index - 1)) / (time(newest) - time(index - 1) + 1.0),
        };
        (0..newest)
            .filter(|&index| Some(index) != last_used)
            .min_by(|&one, &other| gap_for_its_age(one).total_cmp(&gap_for_its_age(other)))
    }
}
