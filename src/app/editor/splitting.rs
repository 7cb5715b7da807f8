//! This module splits a text that holds several maps into separate maps and a pack.

use super::{Editor, Event};
use crate::{
    app::{Context, address, own_maps},
    formats::{Pack, PackedMap, text},
    saves::{OwnMap, Versions},
};

impl Editor {
    /// Opens one of the maps as a map of its own, and leaves the text as it is.
    pub(super) fn open_entry(&mut self, index: usize, context: &Context) {
        let entry = self.open.contents().entries.get(index);
        if let Some(map) = entry.and_then(|entry| entry.packed(self.open.map().trap_rule)) {
            let id = own_maps::id_of(&map, context.saves)
                .unwrap_or_else(|| own_maps::add(own_maps::from_packed(map), context));
            self.open_map(Some(id), context);
        }
    }

    /// Keeps all the good maps as a pack. A text that was once a single map becomes that map again,
    /// with its name, its tip and its versions, and any other goes to the bin. A text with a bad
    /// map stays as it is, to be mended.
    pub(super) fn keep_entries(&mut self, context: &Context) -> Option<Event> {
        let id = self.open.id.clone()?;
        let pack = self.open.pack()?;
        let own = self.open.map().clone();
        let mut maps = pack.maps().to_vec();
        let former = former_self(&id, &own, &maps, context);
        if let Some(index) = former {
            let PackedMap { name, tip, puzzle, .. } = &maps[index];
            let name = if name.is_empty() { &own.name } else { name };
            let tip = if tip.is_empty() { &own.tip } else { tip };
            maps[index] = PackedMap::new(name, tip, puzzle.clone());
        }
        if maps.len() == self.open.contents().entries.len() {
            match former {
                Some(index) => {
                    self.keep_version(&own, context);
                    self.open.replace(own_maps::from_packed(maps[index].clone()));
                    self.save(context);
                }
                None => own_maps::change::<OwnMap>(&id, context, |text| text.is_binned = true),
            }
        }
        let pack = Pack::new(pack.title(), maps).unwrap_or(pack);
        Some(Event::GoTo(address::packs(Some(&own_maps::add_pack(&pack, context)))))
    }
}

/// Finds which of `maps` the text was before others joined it: the one that equals its last single
/// version, or else the first. Returns `None` for a text that has always held several.
fn former_self(id: &str, own: &OwnMap, maps: &[PackedMap], context: &Context) -> Option<usize> {
    let versions: Versions = context.saves.load(id).unwrap_or_default();
    let single = versions.newest_first().find_map(|version| text::read(&version.text.text()?).map);
    match single {
        Some(single) => Some(maps.iter().position(|map| map.puzzle.map == single).unwrap_or(0)),
        None => (!own.name.is_empty() || !own.tip.is_empty()).then_some(0),
    }
}
