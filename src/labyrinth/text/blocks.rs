//! A text of several maps: its rows fall into blocks, each of which is read by itself.

use super::{
    Entry, caption,
    layout::Layout,
    line::{Label, Line},
    scan::read_grid,
};
use crate::labyrinth::MAX_PACK_MAPS;

/// `None` unless two blocks are whole maps, or one is and they are labelled as a pack.
/// It stops one past the limit on maps.
pub fn read(lines: &[Line]) -> Option<Vec<Entry>> {
    // Source code can have several rows on one line.
    let belong_together =
        |one: &Line, next: &Line| match (is_between_maps(one), is_between_maps(next)) {
            (false, false) => next.number <= one.number + 1,
            (one, next) => one == next,
        };
    let (mut runs, mut entries) = (lines.chunk_by(belong_together).peekable(), Vec::new());
    let mut above = runs.next_if(|run| is_between_maps(&run[0])).unwrap_or_default();
    while let Some(rows) = runs.next().filter(|_| entries.len() <= MAX_PACK_MAPS) {
        let after = runs.next_if(|run| is_between_maps(&run[0])).unwrap_or_default();
        let (below, next_above) =
            after.split_at(hanging(rows, after, runs.peek().map(|run| &run[0])));
        let layout = Layout { above, rows, below };
        entries.push(caption::entry(&layout, read_grid(&layout, std::iter::empty())));
        above = next_above;
    }
    let names = lines.iter().filter(|line| matches!(line.label(), Some(Label::Name(_))));
    let is_labelled = caption::title(lines).is_some() || names.count() > 1;
    let least = if is_labelled && entries.len() > 1 { 1 } else { 2 };
    (entries.iter().filter(|entry| entry.reading.map.is_some()).count() >= least).then_some(entries)
}

/// How many of the lines after a block hang on to it, and not to the one that begins at `next`.
fn hanging(rows: &[Line], after: &[Line], next: Option<&Line>) -> usize {
    let numbers = after.iter().chain(next).map(|line| line.number);
    let unbroken = numbers
        .zip(rows[rows.len() - 1].number + 1..)
        .take_while(|(number, due)| number == due)
        .count();
    if unbroken > after.len() { 0 } else { unbroken }
}

fn is_between_maps(line: &Line) -> bool {
    let text = line.text.trim();
    let digits = text.trim_start_matches(['(', '[']).trim_end_matches(['.', ')', ']', ':']);
    let is_serial = !digits.is_empty() && digits.chars().all(|c| c.is_ascii_digit());
    let is_rule = text.chars().all(|c| "-=*~ ".contains(c));
    line.is_aside()
        || line.is_title()
        || line.is_moves()
        || line.numbers().is_some()
        || is_serial
        || is_rule
}
