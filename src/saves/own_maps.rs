//! The player's maps, none of which is ever replaced without being asked.

use super::{CURRENT, Draft, OwnMap, Record, Saves, Store, key};

impl<S: Store> Saves<S> {
    /// Files `map` under `name`, or under a numbered variant if that is taken. Returns the name,
    /// or `None` if this very map is already kept.
    pub fn keep_beside(&self, name: &str, map: &OwnMap) -> Option<String> {
        let names = self.ids::<OwnMap>();
        if names.iter().any(|name| self.load::<OwnMap>(name).as_ref() == Some(map)) {
            return None;
        }
        let variants = (2..).map(|number| format!("{name} {number}"));
        let free =
            [name.to_owned()].into_iter().chain(variants).find(|name| !names.contains(name))?;
        self.save(&free, map);
        Some(free)
    }

    /// Puts `map` in the editor. Returns the name under which unsaved work there was kept, if any.
    pub fn replace_draft(&self, map: OwnMap) -> Option<String> {
        let old = self.load::<Draft>(CURRENT).filter(|old| old.is_edited && old.map != map);
        let old = old.filter(|old| !old.map.text.trim().is_empty());
        let kept_as = old.and_then(|old| self.keep_beside("Earlier draft", &old.map));
        if kept_as.as_ref().is_some_and(|name| self.store.get(&key(OwnMap::KIND, name)).is_none()) {
            // There was no room for the copy, so the stored draft is the only one that will last.
            self.protect(&key(Draft::KIND, CURRENT));
        }
        self.save(CURRENT, &Draft { map, is_edited: false });
        kept_as
    }
}
