//! Reads a text of several maps. The rows fall into blocks, and each block is read by itself.

use super::{
    Entry, caption,
    layout::Layout,
    line::{Label, Line},
    scan::read_grid,
};
use crate::{formats::MAX_PACK_MAPS, labyrinth::TrapRule};

/// Returns an entry for each block, and stops one past the limit on maps. Returns `None` unless two
/// blocks are whole maps, or one is and the blocks are labelled as a pack.
pub fn read(lines: &[Line]) -> Option<Vec<Entry>> {
    let (lines, pack_rule) = without_pack_rule(lines);
    // Source code can have several rows on one line.
    let belong_together =
        |one: &Line, next: &Line| match (is_between_maps(one), is_between_maps(next)) {
            (false, false) => next.number <= one.number + 1,
            (one, next) => one == next,
        };
    let mut runs = lines.chunk_by(belong_together).peekable();
    let mut entries = Vec::new();
    let mut above = runs.next_if(|run| is_between_maps(&run[0])).unwrap_or_default();
    while let Some(rows) = runs.next().filter(|_| entries.len() <= MAX_PACK_MAPS) {
        let after = runs.next_if(|run| is_between_maps(&run[0])).unwrap_or_default();
        let next_row = runs.peek().map(|run| &run[0]);
        let (below, next_above) = after.split_at(hanging(rows, after, next_row));
        let left_over = if next_row.is_none() { next_above } else { &[] };
        let mut entry = read_block(&Layout { above, rows, below }, left_over);
        entry.reading.trap_rule = entry.reading.trap_rule.or(pack_rule);
        entries.push(entry);
        above = next_above;
    }
    let names = lines.iter().filter(|line| matches!(line.label(), Some(Label::Name(_))));
    let is_labelled = caption::title(&lines).is_some() || names.count() > 1;
    let least = if is_labelled && entries.len() > 1 { 1 } else { 2 };
    (entries.iter().filter(|entry| entry.reading.map.is_some()).count() >= least).then_some(entries)
}

/// Reads one block. `left_over` holds the lines at the end of the text that touch no map.
fn read_block(layout: &Layout, left_over: &[Line]) -> Entry {
    let heading = caption::naming_heading(layout).map(|(line, _)| line.number);
    let around = layout.above.iter().chain(layout.below).chain(left_over);
    let notes = around.filter(|line| line.is_skipped_note() && Some(line.number) != heading);
    let unused_labels = left_over
        .iter()
        .filter(|line| matches!(line.label(), Some(Label::Tip(_) | Label::Traps(_))));
    caption::entry(layout, read_grid(layout, notes.chain(unused_labels)))
}

/// Takes out the `Traps:` line that stands with `Pack:` at the top, apart from the first map.
fn without_pack_rule<'a>(lines: &[Line<'a>]) -> (Vec<Line<'a>>, Option<TrapRule>) {
    let first_row = lines.iter().take_while(|line| is_between_maps(line)).count();
    let last_gap =
        lines.windows(2).take(first_row).rposition(|pair| pair[1].number > pair[0].number + 1);
    let top = &lines[..last_gap.map_or(0, |index| index + 1)];
    let rule = top.iter().enumerate().find_map(|(index, line)| match line.label()? {
        Label::Traps(rule) => Some((index, rule)),
        _ => None,
    });
    let mut rest = lines.to_vec();
    match rule {
        Some((index, rule)) if caption::title(top).is_some() => {
            rest.remove(index);
            (rest, Some(rule))
        }
        _ => (rest, None),
    }
}

/// Counts the lines after a block that belong to it, and not to the block that begins at `next`.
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
