//! Turns the rows of one map into its grid, and finds all that is wrong with them.

use std::{collections::HashMap, sync::Arc};

use super::{
    Fault, Place, Problem, Reading,
    layout::{Layout, labelled_moves},
    line::{Label, Line},
    spaces::Extent,
};
use crate::{
    grid::{Cell, Grid, Position, Size},
    labyrinth::{MAX_SIDE, Map},
};

/// At most this many problems or places of any one kind are listed.
const MAX_LISTED: usize = 10;

/// Reads the rows of `layout`, and warns of the lines in `skipped`.
pub fn read_grid<'a>(layout: &Layout, skipped: impl Iterator<Item = &'a Line<'a>>) -> Reading {
    let is_below = |line: &Line| layout.rows.last().is_some_and(|last| line.number > last.number);
    let skip = |line: &Line| {
        let has_moves = line.is_moves() || is_below(line) && labelled_moves(line).is_some();
        let fault = match line.label() {
            Some(Label::UnknownTrapRule) => Fault::UnknownTrapRule,
            _ if has_moves => Fault::Moves,
            _ => Fault::Note,
        };
        fault.on_line(line.number)
    };
    let mut warnings = capped(skipped.map(skip));
    let Some((first, last)) = layout.rows.first().zip(layout.rows.last()) else {
        return Reading { warnings, ..Reading::failed(Fault::Empty.into()) };
    };
    let frame = Extent::of(layout);
    let mut errors = oversize(&frame, first, last);
    let Scan { grid, sightings } = Scan::of(&frame);
    let size = grid.size();
    let sketch = errors.is_empty().then(|| Arc::new(grid));

    let strays =
        sightings.iter().filter(|seen| Cell::from_symbol(seen.symbol).is_none()).map(|seen| {
            match seen.symbol {
                '\t' => Fault::Tab { count: seen.count }.at(seen.first[0].0),
                symbol => Fault::UnknownSymbol { symbol, count: seen.count }.at(seen.first[0].0),
            }
        });
    errors.extend(capped(
        layout.rows.iter().filter_map(|row| row.problem.as_deref().cloned()).chain(strays),
    ));
    let of_door = |door: Cell| sightings.iter().find(|seen| seen.symbol == door.symbol());
    for cell in [Cell::Start, Cell::Exit] {
        errors.extend(match of_door(cell) {
            None => Some(Fault::Missing(cell).into()),
            Some(Sightings { count: 1, .. }) => None,
            Some(&Sightings { count, ref first, .. }) => Some(
                Fault::Several { cell, count, first: first.iter().map(|spot| spot.0).collect() }
                    .at(first[1].0),
            ),
        });
    }

    if let Some(header) = layout.header().filter(|_| sketch.is_some()) {
        let width = u64::from(size.width);
        let height = u64::from(size.height);
        if header.sides != [width, height] && header.sides != [height, width] {
            warnings.push(
                Fault::HeaderMismatch { header: header.sides, grid: size }.on_line(header.line),
            );
        }
    }
    warnings.extend(frame.is_spaced_out.then(|| Fault::SpacedOut.on_line(first.number)));
    let map = sketch.clone().filter(|_| errors.is_empty()).and_then(Map::new);
    if map.as_ref().is_some_and(Map::exit_is_cut_off) {
        warnings.push(Problem {
            fault: Fault::ExitCutOff,
            place: of_door(Cell::Exit).map(|seen| seen.first[0].0),
        });
    }
    let flawed =
        sightings.iter().filter(|seen| seen.count > 1 || Cell::from_symbol(seen.symbol).is_none());
    let flaws = flawed
        .take(MAX_LISTED)
        .flat_map(|seen| seen.first.clone())
        .filter(|_| sketch.is_some())
        .collect();
    Reading {
        map,
        sketch,
        flaws,
        errors,
        warnings,
        lines: first.number..last.number + 1,
        trap_rule: None,
        moves: layout.moves(),
    }
}

fn oversize(frame: &Extent, first: &Line, last: &Line) -> Vec<Problem> {
    let limit = usize::from(MAX_SIDE);
    let mut rows = frame.rows.iter().flatten();
    let too_wide = rows.find_map(|row| {
        Some(Fault::TooWide(frame.cells(row).count()).at(row.place(frame.cells(row).nth(limit)?.0)))
    });
    let too_wide = too_wide
        .or((frame.width() > limit).then(|| Fault::TooWide(frame.width()).on_line(first.number)));
    let too_tall = frame
        .rows
        .get(limit)
        .map(|row| Fault::TooTall(frame.rows.len()).on_line(row.unwrap_or(last).number));
    too_wide.into_iter().chain(too_tall).collect()
}

fn capped(mut problems: impl Iterator<Item = Problem>) -> Vec<Problem> {
    let mut listed = Vec::from_iter(problems.by_ref().take(MAX_LISTED));
    listed.extend(
        Some(problems.count()).filter(|&more| more > 0).map(|more| Fault::More(more).into()),
    );
    listed
}

/// The result of one pass over every symbol of the rows.
struct Scan {
    /// The grid is cut to the size limit.
    grid: Grid,
    /// Where the start, the exit and each unknown symbol were seen, in the order first met.
    sightings: Vec<Sightings>,
}

struct Sightings {
    symbol: char,
    count: usize,
    first: Vec<(Place, Position)>,
}

impl Scan {
    fn of(frame: &Extent) -> Self {
        let side = |cells: usize| cells.min(MAX_SIDE.into()) as u16;
        let mut grid =
            Grid::filled(Size::new(side(frame.width()), side(frame.rows.len())), Cell::Floor);
        let mut sightings = Vec::new();
        let mut indices = HashMap::new();
        for (y, row) in frame.rows.iter().enumerate().filter_map(|(y, row)| Some((y, (*row)?))) {
            for (x, (index, symbol)) in frame.cells(row).enumerate() {
                let at = Position::new(side(x), side(y));
                let cell = Cell::from_symbol(symbol);
                if let Some(cell) = cell.filter(|_| grid.size().contains(at)) {
                    grid[at] = cell;
                }
                if cell.is_none_or(Cell::is_door) {
                    let symbol = cell.map_or(symbol, Cell::symbol);
                    let nth = *indices.entry(symbol).or_insert_with(|| {
                        sightings.push(Sightings { symbol, count: 0, first: Vec::new() });
                        sightings.len() - 1
                    });
                    let seen = &mut sightings[nth];
                    seen.count += 1;
                    seen.first.extend((seen.count <= MAX_LISTED).then(|| (row.place(index), at)));
                }
            }
        }
        Self { grid, sightings }
    }
}
