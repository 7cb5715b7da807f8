//! The shelf is the dialog called My maps, which holds the list of maps and the bin.

use std::sync::Arc;

use crate::{
    app::{
        Context, map_list,
        map_list::{MapList, Summary},
        own_maps, storage,
    },
    grid::Grid,
    saves::{Content, Document, OwnMap, OwnPack, Saves},
};

#[derive(Clone, Debug, Default)]
pub struct Shelf {
    pub list: MapList,
    pub bin: Vec<Binned>,
    pub shows_bin: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Binned {
    pub item: Item,
    pub name: String,
    /// The map has a picture only while it is shown.
    pub sketch: Option<Arc<Grid>>,
}

/// An item is a map or a pack, named by its id.
#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Map(String),
    Pack(String),
}

#[derive(Clone, Debug)]
pub enum Action {
    /// Puts an item in the bin, or takes it out.
    Bin(Item, bool),
    /// Deletes an item that is in the bin.
    DeleteForGood(Item),
    ShowBin(bool),
    List(map_list::Action),
}

impl Shelf {
    pub(super) fn apply(&mut self, action: Action, context: &Context) {
        let saves = context.saves;
        match action {
            Action::Bin(Item::Map(id), is_binned) => {
                own_maps::change::<OwnMap>(&id, context, |map| map.is_binned = is_binned)
            }
            Action::Bin(Item::Pack(id), is_binned) => {
                own_maps::change::<OwnPack>(&id, context, |pack| pack.is_binned = is_binned)
            }
            Action::DeleteForGood(Item::Map(id)) if is_binned::<OwnMap>(&id, saves) => {
                storage::delete_map(&id, context)
            }
            Action::DeleteForGood(Item::Pack(id)) if is_binned::<OwnPack>(&id, saves) => {
                saves.delete::<Document<OwnPack>>(&id)
            }
            // Another tab has taken the item out of the bin.
            Action::DeleteForGood(_) => {}
            Action::ShowBin(is_shown) => self.shows_bin = is_shown,
            Action::List(action) => self.list.apply(action, context),
        }
    }

    pub(super) fn update(&mut self, context: &Context) {
        self.list.update(&[], context);
        let packs = binned::<OwnPack>(context.saves).map(|(id, pack)| Binned {
            item: Item::Pack(id),
            name: pack.title,
            sketch: None,
        });
        let maps = binned::<OwnMap>(context.saves).enumerate().map(|(index, (id, map))| {
            let is_shown = self.shows_bin && index < self.list.most_shown();
            let sketch = if is_shown { Summary::of(&map).sketch } else { None };
            Binned { item: Item::Map(id), name: map.name, sketch }
        });
        self.bin = packs.chain(maps).collect();
        self.shows_bin &= !self.bin.is_empty();
    }
}

fn binned<T: Content>(saves: &Saves) -> impl Iterator<Item = (String, T)> {
    let binned = own_maps::all::<T>(saves).into_iter().filter(|(_, document)| document.is_binned);
    binned.map(|(id, document)| (id, document.content))
}

fn is_binned<T: Content>(id: &str, saves: &Saves) -> bool {
    saves.load::<Document<T>>(id).is_some_and(|document| document.is_binned)
}
