//! This module stores the player's own maps and packs.
//!
//! Each map or pack is a document with an id. [`versions`] keeps what a map was before it changed,
//! and [`labels`] keeps a map's name, tip and trap rule in step with its text.
//! [`map_list`](super::map_list) lists the maps with their pars.

pub mod labels;
pub mod versions;

use std::cmp::Reverse;

use super::Context;
use crate::{
    formats::{Pack, PackedMap, text, text::Contents, tidy_name},
    labyrinth::Puzzle,
    saves::{Content, Document, OwnMap, OwnPack, Saves},
};

/// Returns every document of a kind with its id, the latest first. Those in the bin are among them.
pub fn all<T: Content>(saves: &Saves) -> Vec<(String, Document<T>)> {
    let read = |id: String| saves.load(&id).map(|document| (id, document));
    let mut all = Vec::from_iter(saves.ids::<Document<T>>().into_iter().filter_map(read));
    all.sort_by_key(|(_, document): &(_, Document<T>)| Reverse(document.changed_at));
    all
}

/// Returns the maps or the packs that are not in the bin, with their ids, the latest first.
pub fn listed<T: Content>(saves: &Saves) -> impl Iterator<Item = (String, T)> + use<T> {
    let listed = all::<T>(saves).into_iter().filter(|(_, document)| !document.is_binned);
    listed.map(|(id, document)| (id, document.content))
}

/// Stores a new map or pack, and returns its id.
pub fn add<T: Content>(content: T, context: &Context) -> String {
    let mut ids = ((context.new_seed)()..).map(|id| id.to_string());
    let id =
        ids.find(|id| context.saves.load::<Document<T>>(id).is_none()).expect("they never end");
    change_or_create(&id, context, |document| *document = Document::new(content, context.epoch_ms));
    id
}

/// Changes a stored document. Nothing happens if another tab has deleted it.
pub fn change<T: Content>(id: &str, context: &Context, change: impl FnOnce(&mut Document<T>)) {
    if context.saves.load::<Document<T>>(id).is_some() {
        change_or_create(id, context, change);
    }
}

/// Stores a map as it now is, and takes it out of the bin. If it had been left alone, what it was
/// becomes a version.
pub fn save(id: &str, map: OwnMap, context: &Context) {
    change_or_create(id, context, |document: &mut Document<OwnMap>| {
        let old = &document.content;
        if old.text != map.text || old.trap_rule != map.trap_rule {
            if versions::is_left_alone(document, context) {
                versions::keep(id, old, document.changed_at, context.saves);
            }
            document.changed_at = context.epoch_ms;
        }
        document.content = map;
        document.is_binned = false;
    });
}

fn change_or_create<T: Content>(
    id: &str,
    context: &Context,
    change: impl FnOnce(&mut Document<T>),
) {
    let before: Document<T> = context.saves.load(id).unwrap_or_default();
    let mut after = before.clone();
    change(&mut after);
    if after != before {
        after.note_edit(*context.memory.writer.get_or_init(|| (context.new_seed)() as u32));
        context.saves.save(id, &after);
    }
}

/// Makes every line end `\n`. A text area knows no other, and the caret is placed by its text.
pub fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

pub fn from_packed(PackedMap { name, tip, puzzle, .. }: PackedMap) -> OwnMap {
    OwnMap { text: puzzle.map.to_string(), name, tip, trap_rule: puzzle.trap_rule }
}

/// Returns the map as it is played and shared, or `None` unless its `contents` are one good map.
pub fn packed(map: &OwnMap, contents: &Contents) -> Option<PackedMap> {
    let puzzle = Puzzle::new(contents.only()?.reading.map.clone()?, map.trap_rule);
    Some(PackedMap::new(&map.name, &map.tip, puzzle))
}

/// Returns the good maps, with their ids.
pub fn playable(saves: &Saves) -> impl Iterator<Item = (String, PackedMap)> + use<> {
    listed::<OwnMap>(saves)
        .filter_map(|(id, map)| Some((id, packed(&map, &text::read_all(&map.text))?)))
}

/// Finds the id of the player's own map that equals `map`. Their own text, with its notes, is worth
/// more than a printed copy.
pub fn id_of(map: &PackedMap, saves: &Saves) -> Option<String> {
    playable(saves).find(|(_, own)| own == map).map(|(id, _)| id)
}

/// Makes a pack of the player's own, and returns its id. A map that they have already is used
/// again, also if it has gained a tip since.
pub fn add_pack(pack: &Pack, context: &Context) -> String {
    let own = Vec::from_iter(playable(context.saves));
    let mut maps: Vec<String> = Vec::new();
    for map in pack.maps() {
        let is_same = |other: &PackedMap| {
            other.puzzle == map.puzzle
                && other.name == map.name
                && (map.tip.is_empty() || other.tip == map.tip)
        };
        let same = own.iter().find(|(id, other)| is_same(other) && !maps.contains(id));
        maps.push(
            same.map_or_else(|| add(from_packed(map.clone()), context), |(id, _)| id.clone()),
        );
    }
    let pack = OwnPack { title: pack.title().to_owned(), maps };
    let same = listed::<OwnPack>(context.saves).find(|(_, own)| *own == pack);
    same.map_or_else(|| add(pack, context), |(id, _)| id)
}

/// Returns the id of the player's pack that gives exactly this one.
pub fn id_of_pack(pack: &Pack, saves: &Saves) -> Option<String> {
    let read_map = |id: &String| {
        let Document { content: map, is_binned, .. } = saves.load::<Document<OwnMap>>(id)?;
        packed(&map, &text::read_all(&map.text)).filter(|_| !is_binned)
    };
    let gives_it = |own: &OwnPack| {
        tidy_name(&own.title) == pack.title()
            && own.maps.iter().filter_map(read_map).eq(pack.maps().iter().cloned())
    };
    listed::<OwnPack>(saves).find(|(_, own)| gives_it(own)).map(|(id, _)| id)
}
