use std::{fmt, rc::Rc, str::FromStr};

use super::{reach, text};
use crate::grid::{Cell, Direction, Grid, Position, Size};

/// The most columns, and the most rows, that a map may have.
pub const MAX_SIDE: u16 = 256;

/// A maze with exactly one start and one exit. Parse it from text; display it to get text back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    grid: Rc<Grid>,
    start: Position,
    exit: Position,
}

#[doc(hidden)]
impl Map {
    /// `None` unless the grid is within the size limit and has one start and one exit.
    pub fn new(grid: impl Into<Rc<Grid>>) -> Option<Self> {
        let grid: Rc<Grid> = grid.into();
        let only = |kind| {
            let mut found = grid.find(kind);
            found.next().filter(|_| found.next().is_none())
        };
        let (start, exit) = (only(Cell::Start)?, only(Cell::Exit)?);
        let size = grid.size();
        (size.width.max(size.height) <= MAX_SIDE).then_some(Self { grid, start, exit })
    }

    /// Reads bare rows and nothing else, so that a game can start before the full reader has come.
    pub fn from_rows(text: &str) -> Option<Self> {
        let rows: Vec<&[u8]> = text.lines().map(str::as_bytes).collect();
        let side = |cells: usize| u16::try_from(cells).ok().filter(|&cells| cells <= MAX_SIDE);
        let size = Size::new(side(rows.iter().map(|row| row.len()).max()?)?, side(rows.len())?);
        let mut grid = Grid::filled(size, Cell::Floor);
        for at in size.positions() {
            let symbol = rows[usize::from(at.y)].get(usize::from(at.x)).unwrap_or(&b' ');
            grid[at] = Cell::from_symbol(char::from(*symbol))?;
        }
        Self::new(grid)
    }

    pub fn standard() -> Self {
        Self::from_rows(include_str!("../../static/standard.txt"))
            .expect("the standard map is valid")
    }

    pub fn grid(&self) -> &Rc<Grid> {
        &self.grid
    }

    pub fn start(&self) -> Position {
        self.start
    }

    pub fn exit(&self) -> Position {
        self.exit
    }

    /// Away from the edge that the start is on: east or west in a corner, east from inside.
    pub fn first_heading(&self) -> Direction {
        let size = self.grid.size();
        match (self.start.x, self.start.y) {
            (0, _) => Direction::East,
            (x, _) if x == size.width - 1 => Direction::West,
            (_, 0) => Direction::South,
            (_, y) if y == size.height - 1 => Direction::North,
            _ => Direction::East,
        }
    }

    pub fn exit_is_cut_off(&self) -> bool {
        reach::exit_is_cut_off(&self.grid, self.start, 0)
    }
}

impl FromStr for Map {
    type Err = text::MapErrors;

    fn from_str(source: &str) -> Result<Self, Self::Err> {
        let reading = text::read(source);
        reading.map.ok_or(text::MapErrors(reading.errors))
    }
}

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::rows(&self.grid).iter().try_for_each(|row| writeln!(f, "{row}"))
    }
}
