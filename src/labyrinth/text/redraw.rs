use super::{
    layout::{Layout, filled_lines},
    line::Label,
    rows,
};
use crate::{grid::Grid, labyrinth::TrapRule};

/// `text` with `grid` in place of its rows. Titles and notes stay, and a size header is kept true.
pub fn with_grid(text: &str, grid: &Grid) -> String {
    let lines = filled_lines(text);
    let (layout, printed) = (Layout::of(&lines), rows(grid).join("\n"));
    let Some((first, last)) = layout.rows.first().zip(layout.rows.last()) else {
        return format!("{text}{printed}\n");
    };
    let mut redrawn =
        [&text[..first.offset], &printed, text[last.bytes().end..].trim_start_matches(' ')]
            .concat();
    if let Some(header) = layout.header {
        let size = grid.size();
        redrawn.replace_range(header.bytes, &format!("{}\n{}", size.width, size.height));
    }
    redrawn
}

/// `text` with its `Traps:` line, if it has one, saying `rule`.
pub fn with_trap_rule(text: &str, rule: TrapRule) -> String {
    let mut changed = text.to_owned();
    if let Some(line) =
        filled_lines(text).iter().find(|line| matches!(line.label(), Some(Label::Traps(_))))
    {
        changed.replace_range(line.bytes(), &format!("Traps: {}", rule.name()));
    }
    changed
}
