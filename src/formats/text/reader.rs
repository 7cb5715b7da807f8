//! The steps of reading a text, in order. The first that gives a map, or several, wins.

use super::{
    Contents, Entry, Fault, MAX_BYTES, Reading, blocks, caption,
    layout::{Layout, filled_lines},
    line::{Line, lines},
    links,
    scan::read_grid,
    unwrap::unwrapped,
};
use crate::formats::MAX_PACK_MAPS;

/// Reads a text that should hold one map.
pub fn read(text: &str) -> Reading {
    read_all(text).into_reading()
}

pub fn read_all(text: &str) -> Contents {
    if text.len() > MAX_BYTES {
        return Contents::failed(Fault::TooMuchText.into());
    }
    let typed = filled_lines(text);
    let as_typed = one_map(&typed);
    if as_typed.reading.map.is_some() {
        return Contents { title: caption::title(&typed), entries: vec![as_typed], is_plain: true };
    }
    if let Some(linked) = links::read(&typed) {
        return within_limit(linked);
    }
    let lines = unwrapped(lines(text));
    let is_plain = lines.iter().map(Line::content).eq(typed.iter().map(Line::content));
    let whole = if is_plain { as_typed } else { one_map(&lines) };
    let several = whole.reading.map.is_none().then(|| blocks::read(&lines)).flatten();
    let entries = several.unwrap_or_else(|| vec![whole]);
    within_limit(Contents { title: caption::title(&lines), entries, is_plain })
}

fn one_map(lines: &[Line]) -> Entry {
    let layout = Layout::of(lines);
    let skipped = layout.above.iter().chain(layout.below).filter(|line| line.is_skipped_note());
    caption::entry(&layout, read_grid(&layout, skipped))
}

fn within_limit(contents: Contents) -> Contents {
    if contents.entries.len() > MAX_PACK_MAPS {
        Contents::failed(Fault::TooManyMaps.into())
    } else {
        contents
    }
}
