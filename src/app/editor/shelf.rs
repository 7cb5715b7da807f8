//! My maps: keep the draft under a name, delete a map, bring one back.

use crate::saves::{Filed, OwnMap, Saves};

#[derive(Clone, Debug, Default)]
pub struct Shelf {
    /// As typed, for the next map to be kept.
    pub name: String,
    pub entries: Vec<Filed>,
    /// The maps deleted or replaced since the editor was opened, the latest last.
    pub removed: Vec<(String, OwnMap)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Name(String),
    Keep,
    Delete(String),
    BringBack(String, OwnMap),
}

impl Shelf {
    pub fn can_keep(&self, text: &str) -> bool {
        !self.name.trim().is_empty() && !text.trim().is_empty()
    }

    /// Whether keeping would replace a map that the player can see listed.
    pub fn would_replace(&self) -> bool {
        self.entries.iter().any(|entry| entry.name == self.name.trim())
    }

    pub(super) fn apply(&mut self, action: Action, draft: &OwnMap, saves: &Saves) {
        match action {
            Action::Name(name) => self.name = name,
            Action::Keep if !self.can_keep(&draft.text) => {}
            Action::Keep => {
                let replaces = self.would_replace();
                let name = std::mem::take(&mut self.name).trim().to_owned();
                if replaces {
                    let old = saves.load(&name).filter(|old| old != draft);
                    self.removed.extend(old.map(|old| (name.clone(), old)));
                    saves.save(&name, draft);
                } else {
                    saves.keep_beside(&name, draft);
                }
            }
            Action::Delete(name) => {
                self.removed.extend(saves.load(&name).map(|old| (name.clone(), old)));
                saves.delete::<OwnMap>(&name);
            }
            Action::BringBack(name, map) => {
                saves.keep_beside(&name, &map);
                self.removed.retain(|removed| (&removed.0, &removed.1) != (&name, &map));
            }
        }
    }

    pub(super) fn list(&mut self, saves: &Saves) {
        self.entries = saves.ids::<OwnMap>().into_iter().map(|name| saves.filed(name)).collect();
    }
}
