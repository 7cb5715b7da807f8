//! A text of several maps: its rows fall into blocks, each of which is read by itself.

use super::{
    Entry, caption,
    layout::{Header, Layout},
    line::Line,
    scan::read_grid,
};
use crate::labyrinth::MAX_PACK_MAPS;

/// `None` unless two blocks are whole maps. It stops one past the limit on maps.
pub fn read(lines: &[Line]) -> Option<Vec<Entry>> {
    // Source code can have several rows on one line.
    let belong_together =
        |one: &Line, next: &Line| match (is_between_maps(one), is_between_maps(next)) {
            (false, false) => next.number <= one.number + 1,
            (one, next) => one == next,
        };
    let (mut entries, mut above): (Vec<Entry>, &[Line]) = (Vec::new(), &[]);
    for run in lines.chunk_by(belong_together) {
        if is_between_maps(&run[0]) {
            above = run;
        } else if entries.len() <= MAX_PACK_MAPS {
            let above = std::mem::take(&mut above);
            let layout = Layout { header: last_header(above), above, rows: run, below: &[] };
            entries.push(caption::entry(&layout, read_grid(&layout, std::iter::empty())));
        }
    }
    (entries.iter().filter(|entry| entry.reading.map.is_some()).count() > 1).then_some(entries)
}

fn is_between_maps(line: &Line) -> bool {
    let text = line.text.trim();
    let digits = text.trim_start_matches(['(', '[']).trim_end_matches(['.', ')', ']', ':']);
    let is_serial = !digits.is_empty() && digits.chars().all(|c| c.is_ascii_digit());
    let is_rule = text.chars().all(|c| "-=*~ ".contains(c));
    line.is_aside() || line.is_moves() || line.numbers().is_some() || is_serial || is_rule
}

/// A map's own number may stand before its header.
fn last_header(above: &[Line]) -> Option<Header> {
    let end = above.iter().rposition(|line| line.numbers().is_some())? + 1;
    [1, 2].into_iter().find_map(|length| {
        let (header, used) = Header::at(&above[end.checked_sub(length)?..end])?;
        (used == length).then_some(header)
    })
}
