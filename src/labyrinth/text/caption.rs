//! What the lines around a map say of it.

use super::{
    Entry, Fault, Reading,
    layout::Layout,
    line::{Label, Line},
};
use crate::labyrinth::{
    MAX_NAME, MAX_TIP,
    pack::{tidy_name, tidy_tip},
};

pub fn entry(layout: &Layout, reading: Reading) -> Entry {
    let line = layout.rows.first().map_or(1, |row| row.number);
    let heading = heading(layout.above, line);
    let mut entry =
        Entry { name: heading.map(|(_, name)| tidy_name(name)), tip: None, line, reading };
    for line in layout.below.iter().chain(layout.above) {
        let Some(label) = line.label() else { continue };
        let (words, most) = match label {
            Label::Name(name) | Label::Pack(name) => (name, MAX_NAME),
            Label::Tip(tip) => (tip, MAX_TIP),
            Label::Traps(_) | Label::Other => ("", 0),
        };
        entry
            .reading
            .warnings
            .extend((words.chars().count() > most).then(|| Fault::Cut(most).on_line(line.number)));
        match label {
            Label::Name(name) => entry.name = Some(tidy_name(name)),
            Label::Tip(tip) => entry.tip = Some(tidy_tip(tip)),
            Label::Traps(rule) => entry.reading.trap_rule = Some(rule),
            Label::Pack(_) | Label::Other => {}
        }
    }
    if let Some((line, name)) = heading.filter(|(_, name)| entry.name == Some(tidy_name(name))) {
        entry
            .reading
            .warnings
            .extend((name.chars().count() > MAX_NAME).then(|| Fault::Cut(MAX_NAME).on_line(line)));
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

/// The line and the words of the last note, if no blank line parts it from the rows or it is a Markdown heading.
fn heading<'a>(above: &'a [Line], first_row: usize) -> Option<(usize, &'a str)> {
    let index = above.iter().rposition(|line| {
        line.is_title() && line.numbers().is_none() && !line.is_fence() && line.label().is_none()
    })?;
    let (note, text) = (&above[index], above[index].text.trim());
    let is_just_above = note.number + (above.len() - index) == first_row;
    let marked = text.trim_start_matches('#').strip_prefix(' ');
    marked
        .or(is_just_above.then_some(text))
        .filter(|_| !note.is_moves())
        .map(|name| (note.number, name))
}
