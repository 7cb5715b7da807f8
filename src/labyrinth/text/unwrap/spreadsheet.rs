//! Rows of cells, split by tabs, commas or semicolons.

use crate::{
    grid::Cell,
    labyrinth::text::{
        Fault,
        line::{Line, Symbol},
    },
};

/// `None` unless most rows are cut into cells of one character.
pub fn rows<'a>(lines: &[Line<'a>]) -> Option<Vec<Line<'a>>> {
    let separator = ['\t', ',', ';'].into_iter().find(|&separator| {
        let is_cut = |line: &&Line| {
            let cells = cells(line, separator);
            cells.len() > 1
                && 2 * cells.iter().filter(|(cell, _)| cell.len() > 1).count() < cells.len()
        };
        let filled = || lines.iter().filter(|line| is_row(line) && !line.is_blank());
        2 * filled().filter(is_cut).count() > filled().count()
    })?;
    let rewrite = |line: &Line<'a>| {
        if is_row(line) {
            return row(line, separator);
        }
        let length = line.text.trim_end_matches(separator).chars().count();
        line.rewritten(line.symbols().take(length))
    };
    Some(without_margins(lines.iter().map(rewrite).collect()))
}

fn row<'a>(line: &Line<'a>, separator: char) -> Line<'a> {
    let cells = cells(line, separator);
    let mut row =
        line.rewritten(cells.iter().map(|(cell, start)| *cell.first().unwrap_or(&('.', *start))));
    let crowded = cells.iter().position(|(cell, _)| cell.len() > 1);
    row.problem = crowded.map(|index| Box::new(Fault::CrowdedCell.at(row.place(index))));
    row
}

/// What each holds, without spaces and quotes, and the column that it begins in.
fn cells(line: &Line, separator: char) -> Vec<(Vec<Symbol>, u32)> {
    let mut cells = vec![(Vec::new(), 1)];
    for (symbol, column) in line.symbols() {
        if symbol == separator {
            cells.push((Vec::new(), column + 1));
        } else if !symbol.is_whitespace()
            && symbol != '"'
            && let Some((cell, _)) = cells.last_mut()
        {
            cell.push((symbol, column));
        }
    }
    cells
}

/// An empty row is floor, unless it lies beyond a map's outer wall. Then it is a blank line.
fn without_margins(lines: Vec<Line>) -> Vec<Line> {
    let is_empty = |line: &Line| line.text.chars().all(|symbol| symbol == '.');
    let runs: Vec<&[Line]> = lines.chunk_by(|one, next| is_empty(one) == is_empty(next)).collect();
    let is_open =
        |line: Option<&Line>| line.is_some_and(|line| is_row(line) && !is_outer_wall(line));
    let is_kept = |&(index, run): &(usize, &&[Line])| {
        let before = index.checked_sub(1).and_then(|index| runs[index].last());
        !is_empty(&run[0])
            || is_open(before)
            || is_open(runs.get(index + 1).and_then(|run| run.first()))
    };
    runs.iter().enumerate().filter(is_kept).flat_map(|(_, run)| run.iter().cloned()).collect()
}

fn is_row(line: &Line) -> bool {
    !line.is_aside() && line.numbers().is_none()
}

fn is_outer_wall(line: &Line) -> bool {
    let is_solid =
        |symbol| Cell::from_symbol(symbol).is_some_and(|cell| cell == Cell::Wall || cell.is_door());
    line.text.contains("##") && line.text.trim_matches('.').chars().all(is_solid)
}
