//! From the rows of one map to its grid, and all that is wrong with it.

use std::rc::Rc;

use super::{
    Fault, Place, Problem, Reading,
    layout::Layout,
    line::{Line, plain},
};
use crate::{
    grid::{Cell, Grid, Position, Size},
    labyrinth::{MAX_SIDE, Map},
};

/// Of any one kind, only this many problems or places are listed.
const MAX_LISTED: usize = 10;

/// `skipped` are the lines to warn of.
pub fn read_grid<'a>(layout: &Layout, skipped: impl Iterator<Item = &'a Line<'a>>) -> Reading {
    let mut warnings = Capped::default();
    for line in skipped {
        warnings
            .push(if line.is_moves() { Fault::Moves } else { Fault::Note }.on_line(line.number));
    }
    let mut warnings = warnings.into_problems();
    if layout.rows.is_empty() {
        return Reading { warnings, ..Reading::failed(Fault::Empty.into()) };
    }

    let scan = Scan::of(layout);
    let size = scan.grid.size();
    let exit = scan.exits.first.first().copied();
    let (mut errors, mut flaws) = (scan.oversize, scan.stray_cells.first);
    let sketch = errors.is_empty().then(|| Rc::new(scan.grid));
    errors.extend(scan.strays.into_problems());
    for (door, sightings) in [(Cell::Start, scan.starts), (Cell::Exit, scan.exits)] {
        let doubled = sketch.iter().filter(|_| sightings.count > 1);
        flaws.extend(doubled.flat_map(|grid| grid.find(door).take(MAX_LISTED)));
        errors.extend(sightings.problem(door));
    }

    if let Some(header) = layout.header.as_ref().filter(|_| sketch.is_some()) {
        let (width, height) = (u64::from(size.width), u64::from(size.height));
        if header.sides != [width, height] && header.sides != [height, width] {
            let mismatch = Fault::HeaderMismatch { header: header.sides, grid: size };
            warnings.push(mismatch.on_line(header.line));
        }
    }
    if is_spaced_out(layout) {
        warnings.push(Fault::SpacedOut.on_line(layout.rows[0].number));
    }
    let map = sketch.clone().filter(|_| errors.is_empty()).and_then(Map::new);
    if map.as_ref().is_some_and(Map::exit_is_cut_off) {
        warnings.push(Problem { fault: Fault::ExitCutOff, place: exit });
    }
    Reading { map, sketch, flaws, errors, warnings, ..Reading::default() }
}

fn is_spaced_out(layout: &Layout) -> bool {
    let indent = layout.indent();
    let has_gaps =
        |row: &Line| row.content().chars().skip(indent + 1).step_by(2).all(|c| plain(c) == ' ');
    layout.rows.len() > 1
        && layout.rows.iter().all(has_gaps)
        && layout.rows.iter().any(|row| row.text.contains("# #"))
}

/// One pass over every symbol of the rows.
struct Scan {
    /// Cut to the size limit.
    grid: Grid,
    oversize: Vec<Problem>,
    strays: Capped,
    stray_cells: FirstFew<Position>,
    starts: Sightings,
    exits: Sightings,
}

impl Scan {
    fn of(layout: &Layout) -> Self {
        let (rows, indent, limit) = (layout.rows, layout.indent(), usize::from(MAX_SIDE));
        let widths: Vec<usize> =
            rows.iter().map(|row| row.content().chars().count() - indent).collect();
        let too_wide = widths.iter().position(|&width| width > limit);
        let too_wide =
            too_wide.map(|y| Fault::TooWide(widths[y]).at(rows[y].place(indent + limit)));
        let too_tall = rows.get(limit).map(|row| Fault::TooTall(rows.len()).on_line(row.number));
        let width = widths.into_iter().max().unwrap_or(0);
        let size = Size::new(width.min(limit) as u16, rows.len().min(limit) as u16);

        let mut scan = Self {
            grid: Grid::filled(size, Cell::Floor),
            oversize: too_wide.into_iter().chain(too_tall).collect(),
            strays: Capped::default(),
            stray_cells: FirstFew::default(),
            starts: Sightings::default(),
            exits: Sightings::default(),
        };
        for (y, row) in rows.iter().enumerate() {
            row.problem.iter().for_each(|problem| scan.strays.push(Problem::clone(problem)));
            for (x, symbol) in row.content().chars().skip(indent).enumerate() {
                let cell = scan.note(plain(symbol), row.place(indent + x));
                let at = (x < limit && y < limit).then(|| Position::new(x as u16, y as u16));
                match (at, cell) {
                    (Some(at), Some(cell)) => scan.grid[at] = cell,
                    (Some(at), None) => scan.stray_cells.push(at),
                    (None, _) => {}
                }
            }
        }
        scan
    }

    fn note(&mut self, symbol: char, place: Place) -> Option<Cell> {
        let cell = Cell::from_symbol(symbol);
        match cell {
            Some(Cell::Start) => self.starts.push(place),
            Some(Cell::Exit) => self.exits.push(place),
            Some(_) => {}
            None => {
                let fault = if symbol == '\t' { Fault::Tab } else { Fault::UnknownSymbol(symbol) };
                self.strays.push(fault.at(place));
            }
        }
        cell
    }
}

/// The first few of something, and how many there were in all.
struct FirstFew<T> {
    first: Vec<T>,
    count: usize,
}

type Capped = FirstFew<Problem>;
type Sightings = FirstFew<Place>;

impl<T> Default for FirstFew<T> {
    fn default() -> Self {
        Self { first: Vec::new(), count: 0 }
    }
}

impl<T> FirstFew<T> {
    fn push(&mut self, item: T) {
        self.count += 1;
        if self.count <= MAX_LISTED {
            self.first.push(item);
        }
    }
}

impl Capped {
    fn into_problems(mut self) -> Vec<Problem> {
        if self.count > MAX_LISTED {
            self.first.push(Fault::More(self.count - MAX_LISTED).into());
        }
        self.first
    }
}

impl Sightings {
    fn problem(self, cell: Cell) -> Option<Problem> {
        let Self { first, count } = self;
        match count {
            0 => Some(Fault::Missing(cell).into()),
            1 => None,
            _ => Some(Problem {
                place: Some(first[1]),
                fault: Fault::Several { cell, count, first },
            }),
        }
    }
}
