//! The classic game keeps a set of the cells where a new mouse may appear.

use crate::grid::{Cell, Dice, Grid, Position, Size};

/// These are the floor cells that hold neither the snake nor a mouse. Taking, freeing and drawing a
/// cell take constant time, however full the board is.
#[derive(Clone, Debug, PartialEq)]
pub struct FreeCells {
    size: Size,
    cells: Vec<Position>,
    /// This holds the index in `cells` of each free cell.
    slots: Vec<usize>,
}

impl FreeCells {
    pub fn of(grid: &Grid) -> Self {
        let size = grid.size();
        let mut free = Self { size, cells: Vec::new(), slots: vec![0; size.area()] };
        for at in grid.find(Cell::Floor) {
            free.release(at);
        }
        free
    }

    pub fn take(&mut self, at: Position) {
        let slot = self.slots[self.size.index(at)];
        self.cells.swap_remove(slot);
        if let Some(&moved) = self.cells.get(slot) {
            self.slots[self.size.index(moved)] = slot;
        }
    }

    pub fn release(&mut self, at: Position) {
        self.slots[self.size.index(at)] = self.cells.len();
        self.cells.push(at);
    }

    pub fn take_any(&mut self, dice: &mut Dice) -> Option<Position> {
        let at = dice.pick(&self.cells)?;
        self.take(at);
        Some(at)
    }
}
