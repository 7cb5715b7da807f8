//! My maps: the list of maps, the packs that are made of them, and the bin.

use std::{collections::HashMap, rc::Rc};

use super::open_map::relabelled;
use crate::{
    app::{
        Context,
        jobs::{
            Answer, Job,
            task::{self, Task},
        },
        own_maps::{self, change},
        ratings::{self, Rater},
        route_search::Par,
    },
    grid::Grid,
    labyrinth::{Difficulty, Pack, PackError, PackedMap, Puzzle, text, tidy_name},
    saves::{Content, Document, OwnMap, OwnPack, Saves},
};

/// A list shows this many at first, and so many more on request.
const PAGE: usize = 12;

#[derive(Clone, Debug, Default)]
pub struct Shelf {
    /// The latest first.
    pub maps: Vec<Listed>,
    /// The id and the title of each.
    pub packs: Vec<(String, String)>,
    /// The one of them that maps are put in.
    pub pack: Option<ListedPack>,
    pub bin: Vec<Binned>,
    pub shows_bin: bool,
    pub rater: Rater,
    /// For the estimates of difficulty.
    pub modelling: Option<Task>,
    pages: usize,
    chosen_pack: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    pub id: String,
    pub map: Rc<OwnMap>,
    /// `None` if its text is not one good map, or it is neither shown nor in the pack.
    pub packed: Option<PackedMap>,
    pub par: Option<Par>,
    /// Of the careful players from par. `None` until it is known, and where they cannot tell.
    pub shortfall: Option<i32>,
    /// False while it waits for room, and would not outlive the tab.
    pub is_stored: bool,
}

