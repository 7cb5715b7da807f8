//! Reads links that were pasted in place of a map.

use super::{Contents, Entry, Fault, Place, Reading, line::Line};
use crate::formats::{MAX_PACK_MAPS, PackedMap, link::Linked};

/// Returns the maps that the links hold, and stops soon after the limit on maps. Returns `None` if
/// the text has no link, or has a row of a map.
pub fn read(lines: &[Line]) -> Option<Contents> {
    if !lines.iter().all(|line| line.is_aside() || fragment_in(line).is_some()) {
        return None;
    }
    let mut contents = Contents { title: None, entries: Vec::new(), is_plain: false };
    for (place, fragment) in lines.iter().filter_map(fragment_in) {
        match fragment.parse() {
            Ok(Linked::Puzzle(link, label)) => contents
                .entries
                .push(entry(PackedMap::new(&label.name, &label.tip, link.puzzle), place)),
            Ok(Linked::Pack(pack)) => {
                contents.title = contents.title.or(Some(pack.title().to_owned()));
                contents.entries.extend(pack.maps().iter().map(|map| entry(map.clone(), place)));
            }
            Err(error) => {
                let reading = Reading::failed(Fault::BadLink(error).at(place));
                contents.entries.push(Entry { line: place.line, reading, ..Entry::default() });
            }
        }
        if contents.entries.len() > MAX_PACK_MAPS {
            break;
        }
    }
    if contents.entries.is_empty() {
        let other = lines.iter().find(|line| line.text.contains("://"))?;
        return Some(Contents::failed(Fault::LinkWithoutMap.on_line(other.number)));
    }
    Some(contents)
}

/// Finds a link's fragment. A fragment starts with an `m` and a version digit, which follow a `#`
/// or begin a line of one word.
fn fragment_in<'a>(line: &'a Line) -> Option<(Place, &'a str)> {
    let text = line.content();
    let begins_link = |&start: &usize| matches!(text.as_bytes()[start..], [b'm', b'1'..=b'9', ..]);
    let after_hashes = text.match_indices('#').map(|(at, _)| at + 1);
    let bare = (!text.trim_start().contains(' ')).then(|| text.len() - text.trim_start().len());
    let start = after_hashes.chain(bare).find(begins_link)?;
    let fragment = text[start..].split('/').next()?;
    Some((line.place(text[..start].chars().count()), fragment))
}

fn entry(PackedMap { name, tip, puzzle, .. }: PackedMap, place: Place) -> Entry {
    let reading = Reading {
        sketch: Some(puzzle.map.grid().clone()),
        map: Some(puzzle.map),
        trap_rule: Some(puzzle.trap_rule),
        ..Reading::default()
    };
    let [name, tip] = [name, tip].map(|text| Some(text).filter(|text| !text.is_empty()));
    Entry { name, tip, line: place.line, reading }
}
