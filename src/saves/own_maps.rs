//! The player's maps, none of which is ever replaced without being asked.

use super::{CURRENT, Draft, OwnMap, Saves, key};

/// What to call a draft that is filed among the maps without having been named. They are
/// asked each time, because the language can change.
#[derive(Clone, Debug)]
pub struct DraftNames {
    pub earlier: fn() -> String,
    pub imported: fn() -> String,
}

/// Where a map is among the player's own.
#[derive(Clone, Debug, PartialEq)]
pub struct Filed {
    pub name: String,
    /// False while it waits for room, and would not outlive the tab.
    pub is_stored: bool,
}

impl Saves {
    /// Files `map` under `name`, or under a numbered variant if another map has that. Returns the
    /// name, and whether the map is new there.
    pub fn keep_beside(&self, name: &str, map: &OwnMap) -> (String, bool) {
        let mut variant = name.to_owned();
        let mut number = 1;
        while self.load::<OwnMap>(&variant).is_some_and(|other| other != *map) {
            number += 1;
            variant = format!("{name} {number}");
        }
        let is_new = self.improve(&variant, map.clone());
        (variant, is_new)
    }

    /// The name that it gets, which is a numbered variant if another map has `new`. `None` if there is
    /// no such map, or no room to store it under another name before the old one goes.
    pub fn rename_map(&self, old: &str, new: &str) -> Option<String> {
        let (name, is_new) = self.keep_beside(new, &self.load(old)?);
        let is_at_risk = self.is_waiting::<OwnMap>(&name) && !self.is_waiting::<OwnMap>(old);
        if is_at_risk && is_new {
            self.delete::<OwnMap>(&name);
        } else if !is_at_risk && name != old {
            self.delete::<OwnMap>(old);
        }
        (!is_at_risk).then_some(name)
    }

    /// Makes sure that the work in `draft` is among the maps, before the draft is written over.
    /// Says where, if that took a new name.
    pub fn file_away(&self, draft: &Draft) -> Option<Filed> {
        let name =
            draft.has_work().then(|| self.file_as(&(self.draft_names.earlier)(), &draft.map))??;
        Some(self.filed(name))
    }

    pub fn filed(&self, name: String) -> Filed {
        Filed { is_stored: !self.is_waiting::<OwnMap>(&name), name }
    }

    pub fn name_of(&self, map: &OwnMap) -> Option<String> {
        self.ids::<OwnMap>().into_iter().find(|name| self.load(name).as_ref() == Some(map))
    }

    /// Whether closing the tab would lose a map, because there was no room for it.
    pub fn has_waiting_maps(&self) -> bool {
        self.buffer.has_waiting(&key::<OwnMap>(""))
            || self.is_waiting::<Draft>(CURRENT)
                && self.load::<Draft>(CURRENT).is_some_and(|draft| draft.has_work())
    }

    pub(super) fn file_as(&self, name: &str, map: &OwnMap) -> Option<String> {
        let new_name = self.name_of(map).is_none().then(|| self.keep_beside(name, map).0);
        // If there is no room for the copy, the stored draft is the only one that will last.
        self.buffer.hold(&key::<Draft>(CURRENT), &key::<OwnMap>(""));
        new_name
    }
}
