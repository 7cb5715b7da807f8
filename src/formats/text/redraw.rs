//! Changes the rows or the labels in a map's text, and keeps the rest as it was typed.

use std::ops::Range;

use super::{
    layout::{Layout, filled_lines},
    line::{Label, Line, lines},
    rows,
};
use crate::{
    grid::{Cell, Grid},
    labyrinth::TrapRule,
};

/// Returns `text` with `grid` in place of its rows. Titles and notes stay, and a size header is
/// kept true.
pub fn with_grid(text: &str, grid: &Grid) -> String {
    let lines = filled_lines(text);
    let layout = Layout::of(&lines);
    let printed = rows(grid).join("\n");
    let Some((first, last)) = layout.rows.first().zip(layout.rows.last()) else {
        return format!("{text}{printed}\n");
    };
    let mut redrawn =
        [&text[..first.offset], &printed, text[last.bytes().end..].trim_start_matches(' ')]
            .concat();
    if let Some(header) = layout.header() {
        let size = grid.size();
        redrawn.replace_range(header.bytes, &format!("{}\n{}", size.width, size.height));
    }
    redrawn
}

/// Returns `text` with these values in any `Name:`, `Tip:` and `Traps:` lines that it has. An empty
/// name or tip loses its line.
pub fn with_labels(text: &str, name: &str, tip: &str, rule: TrapRule) -> String {
    let mut changed = text.to_owned();
    for line in filled_lines(text).iter().rev() {
        let (key, value) = match line.label() {
            Some(Label::Name(old)) if old != name => ("Name", name),
            Some(Label::Tip(old)) if old != tip => ("Tip", tip),
            Some(Label::Traps(old)) if old != rule => ("Traps", rule.name()),
            _ => continue,
        };
        let Range { start, end } = line.bytes();
        if value.is_empty() {
            changed.replace_range(start..end + usize::from(text[end..].starts_with('\n')), "");
        } else {
            changed.replace_range(start..end, &format!("{key}: {value}"));
        }
    }
    changed
}

/// Returns `text` with `cell` in place of `symbol`, on the lines with these numbers.
pub fn with_symbol_replaced(
    text: &str,
    numbers: &Range<usize>,
    symbol: char,
    cell: Cell,
) -> String {
    let rows = Vec::from_iter(
        lines(text).iter().filter(|line| numbers.contains(&line.number)).map(Line::bytes),
    );
    let Some((first, last)) = rows.first().zip(rows.last()) else { return text.to_owned() };
    let new = if cell == Cell::Floor { '.' } else { cell.symbol() };
    [
        &text[..first.start],
        &text[first.start..last.end].replace(symbol, &new.to_string()),
        &text[last.end..],
    ]
    .concat()
}
