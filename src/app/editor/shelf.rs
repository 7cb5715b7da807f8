//! My maps: keep, name and order them, and choose some for a pack.

use std::rc::Rc;

use super::Document;
use crate::{
    app::{
        ratings::{self, Rater},
        search::Par,
        task,
    },
    labyrinth::{Pack, PackError, PackedMap, Puzzle, text},
    saves::{CURRENT, OwnMap, Record, Saves, ShelfPlace, Shelving},
};

#[derive(Clone, Debug, Default)]
pub struct Shelf {
    /// As typed, for the next map to be kept.
    pub name: String,
    /// The pack's.
    pub title: String,
    pub entries: Vec<Entry>,
    /// The maps deleted or replaced since the editor was opened, the latest last.
    pub removed: Vec<(String, OwnMap)>,
    pub rater: Rater,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub place: ShelfPlace,
    pub map: Rc<OwnMap>,
    /// `None` if its text is not one good map.
    pub puzzle: Option<Puzzle>,
    pub par: Option<Par>,
    /// False while it waits for room, and would not outlive the tab.
    pub is_stored: bool,
}

#[derive(Clone, Debug)]
pub enum Action {
    Name(String),
    Keep,
    /// Keeps the draft in place of the map that it began as.
    SaveChanges,
    Delete(String),
    BringBack(String, OwnMap),
    Rename {
        old: String,
        new: String,
    },
    /// Swaps the places of two maps.
    Swap(String, String),
    Choose(String, bool),
    Tip(String, String),
    Title(String),
    Rate(task::Action),
}

/// There is no room to store a map under its new name.
pub struct NotRenamed;

impl Shelf {
    pub fn can_keep(&self, text: &str) -> bool {
        !self.name.trim().is_empty() && !text.trim().is_empty()
    }

    /// Whether keeping would replace a map that the player can see listed.
    pub fn would_replace(&self) -> bool {
        self.entry(self.name.trim()).is_some()
    }

    pub fn entry(&self, name: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.place.name == name)
    }

    /// Of the chosen maps that are good ones.
    pub fn pack(&self) -> Result<Pack, PackError> {
        let chosen = self.entries.iter().filter(|entry| entry.place.is_chosen);
        let packed = |Entry { place, puzzle, .. }: &Entry| {
            Some(PackedMap::new(&place.name, &place.tip, puzzle.clone()?))
        };
        Pack::new(&self.title, chosen.filter_map(packed).collect())
    }

    pub(super) fn apply(
        &mut self,
        action: Action,
        document: &mut Document,
        saves: &Saves,
    ) -> Result<(), NotRenamed> {
        let (draft, mut shelving) = (document.draft().map, shelving(saves));
        let index = |name: &str| shelving.places.iter().position(|place| place.name == name);
        match action {
            Action::Name(name) => self.name = name,
            Action::Keep if !self.can_keep(&draft.text) => {}
            Action::Keep => {
                let replaces = self.would_replace();
                let mut name = std::mem::take(&mut self.name).trim().to_owned();
                if replaces {
                    self.replace(&name, &draft, saves);
                } else {
                    name = saves.keep_beside(&name, &draft).0;
                }
                document.set_origin(&name);
                let tip = document.contents().only().and_then(|entry| entry.tip.clone());
                place(&name, tip, false, saves);
            }
            Action::SaveChanges => {
                let name = document.origin().filter(|_| !draft.is_blank());
                name.into_iter().for_each(|name| self.replace(name, &draft, saves));
            }
            Action::Delete(name) => {
                self.removed.extend(saves.load(&name).map(|old| (name.clone(), old)));
                saves.delete::<OwnMap>(&name);
            }
            Action::BringBack(name, map) => {
                saves.keep_beside(&name, &map);
                self.removed.retain(|removed| (&removed.0, &removed.1) != (&name, &map));
            }
            Action::Rename { old, new } if new.trim().is_empty() || new.trim() == old => {}
            Action::Rename { old, new } => {
                let new = saves.rename_map(&old, new.trim()).ok_or(NotRenamed)?;
                document.follow_rename(&old, &new);
                if new != old {
                    shelving.places.retain(|place| place.name != new);
                }
                change_place(shelving, &old, |place| place.name = new, saves);
            }
            Action::Swap(one, other) => {
                if let Some((one, other)) = index(&one).zip(index(&other)) {
                    shelving.places.swap(one, other);
                    saves.save(CURRENT, &shelving);
                }
            }
            Action::Choose(name, is_chosen) => {
                change_place(shelving, &name, |place| place.is_chosen = is_chosen, saves)
            }
            Action::Tip(name, tip) => change_place(shelving, &name, |place| place.tip = tip, saves),
            Action::Title(title) => saves.save(CURRENT, &Shelving { title, ..shelving }),
            Action::Rate(action) => self.rater.apply(action, saves),
        }
        Ok(())
    }

    pub(super) fn list(&mut self, saves: &Saves) {
        let Shelving { title, places } = shelving(saves);
        let read = |place: ShelfPlace| {
            let map = Rc::new(saves.load::<OwnMap>(&place.name)?);
            let puzzle = match self.entry(&place.name).filter(|known| known.map == map) {
                Some(known) => known.puzzle.clone(),
                None => text::read(&map.text).map.map(|good| Puzzle::new(good, map.trap_rule)),
            };
            let par = puzzle.as_ref().map(|puzzle| ratings::par(puzzle, saves));
            Some(Entry {
                is_stored: !saves.is_waiting::<OwnMap>(&place.name),
                place,
                map,
                puzzle,
                par,
            })
        };
        (self.entries, self.title) = (places.into_iter().filter_map(read).collect(), title);
        let unrated = self.entries.iter().find(|entry| entry.par == Some(Par::Searching));
        self.rater.turn_to(unrated.and_then(|entry| entry.puzzle.as_ref()));
    }

    fn replace(&mut self, name: &str, map: &OwnMap, saves: &Saves) {
        let old = saves.load(name).filter(|old| old != map);
        self.removed.extend(old.map(|old| (name.to_owned(), old)));
        saves.save(name, map);
    }
}

