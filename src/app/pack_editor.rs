//! On this screen the player makes packs of their maps.

use std::collections::HashMap;

use super::{
    Context, Screen, address, map_list,
    map_list::{Listed, MapList},
    own_maps,
    own_maps::{labels, versions},
};
use crate::{
    formats::{Pack, PackError, text},
    saves::{CURRENT, Document, OpenPack, OwnMap, OwnPack},
};

#[derive(Clone, Debug, Default)]
pub struct PackEditor {
    /// The id of the open pack. There is none until the player's first pack has a title or a map.
    pub id: Option<String>,
    pub title: String,
    /// The maps of the open pack, in its order.
    pub members: Vec<Listed>,
    /// The id and the title of each of the player's packs.
    pub packs: Vec<(String, String)>,
    pub list: MapList,
}

#[derive(Clone, Debug)]
pub enum Action {
    /// Opens the pack with this id, or else the one that was last worked on.
    Open(Option<String>),
    NewPack,
    /// Puts the open pack in the bin.
    Delete,
    SetTitle(String),
    /// Gives the map with this id a tip.
    SetTip(String, String),
    /// Puts a map in the pack, or takes it out.
    Include(String, bool),
    /// Swaps the places of two maps.
    Swap(String, String),
    /// Puts the easiest maps first, and those without an estimate last.
    OrderByDifficulty,
    /// The pack is being tried, downloaded or sent.
    NoteUsed,
    List(map_list::Action),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The pack that was open is now in the bin.
    Binned,
}

impl PackEditor {
    pub fn open(id: Option<String>, context: &Context) -> Self {
        let mut editor = Self::default();
        editor.apply(Action::Open(id), context);
        editor
    }

    pub fn href(&self) -> String {
        address::packs(self.id.as_deref())
    }

    /// Returns the pack that the good maps among the members make.
    pub fn pack(&self) -> Result<Pack, PackError> {
        Pack::new(&self.title, self.members.iter().filter_map(Listed::packed).cloned().collect())
    }

    pub fn includes(&self, id: &str) -> bool {
        self.members.iter().any(|member| member.id == id)
    }

    fn change(&mut self, context: &Context, edit: impl FnOnce(&mut OwnPack)) {
        let id = self.id.get_or_insert_with(|| own_maps::add(OwnPack::default(), context));
        own_maps::change(id, context, |document| edit(&mut document.content));
    }

    fn order_by_difficulty(&mut self, context: &Context) {
        let shortfall = |member: &Listed| Some((member.id.clone(), member.shortfall?));
        let shortfalls = HashMap::<_, _>::from_iter(self.members.iter().filter_map(shortfall));
        self.change(context, |pack| {
            pack.maps.sort_by_key(|id| shortfalls.get(id).copied().unwrap_or(i32::MAX))
        });
    }

    /// Reads the packs and the maps afresh. If the open pack has gone, the latest takes its place.
    fn update(&mut self, context: &Context) {
        let packs = Vec::from_iter(own_maps::listed::<OwnPack>(context.saves));
        let open = packs.iter().find(|(id, _)| Some(id) == self.id.as_ref()).or(packs.first());
        self.id = open.map(|(id, _)| id.clone());
        let OwnPack { title, maps } = open.map(|(_, pack)| pack.clone()).unwrap_or_default();
        self.list.update(&maps, context);
        let listed = |id: &String| self.list.maps.iter().find(|map| map.id == *id).cloned();
        self.members = maps.iter().filter_map(listed).collect();
        self.title = title;
        self.packs = packs.into_iter().map(|(id, pack)| (id, pack.title)).collect();
    }
}

impl Screen for PackEditor {
    type Action = Action;
    type Event = Event;

    fn apply(&mut self, action: Action, context: &Context) -> Vec<Event> {
        let id_before = self.id.clone();
        let mut events = Vec::new();
        match action {
            Action::Open(id) => {
                self.id = id.or_else(|| context.saves.load(CURRENT).map(|OpenPack { id }| id));
            }
            Action::NewPack if self.title.is_empty() && self.members.is_empty() => {}
            Action::NewPack => self.id = Some(own_maps::add(OwnPack::default(), context)),
            Action::Delete => {
                if let Some(id) = &self.id {
                    own_maps::change::<OwnPack>(id, context, |pack| pack.is_binned = true);
                    events.push(Event::Binned);
                }
            }
            Action::SetTitle(title) => {
                self.change(context, |pack| pack.title = text::without_controls(&title));
            }
            Action::SetTip(id, tip) => {
                if let Some(Document { content, .. }) = context.saves.load(&id) {
                    let map = OwnMap { tip: text::without_controls(&tip), ..content };
                    own_maps::save(&id, labels::relabelled(map), context);
                }
            }
            Action::Include(id, is_included) => self.change(context, |pack| {
                pack.maps.retain(|other| *other != id);
                pack.maps.extend(is_included.then_some(id));
            }),
            Action::Swap(one, other) => self.change(context, |pack| {
                let index = |id: &String| pack.maps.iter().position(|member| member == id);
                if let (Some(one), Some(other)) = (index(&one), index(&other)) {
                    pack.maps.swap(one, other);
                }
            }),
            Action::OrderByDifficulty => self.order_by_difficulty(context),
            Action::NoteUsed => {
                for member in self.members.iter().filter(|member| member.packed().is_some()) {
                    versions::note_used(&member.id, context);
                }
            }
            Action::List(action) => self.list.apply(action, context),
        }
        self.update(context);
        if let Some(id) = self.id.clone().filter(|_| self.id != id_before) {
            context.saves.save(CURRENT, &OpenPack { id });
        }
        events
    }

    fn refresh(&mut self, context: &Context) -> Vec<Event> {
        self.update(context);
        Vec::new()
    }
}
