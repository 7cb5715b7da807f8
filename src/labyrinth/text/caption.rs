//! What the lines around a map say of it.

use super::{
    Entry, Reading,
    layout::Layout,
    line::{Label, Line},
};
use crate::labyrinth::pack::{tidy_name, tidy_tip};

pub fn entry(layout: &Layout, reading: Reading) -> Entry {
    let line = layout.rows.first().map_or(1, |row| row.number);
    let mut entry =
        Entry { name: heading(layout.above, line).map(tidy_name), tip: None, line, reading };
    for label in layout.below.iter().chain(layout.above).filter_map(Line::label) {
        match label {
            Label::Name(name) => entry.name = Some(tidy_name(name)),
            Label::Tip(tip) => entry.tip = Some(tidy_tip(tip)),
            Label::Traps(rule) => entry.reading.trap_rule = Some(rule),
            Label::Pack(_) => {}
        }
    }
    entry.name.take_if(|name| name.is_empty());
    entry
}

pub fn title(lines: &[Line]) -> Option<String> {
    lines.iter().find_map(|line| match line.label()? {
        Label::Pack(title) => Some(tidy_name(title)),
        _ => None,
    })
}

/// The last note, if no blank line parts it from the rows or it is a Markdown heading.
fn heading<'a>(above: &'a [Line], first_row: usize) -> Option<&'a str> {
    let index = above.iter().rposition(|line| {
        line.is_title() && line.numbers().is_none() && !line.is_fence() && line.label().is_none()
    })?;
    let (note, text) = (&above[index], above[index].text.trim());
    let is_just_above = note.number + (above.len() - index) == first_row;
    let marked = text.trim_start_matches('#').strip_prefix(' ');
    marked.or(is_just_above.then_some(text)).filter(|_| !note.is_moves())
}
