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
    let is_empty = |line: &Line| cells(line, separator).iter().all(|(cell, _)| cell.is_empty());
    Some(without_margins(&Vec::from_iter(lines.iter().map(|line| (rewrite(line), is_empty(line))))))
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

/// Each line comes with whether its cells were all empty. Such a row is floor, unless it lies beyond
/// a map's outer wall. Then it is a blank line.
fn without_margins<'a>(lines: &[(Line<'a>, bool)]) -> Vec<Line<'a>> {
    let is_start = |symbol| Cell::from_symbol(symbol) == Some(Cell::Start);
    let starts = lines.iter().filter(|(line, _)| is_row(line) && line.text.contains(is_start));
    let is_one_map = starts.count() <= 1;
    let runs: Vec<_> = lines.chunk_by(|one, next| one.1 == next.1).collect();
    let is_kept = |&index: &usize| {
        let before = index.checked_sub(1).and_then(|index| runs[index].last());
        let after = runs.get(index + 1).and_then(|run| run.first());
        let beside = || before.into_iter().chain(after).map(|it| &it.0).filter(|line| is_row(line));
        !runs[index][0].1
            || beside().any(|row| !is_outer_wall(row))
            || is_one_map && beside().count() == 2
    };
    (0..runs.len())
        .filter(is_kept)
        .flat_map(|index| runs[index].iter().map(|it| it.0.clone()))
        .collect()
}

fn is_row(line: &Line) -> bool {
    !line.is_aside() && line.numbers().is_none()
}

fn is_outer_wall(line: &Line) -> bool {
    let is_solid =
        |symbol| Cell::from_symbol(symbol).is_some_and(|cell| cell == Cell::Wall || cell.is_door());
    line.text.contains("##") && line.text.trim_matches('.').chars().all(is_solid)
}