impl Listed {
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.shortfall.map(Difficulty::of_shortfall)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ListedPack {
    pub id: String,
    pub title: String,
    pub maps: Vec<Listed>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Binned {
    pub item: Item,
    pub name: String,
    /// Of a map, while it is shown.
    pub sketch: Option<Rc<Grid>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Map(String),
    Pack(String),
}

#[derive(Clone, Debug)]
pub enum Action {
    Rename(String, String),
    Tip(String, String),
    /// Puts it in the bin, or takes it out.
    Bin(Item, bool),
    /// Of what is in the bin.
    DeleteForGood(Item),
    ShowBin(bool),
    ShowMore,
    NewPack,
    ChoosePack(String),
    Title(String),
    /// Puts a map in the pack, or takes it out. The first one makes the pack.
    Include(String, bool),
    /// Swaps the places of two maps in the pack.
    Swap(String, String),
    /// The easiest first. Those without an estimate come last.
    OrderByDifficulty,
    Rate(task::Action),
    Model(task::Action),
}

impl Shelf {
    pub(super) fn on_pack(id: String) -> Self {
        Self { chosen_pack: Some(id), ..Self::default() }
    }

    /// How many of each list.
    pub fn most_shown(&self) -> usize {
        (self.pages + 1) * PAGE
    }

    pub(super) fn apply(&mut self, action: Action, context: &Context) {
        let relabel = |id: &str, edit: &dyn Fn(&mut OwnMap)| {
            change_stored(id, context, |document: &mut Document<OwnMap>| {
                edit(&mut document.content);
                document.content = relabelled(std::mem::take(&mut document.content));
            })
        };
        match action {
            Action::Rename(id, name) => relabel(&id, &|map| map.name = tidy_name(&name)),
            Action::Tip(id, tip) => relabel(&id, &|map| map.tip = text::without_controls(&tip)),
            Action::Bin(Item::Map(id), is_binned) => {
                change_stored::<OwnMap>(&id, context, |it| it.is_binned = is_binned)
            }
            Action::Bin(Item::Pack(id), is_binned) => {
                change_stored::<OwnPack>(&id, context, |it| it.is_binned = is_binned)
            }
            Action::DeleteForGood(Item::Map(id)) => delete_if_binned::<OwnMap>(&id, context.saves),
            Action::DeleteForGood(Item::Pack(id)) => {
                delete_if_binned::<OwnPack>(&id, context.saves)
            }
            Action::ShowBin(is_shown) => self.shows_bin = is_shown,
            Action::ShowMore => self.pages += 1,
            Action::NewPack
                if self
                    .pack
                    .as_ref()
                    .is_some_and(|pack| pack.title.is_empty() && pack.maps.is_empty()) => {}
            Action::NewPack => self.chosen_pack = Some(own_maps::add(OwnPack::default(), context)),
            Action::ChoosePack(id) => self.chosen_pack = Some(id),
            Action::Title(title) => {
                self.change_pack(context, |pack| pack.title = text::without_controls(&title))
            }
            Action::Include(id, is_included) => self.change_pack(context, |pack| {
                pack.maps.retain(|other| *other != id);
                pack.maps.extend(is_included.then_some(id));
            }),
            Action::Swap(one, other) => self.change_pack(context, |pack| {
                let index = |id| pack.maps.iter().position(|other| *other == id);
                index(one).zip(index(other)).inspect(|&(one, other)| pack.maps.swap(one, other));
            }),
            Action::OrderByDifficulty => {
                let listed = self.pack.iter().flat_map(|pack| &pack.maps);
                let ranks = HashMap::<_, _>::from_iter(
                    listed.filter_map(|it| Some((it.id.clone(), it.shortfall?))),
                );
                self.change_pack(context, |pack| {
                    pack.maps.sort_by_key(|id| ranks.get(id).copied().unwrap_or(i32::MAX))
                })
            }
            Action::Model(action) => {
                let Some(task) = &mut self.modelling else { return };
                task.apply(action);
                if let (Job::Model(puzzles), Some(Answer::Modelled(scores))) =
                    (task.job(), task.answer())
                {
                    let ids = puzzles.iter().map(Puzzle::id);
                    context
                        .memory
                        .modelled_scores
                        .borrow_mut()
                        .extend(ids.zip(scores.iter().copied()));
                }
            }
            Action::Rate(action) => self.rater.apply(action, context.saves),
        }
    }

    pub(super) fn list(&mut self, context: &Context) {
        let (saves, modelled) = (context.saves, context.memory.modelled_scores.borrow());
        let (binned_maps, maps): (Vec<_>, Vec<_>) = own_maps::all::<OwnMap>(saves)
            .into_iter()
            .filter(|it| !it.1.content.is_blank())
            .partition(|it| it.1.is_binned);
        let (binned_packs, packs): (Vec<_>, Vec<_>) =
            own_maps::all::<OwnPack>(saves).into_iter().partition(|it| it.1.is_binned);
        let pack =
            packs.iter().find(|(id, _)| Some(id) == self.chosen_pack.as_ref()).or(packs.first());
        let members = pack.map_or(&[][..], |(_, pack)| &pack.content.maps);

        let list = |(index, (id, document)): (usize, (String, Document<OwnMap>))| {
            let (map, is_shown) = (Rc::new(document.content), index < self.most_shown());
            let known = self
                .maps
                .iter()
                .find(|known| known.id == id && known.map == map)
                .and_then(|known| known.packed.clone());
            let read = || {
                (is_shown || members.contains(&id))
                    .then(|| own_maps::packed(&map, &text::read_all(&map.text)))?
            };
            let packed = known.or_else(read);
            let par = packed.as_ref().map(|map| ratings::standing(&map.puzzle, saves).0);
            let score = packed.as_ref().and_then(|map| *modelled.get(&map.puzzle.id())?);
            let shortfall = par.and_then(Par::score).zip(score).map(|(par, score)| par - score);
            Listed {
                is_stored: !saves.is_waiting::<Document<OwnMap>>(&id),
                id,
                map,
                packed,
                par,
                shortfall,
            }
        };
        self.maps = maps.into_iter().enumerate().map(list).collect();
        self.pack = pack.map(|(id, pack)| ListedPack {
            id: id.clone(),
            title: pack.content.title.clone(),
            maps: members
                .iter()
                .filter_map(|id| self.maps.iter().find(|map| map.id == *id).cloned())
                .collect(),
        });
        self.packs = packs.into_iter().map(|(id, pack)| (id, pack.content.title)).collect();
        let binned_map = |(index, (id, map)): (usize, (String, Document<OwnMap>))| {
            let sketch = (self.shows_bin && index < self.most_shown())
                .then(|| text::read(&map.content.text).sketch);
            Binned { item: Item::Map(id), name: map.content.name, sketch: sketch.flatten() }
        };
        let binned_packs = binned_packs.into_iter().map(|(id, pack)| Binned {
            item: Item::Pack(id),
            name: pack.content.title,
            sketch: None,
        });
        self.bin =
            binned_packs.chain(binned_maps.into_iter().enumerate().map(binned_map)).collect();
        self.shows_bin &= !self.bin.is_empty();
        let unrated = self.maps.iter().find(|map| map.par == Some(Par::Searching));
        self.rater.turn_to(unrated.and_then(|map| map.packed.as_ref()).map(|map| &map.puzzle));
        let puzzles = self.maps.iter().filter_map(|map| Some(&map.packed.as_ref()?.puzzle));
        let untried = puzzles.filter(|puzzle| !modelled.contains_key(&puzzle.id()));
        let untried = Vec::from_iter(untried.take(PAGE).cloned());
        Task::keep_on(&mut self.modelling, (!untried.is_empty()).then_some(Job::Model(untried)));
    }

    /// Whether every map that can have an estimate has one.
    pub fn has_estimates(&self) -> bool {
        self.rater.task().is_none() && self.modelling.is_none()
    }

    fn change_pack(&mut self, context: &Context, edit: impl FnOnce(&mut OwnPack)) {
        let id = self
            .pack
            .as_ref()
            .map_or_else(|| own_maps::add(OwnPack::default(), context), |pack| pack.id.clone());
        change(&id, context, |document| edit(&mut document.content));
        self.chosen_pack = Some(id);
    }
}

impl ListedPack {
    /// Of those of its maps that are good ones.
    pub fn to_pack(&self) -> Result<Pack, PackError> {
        Pack::new(&self.title, self.maps.iter().filter_map(|map| map.packed.clone()).collect())
    }
}

/// Another tab may have deleted it.
fn change_stored<T: Content>(id: &str, context: &Context, edit: impl FnOnce(&mut Document<T>)) {
    if context.saves.load::<Document<T>>(id).is_some() {
        change(id, context, edit);
    }
}

fn delete_if_binned<T: Content>(id: &str, saves: &Saves) {
    if saves.load::<Document<T>>(id).is_some_and(|document| document.is_binned) {
        saves.delete::<Document<T>>(id);
    }
}
