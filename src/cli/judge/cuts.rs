//! A cut makes a map smaller or plainer.
//!
//! No cut moves a door or opens the outer wall: a program that counts on that wall would begin to
//! fail for a new reason.

use std::ops::Range;

use crate::{
    grid::{Cell, Grid, Position, Size},
    labyrinth::Map,
};

/// A part is the kind of thing that a cut takes away.
#[derive(Clone, Copy)]
pub enum Part {
    Rows,
    Columns,
    /// Items are coins, traps and drills. Cutting one leaves floor.
    Items,
    InnerWalls,
}

impl Part {
    pub const ALL: [Self; 4] = [Self::Rows, Self::Columns, Self::Items, Self::InnerWalls];

    /// Returns how many parts of this kind the map can spare.
    pub fn count(self, map: &Map) -> usize {
        self.spare(map).len()
    }

    /// Returns the map without a run of the parts that it can spare.
    pub fn cut(self, map: &Map, run: Range<usize>) -> Map {
        let grid = map.grid();
        let Size { width, height } = grid.size();
        let cut = &self.spare(map)[run];
        let kept = |side| (0..side).filter(|&line| !cut.contains(&usize::from(line))).collect();
        let smaller = match self {
            Self::Rows => subgrid(grid, (0..width).collect(), kept(height)),
            Self::Columns => subgrid(grid, kept(width), (0..height).collect()),
            Self::Items | Self::InnerWalls => {
                let mut plainer = Grid::clone(grid);
                for &index in cut {
                    plainer[grid.size().position(index)] = Cell::Floor;
                }
                plainer
            }
        };
        Map::new(smaller).expect("no cut takes a door")
    }

    /// Returns the parts that the map can spare, as numbers of rows or columns or as cell indices.
    fn spare(self, map: &Map) -> Vec<usize> {
        let grid = map.grid();
        let size = grid.size();
        let start = map.start();
        let exit = map.exit();
        let inner_lines = |side: u16, doors: [u16; 2]| {
            (1..side - 1).filter(|line| !doors.contains(line)).map(usize::from).collect()
        };
        let cells = |is_spare: &dyn Fn(Position) -> bool| {
            size.positions().filter(|&at| is_spare(at)).map(|at| size.index(at)).collect()
        };
        match self {
            Self::Rows => inner_lines(size.height, [start.y, exit.y]),
            Self::Columns => inner_lines(size.width, [start.x, exit.x]),
            Self::Items => cells(&|at| grid[at].is_item()),
            Self::InnerWalls => cells(&|at| grid[at] == Cell::Wall && !size.is_on_border(at)),
        }
    }
}

fn subgrid(grid: &Grid, columns: Vec<u16>, rows: Vec<u16>) -> Grid {
    Grid::from_fn(Size::new(columns.len() as u16, rows.len() as u16), |at| {
        grid[Position::new(columns[usize::from(at.x)], rows[usize::from(at.y)])]
    })
}
