//! The one-way streets that keep the snake safe. Cells go by their [`Size::index`].

use crate::{
    classic::Field,
    grid::{Direction, Size},
};

/// Rows run east and west by turns, and columns north and south, with a ring road along the wall.
#[derive(Clone, Debug, PartialEq)]
pub struct Streets {
    size: Size,
    exits: Vec<[u16; 2]>,
}

impl Streets {
    pub fn new(field: Field) -> Self {
        let size = field.size();
        // The snake starts eastwards on the middle row, which settles the way of all the others.
        let middle = field.side() / 2;
        let exits = (0..size.area()).map(|cell| {
            let at = size.position(cell);
            let cell = cell as u16;
            let along_row = if at.y % 2 == middle % 2 { cell + 1 } else { cell.saturating_sub(1) };
            let along_column = if at.x % 2 == middle % 2 {
                cell.saturating_sub(size.width)
            } else {
                cell + size.width
            };
            // Taking the same exit at every cell then makes a staircase, not a straight line.
            if at.x % 2 == at.y % 2 { [along_row, along_column] } else { [along_column, along_row] }
        });
        Self { size, exits: exits.collect() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Returns the two cells that the streets lead to from `cell`. One of them may be a wall.
    pub fn exits(&self, cell: usize) -> [usize; 2] {
        let [first, second] = self.exits[cell];
        [first.into(), second.into()]
    }

    pub fn other_exit(&self, cell: usize, exit: usize) -> usize {
        let [first, second] = self.exits(cell);
        if exit == first { second } else { first }
    }
}

/// Returns the direction from a cell to its neighbour.
pub fn direction(from: usize, to: usize) -> Direction {
    match to as isize - from as isize {
        1 => Direction::East,
        -1 => Direction::West,
        ..-1 => Direction::North,
        _ => Direction::South,
    }
}
