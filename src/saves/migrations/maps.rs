//! Turns the draft, the kept maps and the shelf of the first two releases into documents.

use serde::{Deserialize, de::DeserializeOwned};

use super::{Stored, Upgrade, kind_and_id, stored};
use crate::{
    formats::{checksum::crc32, text, tidy_name},
    labyrinth::TrapRule,
    saves::{Document, OwnMap, OwnPack, record::decode_version},
};

pub const KINDS: [&str; 4] = ["map", "draft", "draft-notes", "shelf"];
/// No times were kept. The draft gets this one, and the maps earlier ones in the shelf's order.
const DRAFT_TIME: u64 = 1_000_000;

#[derive(Deserialize, PartialEq)]
struct OldMap {
    text: String,
    trap_rule: TrapRule,
}

#[derive(Deserialize)]
struct Draft {
    map: OldMap,
}

#[derive(Deserialize)]
struct DraftNotes {
    /// The checksum of the draft that these notes are about.
    checksum: u32,
    /// The name of the kept map that the draft began as.
    origin: Option<String>,
}

#[derive(Default, Deserialize)]
struct Shelf {
    title: String,
    places: Vec<Place>,
}

#[derive(Deserialize)]
struct Place {
    name: String,
    tip: String,
    is_chosen: bool,
}

/// Returns one upgrade for all the records, because the shelf says things about every map.
pub fn upgrade(records: &[Stored]) -> Upgrade {
    let shelf = read::<Shelf>(records, "shelf").next();
    let notes = read::<DraftNotes>(records, "draft-notes").next();
    let mut old: Vec<Stored> = shelf
        .iter()
        .map(|&(record, _)| record.clone())
        .chain(notes.iter().map(|&(record, _)| record.clone()))
        .collect();
    let Shelf { title, places } = shelf.map(|(_, shelf)| shelf).unwrap_or_default();
    let index_of = |name: &str| places.iter().position(|place| place.name == name);
    let tip_of = |name: &str| index_of(name).map_or("", |index| &places[index].tip);

    let kept = Vec::from_iter(read::<OldMap>(records, "map"));
    let mut new = Vec::new();
    let mut chosen = vec![None; places.len()];
    let mut open = Vec::new();
    for (record, Draft { map }) in read(records, "draft") {
        let notes = notes
            .as_ref()
            .map(|(_, notes)| notes)
            .filter(|notes| notes.checksum == crc32(map.text.as_bytes()));
        let origin = notes.and_then(|notes| notes.origin.as_deref());
        let same = kept.iter().find(|(_, kept)| *kept == map);
        open.extend(same.map(|&(record, _)| record));
        let draft = document(&map, origin, origin.map_or("", tip_of), DRAFT_TIME);
        if same.is_none() && !draft.content.is_blank() {
            new.push(stored(&draft.id_by_content(""), &draft));
        }
        old.push(record.clone());
    }
    for (nth, (record, map)) in kept.iter().enumerate() {
        let name = kind_and_id(&record[0]).1;
        let age = if open.contains(record) {
            0
        } else {
            1 + index_of(name).unwrap_or(places.len() + nth)
        };
        let document =
            document(map, Some(name), tip_of(name), DRAFT_TIME.saturating_sub(age as u64));
        let id = document.id_by_content("");
        new.push(stored(&id, &document));
        old.push(Stored::clone(record));
        if let Some(index) = index_of(name).filter(|&index| places[index].is_chosen) {
            chosen[index] = Some(id);
        }
    }
    let pack =
        Document::new(OwnPack { title, maps: chosen.into_iter().flatten().collect() }, DRAFT_TIME);
    if pack.content != OwnPack::default() {
        new.push(stored(&pack.id_by_content(""), &pack));
    }
    Upgrade { new, old }
}

/// Returns the keys of the old records that give the document with this key.
pub fn old_keys_of(key: &str, records: &[Stored]) -> Vec<String> {
    let is_map = |[key, _]: &&Stored| matches!(kind_and_id(key).0, "map" | "draft");
    let notes = Vec::from_iter(records.iter().filter(|record| !is_map(record)).cloned());
    let gives_document = |record: &&Stored| {
        let alone = [std::slice::from_ref(*record), &notes].concat();
        upgrade(&alone).new.iter().any(|[new_key, _]| new_key == key)
    };
    let sources = Vec::from_iter(records.iter().filter(is_map).filter(gives_document));
    // A draft that equals a kept map is no document of its own, and goes with that map.
    let kept = Vec::from_iter(sources.iter().filter_map(|[_, text]| decode_version(text, 1)));
    let drafts = read::<Draft>(records, "draft").filter(|(_, draft)| kept.contains(&draft.map));
    sources
        .into_iter()
        .chain(drafts.map(|(record, _)| record))
        .map(|[key, _]| key.clone())
        .collect()
}

fn read<'a, T: DeserializeOwned>(
    records: &'a [Stored],
    kind: &'a str,
) -> impl Iterator<Item = (&'a Stored, T)> {
    let of_kind = records.iter().filter(move |[key, _]| kind_and_id(key).0 == kind);
    of_kind.filter_map(|record| Some((record, decode_version(&record[1], 1)?)))
}

/// Makes a document of an old map. A name or a tip on the shelf wins over one in the text.
fn document(map: &OldMap, name: Option<&str>, tip: &str, changed_at: u64) -> Document<OwnMap> {
    let text = as_it_was_read(&map.text);
    let contents = text::read_all(&map.text);
    let entry = contents.only().cloned().unwrap_or_default();
    let name = name.map(tidy_name).or(entry.name).unwrap_or_default();
    let tip =
        if tip.is_empty() { entry.tip.unwrap_or_default() } else { text::without_controls(tip) };
    Document::new(OwnMap { text, name, tip, trap_rule: map.trap_rule }, changed_at)
}

/// Returns a text that gives the maze that the first two releases read in `source`. They took no
/// line or edge column of spaces for floor, whatever the header said, and never removed the spaces
/// between symbols. The text is changed only where that makes a difference.
fn as_it_was_read(source: &str) -> String {
    let says_nothing =
        |line: &str| line.chars().all(|c| c.is_ascii_digit() || " >x×,;".contains(c));
    let is_header_or_spaces = |line: &str| {
        says_nothing(line)
            && (line.contains(|c: char| c.is_ascii_digit()) || !line.contains([',', ';']))
    };
    let plain = source.replace(['\u{a0}', '\u{2007}', '\u{202f}'], " ").replace("# # #", "#.#.#");
    let literal =
        Vec::from_iter(plain.lines().map(|line| if is_header_or_spaces(line) { "" } else { line }))
            .join("\n");
    let mazes = |text: &str| {
        Vec::from_iter(
            text::read_all(text).entries.into_iter().filter_map(|entry| entry.reading.map),
        )
    };
    let before = mazes(&literal);
    if before.is_empty() || before == mazes(source) { source.to_owned() } else { literal }
}
