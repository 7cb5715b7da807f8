use std::rc::Rc;

use super::{
    Fault, MAX_BYTES, Place, Problem, decode,
    layout::{Layout, plain},
};
use crate::{
    grid::{Cell, Grid, Position, Size},
    labyrinth::{MAX_SIDE, Map},
};

/// Of any one kind, only this many problems or places are listed.
const MAX_LISTED: usize = 10;

/// All that a text turned out to hold.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// Present exactly when there are no errors.
    pub map: Option<Map>,
    /// The grid as far as it could be read, for a preview. Unknown symbols show as floor.
    pub sketch: Option<Rc<Grid>>,
    pub errors: Vec<Problem>,
    pub warnings: Vec<Problem>,
}

impl Reading {
    /// The sketch, if drawing on it and printing it back would lose nothing that was typed.
    pub fn canvas(&self) -> Option<&Rc<Grid>> {
        let is_stray =
            |error: &Problem| matches!(error.fault, Fault::Tab | Fault::UnknownSymbol(_));
        self.sketch.as_ref().filter(|_| !self.errors.iter().any(is_stray))
    }
}

/// Reads the contents of a file.
pub fn read_bytes(bytes: &[u8]) -> Reading {
    if bytes.len() > MAX_BYTES { too_much_text() } else { read_unlimited(&decode(bytes)) }
}

pub fn read(text: &str) -> Reading {
    if text.len() > MAX_BYTES { too_much_text() } else { read_unlimited(text) }
}

fn too_much_text() -> Reading {
    Reading { errors: vec![Fault::TooMuchText.into()], ..Reading::default() }
}

fn read_unlimited(text: &str) -> Reading {
    let layout = Layout::of(text);
    let mut warnings = Capped::default();
    layout.notes.iter().for_each(|note| warnings.push(Fault::Note.at(note.number, 1)));
    let mut warnings = warnings.into_problems();
    if layout.rows.is_empty() {
        return Reading { errors: vec![Fault::Empty.into()], warnings, ..Reading::default() };
    }

    let scan = Scan::of(&layout);
    let size = scan.grid.size();
    let exit = scan.exits.first.first().copied();
    let mut errors = scan.oversize;
    let sketch = errors.is_empty().then(|| Rc::new(scan.grid));
    errors.extend(scan.strays.into_problems());
    errors.extend(scan.starts.problem(Cell::Start));
    errors.extend(scan.exits.problem(Cell::Exit));

    if let Some(header) = layout.header.filter(|_| sketch.is_some()) {
        let (width, height) = (u64::from(size.width), u64::from(size.height));
        if header.sides != [width, height] && header.sides != [height, width] {
            let mismatch = Fault::HeaderMismatch { header: header.sides, grid: size };
            warnings.push(mismatch.at(header.line, 1));
        }
    }
    let map = sketch.clone().filter(|_| errors.is_empty()).and_then(Map::new);
    if map.as_ref().is_some_and(Map::exit_is_cut_off) {
        warnings.push(Problem { fault: Fault::ExitCutOff, place: exit });
    }
    Reading { map, sketch, errors, warnings }
}

/// One pass over every symbol of the rows.
struct Scan {
    /// Cut to the size limit.
    grid: Grid,
    oversize: Vec<Problem>,
    strays: Capped,
    starts: Sightings,
    exits: Sightings,
}

impl Scan {
    fn of(layout: &Layout) -> Self {
        let (rows, indent, limit) = (&layout.rows, layout.indent(), usize::from(MAX_SIDE));
        let widths: Vec<usize> = rows.iter().map(|row| row.text.chars().count() - indent).collect();
        let too_wide = widths.iter().position(|&width| width > limit);
        let too_wide =
            too_wide.map(|y| Fault::TooWide(widths[y]).at(rows[y].number, indent + limit + 1));
        let too_tall = rows.get(limit).map(|row| Fault::TooTall(rows.len()).at(row.number, 1));
        let width = widths.into_iter().max().unwrap_or(0);
        let size = Size::new(width.min(limit) as u16, rows.len().min(limit) as u16);

        let mut scan = Self {
            grid: Grid::filled(size, Cell::Floor),
            oversize: too_wide.into_iter().chain(too_tall).collect(),
            strays: Capped::default(),
            starts: Sightings::default(),
            exits: Sightings::default(),
        };
        for (y, row) in rows.iter().enumerate() {
            for (x, symbol) in row.text.chars().skip(indent).enumerate() {
                let place = Place { line: row.number, column: indent + x + 1 };
                let cell = scan.note(plain(symbol), place);
                if x < limit && y < limit {
                    scan.grid[Position::new(x as u16, y as u16)] = cell;
                }
            }
        }
        scan
    }

    fn note(&mut self, symbol: char, place: Place) -> Cell {
        let cell = Cell::from_symbol(symbol);
        match cell {
            Some(Cell::Start) => self.starts.push(place),
            Some(Cell::Exit) => self.exits.push(place),
            Some(_) => {}
            None => {
                let fault = if symbol == '\t' { Fault::Tab } else { Fault::UnknownSymbol(symbol) };
                self.strays.push(Problem { fault, place: Some(place) });
            }
        }
        cell.unwrap_or_default()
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
