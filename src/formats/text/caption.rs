//! Reads a map's name, tip and trap rule from the lines around its rows.

use super::{
    Entry, Fault, Problem, Reading,
    layout::Layout,
    line::{Label, Line},
};
use crate::formats::{
    MAX_NAME, MAX_TIP,
    pack::{tidy_name, tidy_tip},
};

/// Adds to the reading of a map what its labels and its heading say.
pub fn entry(layout: &Layout, reading: Reading) -> Entry {
    let line = layout.rows.first().map_or(1, |row| row.number);
    let mut entry = Entry { line, reading, ..Entry::default() };
    let warnings = &mut entry.reading.warnings;
    if let Some((line, name)) = naming_heading(layout) {
        entry.name = Some(tidy_name(name));
        warnings.extend(losses(line, name, MAX_NAME));
    }
    let mut rule_line = None;
    for line in layout.below.iter().chain(layout.above) {
        match line.label() {
            Some(Label::Pack(title)) => warnings.extend(losses(line, title, MAX_NAME)),
            Some(Label::Name(name)) => {
                entry.name = Some(tidy_name(name));
                warnings.extend(losses(line, name, MAX_NAME));
            }
            Some(Label::Tip(tip)) => {
                entry.tip = Some(tidy_tip(tip));
                warnings.extend(losses(line, tip, MAX_TIP));
            }
            Some(Label::Traps(rule)) => {
                if let Some((number, earlier)) = rule_line.replace((line.number, rule))
                    && earlier != rule
                {
                    warnings.push(Fault::OverriddenTrapRule.on_line(number));
                }
            }
            Some(Label::UnknownTrapRule | Label::Other) | None => {}
        }
    }
    entry.reading.trap_rule = rule_line.map(|(_, rule)| rule);
    if entry.name.as_deref() == Some("") {
        entry.name = None;
    }
    entry
}

/// Returns the title that a `Pack:` line gives.
pub fn title(lines: &[Line]) -> Option<String> {
    lines.iter().find_map(|line| match line.label()? {
        Label::Pack(title) => Some(tidy_name(title)),
        _ => None,
    })
}

/// Returns the note that names a map, and its words. That is the last note above the rows, if it is
/// a Markdown heading or no blank line parts it from them. A `Name:` line wins over the note.
pub fn naming_heading<'a>(layout: &Layout<'a>) -> Option<(&'a Line<'a>, &'a str)> {
    let Layout { above, rows, below } = *layout;
    if above.iter().chain(below).any(|line| matches!(line.label(), Some(Label::Name(_)))) {
        return None;
    }
    let index = above.iter().rposition(|line| {
        line.is_title() && line.numbers().is_none() && !line.is_fence() && line.label().is_none()
    })?;
    let note = &above[index];
    if note.is_moves() {
        return None;
    }
    let words = without_comment_marks(note.text.trim());
    let is_just_above = note.number + (above.len() - index) == rows.first()?.number;
    let markdown_heading = words.trim_start_matches('#').strip_prefix(' ');
    Some((note, markdown_heading.or(is_just_above.then_some(words))?))
}

fn without_comment_marks(words: &str) -> &str {
    if words.starts_with("/*") || words.starts_with("//") {
        words.trim_matches(['/', '*', ' '])
    } else {
        words
    }
}

/// Returns warnings for words that are cut to `most` characters, or that lost letters in decoding.
fn losses(line: &Line, words: &str, most: usize) -> impl Iterator<Item = Problem> + use<> {
    let cut = (words.chars().count() > most).then(|| Fault::Cut(most).on_line(line.number));
    let undecoded = line.text.chars().position(|symbol| symbol == char::REPLACEMENT_CHARACTER);
    cut.into_iter().chain(undecoded.map(|index| Fault::NotUtf8.at(line.place(index))))
}
