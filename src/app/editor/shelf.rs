//! My maps: keep, name and order them, and choose some for a pack.

use std::rc::Rc;

use super::Document;
use crate::{
    app::{
        jobs::task,
        ratings::{self, Rater},
        route_search::Par,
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
    pub entries: Vec<ShelvedMap>,
    /// The maps deleted or replaced in this tab, the latest last.
    pub removed: Vec<Removed>,
    pub rater: Rater,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ShelvedMap {
    pub place: ShelfPlace,
    pub map: Rc<OwnMap>,
    /// `None` if its text is not one good map.
    pub puzzle: Option<Puzzle>,
    pub par: Option<Par>,
    /// False while it waits for room, and would not outlive the tab.
    pub is_stored: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Removed {
    pub place: ShelfPlace,
    /// Where it stood on the shelf.
    pub index: usize,
    pub map: OwnMap,
}

#[derive(Clone, Debug)]
pub enum Action {
    Name(String),
    Keep,
    /// Keeps the draft in place of the map that it began as.
    SaveChanges,
    Delete(String),
    BringBack(Removed),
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

    pub fn entry(&self, name: &str) -> Option<&ShelvedMap> {
        self.entries.iter().find(|entry| entry.place.name == name)
    }

    /// Of the chosen maps that are good ones.
    pub fn pack(&self) -> Result<Pack, PackError> {
        let chosen = self.entries.iter().filter(|entry| entry.place.is_chosen);
        let packed = |ShelvedMap { place, puzzle, .. }: &ShelvedMap| {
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
                let name = std::mem::take(&mut self.name).trim().to_owned();
                if replaces {
                    self.replace(&name, &draft, saves);
                    document.set_origin(Some(&name));
                } else {
                    let (name, _) = saves.keep_beside(&name, &draft);
                    document.set_origin(Some(&name));
                    let tip = tip_in(&draft).unwrap_or_default();
                    put(ShelfPlace { name, tip, is_chosen: false }, usize::MAX, saves);
                }
            }
            Action::SaveChanges => {
                if let Some(name) = document.origin()
                    && !draft.is_blank()
                {
                    self.replace(name, &draft, saves);
                }
            }
            Action::Delete(name) => {
                self.remember(&name, saves);
                saves.delete::<OwnMap>(&name);
                saves.save(CURRENT, &self::shelving(saves));
            }
            Action::BringBack(removed) => {
                self.removed.retain(|other| *other != removed);
                let (name, _) = saves.keep_beside(&removed.place.name, &removed.map);
                put(ShelfPlace { name, ..removed.place }, removed.index, saves);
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
            let par = puzzle.as_ref().map(|puzzle| ratings::standing(puzzle, saves).0);
            Some(ShelvedMap {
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
        let old = saves.load::<OwnMap>(name);
        if old.as_ref() != Some(map) {
            self.remember(name, saves);
            saves.save(name, map);
        }
        if let Some(tip) =
            tip_in(map).filter(|tip| Some(tip) != old.as_ref().and_then(tip_in).as_ref())
        {
            change_place(shelving(saves), name, |place| place.tip = tip, saves);
        }
    }

    fn remember(&mut self, name: &str, saves: &Saves) {
        let place =
            shelving(saves).places.into_iter().enumerate().find(|(_, place)| place.name == name);
        let removed = place.zip(saves.load(name));
        self.removed.extend(removed.map(|((index, place), map)| Removed { place, index, map }));
    }
}

/// Adds a pack's maps, chosen and in its order, and takes its title if the shelf has none.
pub(super) fn add_pack(pack: &Pack, saves: &Saves) {
    for (number, PackedMap { name, tip, puzzle, .. }) in (1..).zip(pack.maps()) {
        let name = if name.is_empty() { number.to_string() } else { name.clone() };
        let map = OwnMap { text: puzzle.map.to_string(), trap_rule: puzzle.trap_rule };
        let (name, _) = saves.keep_beside(&name, &map);
        put(ShelfPlace { name, tip: tip.clone(), is_chosen: true }, usize::MAX, saves);
    }
    saves.improve(CURRENT, Shelving { title: pack.title().to_owned(), places: Vec::new() });
}

pub(super) fn tip_of(name: &str, saves: &Saves) -> Option<String> {
    let places = saves.load::<Shelving>(CURRENT)?.places;
    places.into_iter().find(|place| place.name == name).map(|place| place.tip)
}

fn tip_in(map: &OwnMap) -> Option<String> {
    text::read_all(&map.text).only()?.tip.clone()
}

/// With a place for every map, and for nothing else.
fn shelving(saves: &Saves) -> Shelving {
    let names = saves.ids::<OwnMap>();
    let mut saved: Shelving = saves.load(CURRENT).unwrap_or_default();
    saved.places.retain(|place| names.contains(&place.name));
    let places = names.into_iter().map(|name| ShelfPlace { name, ..ShelfPlace::default() });
    saved.merge(Shelving { title: String::new(), places: places.collect() })
}

/// At `index`, or else last.
fn put(place: ShelfPlace, index: usize, saves: &Saves) {
    let mut shelving = shelving(saves);
    shelving.places.retain(|other| other.name != place.name);
    shelving.places.insert(index.min(shelving.places.len()), place);
    saves.save(CURRENT, &shelving);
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