/// Adds a pack's maps, chosen and in its order, and takes its title if the shelf has none.
pub(super) fn add_pack(pack: &Pack, saves: &Saves) {
    for (number, PackedMap { name, tip, puzzle, .. }) in (1..).zip(pack.maps()) {
        let name = if name.is_empty() { number.to_string() } else { name.clone() };
        let map = OwnMap { text: puzzle.map.to_string(), trap_rule: puzzle.trap_rule };
        place(&saves.keep_beside(&name, &map).0, Some(tip.clone()), true, saves);
    }
    saves.improve(CURRENT, Shelving { title: pack.title().to_owned(), places: Vec::new() });
}

pub(super) fn tip_of(name: &str, saves: &Saves) -> Option<String> {
    let places = saves.load::<Shelving>(CURRENT)?.places;
    places.into_iter().find(|place| place.name == name).map(|place| place.tip)
}

/// With a place for every map. That of a deleted one stays, for if it is brought back.
fn shelving(saves: &Saves) -> Shelving {
    let unplaced =
        saves.ids::<OwnMap>().into_iter().map(|name| ShelfPlace { name, ..ShelfPlace::default() });
    let saved: Shelving = saves.load(CURRENT).unwrap_or_default();
    saved.merge(Shelving { title: String::new(), places: unplaced.collect() })
}

/// A map that has no place yet goes last.
fn place(name: &str, tip: Option<String>, is_chosen: bool, saves: &Saves) {
    let mut shelving = shelving(saves);
    let saved: Shelving = saves.load(CURRENT).unwrap_or_default();
    if saved.places.iter().all(|place| place.name != name) {
        shelving.places.retain(|place| place.name != name);
        shelving.places.push(ShelfPlace {
            name: name.to_owned(),
            tip: tip.unwrap_or_default(),
            is_chosen,
        });
        saves.save(CURRENT, &shelving);
    }
}

fn change_place(
    mut shelving: Shelving,
    name: &str,
    change: impl FnOnce(&mut ShelfPlace),
    saves: &Saves,
) {
    if let Some(place) = shelving.places.iter_mut().find(|place| place.name == name) {
        change(place);
        saves.save(CURRENT, &shelving);
    }
}
