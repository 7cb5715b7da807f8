use crate::grid::{Cell, Dice, Grid, Position, Size};

/// The floor that has neither the snake nor a mouse on it. Taking, freeing and drawing a cell take
/// constant time, however full the board.
#[derive(Clone, Debug, PartialEq)]
pub struct FreeCells {
    size: Size,
    cells: Vec<Position>,
    /// Where each free cell is in `cells`.
    slots: Vec<usize>,
}

impl FreeCells {
    pub fn of(grid: &Grid) -> Self {
        let size = grid.size();
        let mut free = Self { size, cells: Vec::new(), slots: vec![0; size.area()] };
        grid.find(Cell::Floor).for_each(|at| free.release(at));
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
        dice.pick(&self.cells).inspect(|&at| self.take(at))
    }
}
