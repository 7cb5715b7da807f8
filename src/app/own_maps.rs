//! The player's maps and packs. Nothing here writes one map over another.

use std::cmp::Reverse;

use super::Context;
use crate::{
    labyrinth::{
        Pack, PackedMap, Puzzle, TrapRule,
        text::{self, Contents},
    },
    saves::{Content, Document, OwnMap, OwnPack, Saves},
};

/// With their ids, the latest first. Those in the bin too.
pub fn all<T: Content>(saves: &Saves) -> Vec<(String, Document<T>)> {
    let read = |id: String| saves.load(&id).map(|document| (id, document));
    let mut all = Vec::from_iter(saves.ids::<Document<T>>().into_iter().filter_map(read));
    all.sort_by_key(|(_, document): &(_, Document<T>)| Reverse(document.changed_at));
    all
}

/// Those that are listed: neither blank nor in the bin.
pub fn maps(saves: &Saves) -> impl Iterator<Item = (String, OwnMap)> + use<> {
    let listed =
        all::<OwnMap>(saves).into_iter().filter(|(_, it)| !it.is_binned && !it.content.is_blank());
    listed.map(|(id, document)| (id, document.content))
}

/// Stores it under a new id.
pub fn add<T: Content>(content: T, context: &Context) -> String {
    let mut ids = ((context.new_seed)()..).map(|id| id.to_string());
    let id =
        ids.find(|id| context.saves.load::<Document<T>>(id).is_none()).expect("they never end");
    change(&id, context, |document| *document = Document::new(content, context.epoch_ms));
    id
}

/// The id of an identical map if there is one, and otherwise of a new one.
pub fn find_or_add(map: OwnMap, context: &Context) -> String {
    maps(context.saves).find(|(_, own)| *own == map).map_or_else(|| add(map, context), |(id, _)| id)
}

pub fn change<T: Content>(id: &str, context: &Context, change: impl FnOnce(&mut Document<T>)) {
    let before: Document<T> = context.saves.load(id).unwrap_or_default();
    let mut after = before.clone();
    change(&mut after);
    if after != before {
        after.note_edit(*context.memory.writer.get_or_init(|| (context.new_seed)() as u32));
        context.saves.save(id, &after);
    }
}

/// What a text of one map says about itself.
pub struct Labels {
    pub name: String,
    pub tip: String,
    pub trap_rule: Option<TrapRule>,
}

impl Labels {
    pub fn of(contents: &Contents) -> Self {
        let entry = contents.only();
        Self {
            name: entry.and_then(|entry| entry.name.clone()).unwrap_or_default(),
            tip: entry.and_then(|entry| entry.tip.clone()).unwrap_or_default(),
            trap_rule: entry.and_then(|entry| entry.reading.trap_rule),
        }
    }
}

/// A text that stands alone, with the name, the tip and the trap rule that it gives itself.
pub fn from_text(text: &str) -> OwnMap {
    let text = with_plain_line_ends(text);
    let Labels { name, tip, trap_rule } = Labels::of(&text::read_all(&text));
    OwnMap { text, name, tip, trap_rule: trap_rule.unwrap_or_default() }
}

/// A text area knows only this line end, and the caret is placed by its text.
pub fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

pub fn from_packed(PackedMap { name, tip, puzzle, .. }: PackedMap) -> OwnMap {
    OwnMap { text: puzzle.map.to_string(), name, tip, trap_rule: puzzle.trap_rule }
}

/// As it is played and shared. `contents` are those of its text, which has to be one good map.
pub fn packed(map: &OwnMap, contents: &Contents) -> Option<PackedMap> {
    let puzzle = Puzzle::new(contents.only()?.reading.map.clone()?, map.trap_rule);
    Some(PackedMap::new(&map.name, &map.tip, puzzle))
}

/// The good maps, with their ids.
pub fn playable(saves: &Saves) -> impl Iterator<Item = (String, PackedMap)> + use<> {
    maps(saves).filter_map(|(id, map)| Some((id, packed(&map, &text::read_all(&map.text))?)))
}

/// The player's own text of a map, with its notes, is worth more than a printed copy.
pub fn id_of(map: &PackedMap, saves: &Saves) -> Option<String> {
    playable(saves).find(|(_, own)| own == map).map(|(id, _)| id)
}

/// Makes a pack of the player's own, and returns its id. A map that they have already is used again,
/// also if it has gained a tip since.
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
    let same = all::<OwnPack>(context.saves)
        .into_iter()
        .find(|(_, own)| !own.is_binned && own.content == pack);
    same.map_or_else(|| add(pack, context), |(id, _)| id)
}

/// Where a pack lists a text that has been split into the maps of `heirs`, it now lists those.
pub fn hand_over_places(text_id: &str, heirs: &str, context: &Context) {
    let heirs = context.saves.load::<Document<OwnPack>>(heirs).unwrap_or_default().content.maps;
    for (id, _) in all::<OwnPack>(context.saves) {
        change::<OwnPack>(&id, context, |pack| {
            let maps = &mut pack.content.maps;
            if let Some(place) = maps.iter().position(|map| map == text_id) {
                let new = Vec::from_iter(heirs.iter().filter(|map| !maps.contains(map)).cloned());
                maps.splice(place..=place, new);
            }
        });
    }
}
