use crate::grid::{Dice, Position, Size};

/// The cells inside the walls that the snake is not on. Taking, freeing and drawing one all take
/// constant time, however full the board.
#[derive(Clone, Debug, PartialEq)]
pub struct FreeCells {
    size: Size,
    cells: Vec<Position>,
    /// Where each free cell is in `cells`.
    slots: Vec<usize>,
}

impl FreeCells {
    pub fn inside(size: Size) -> Self {
        let mut free = Self { size, cells: Vec::new(), slots: vec![0; size.area()] };
        size.positions().filter(|&at| !size.is_on_border(at)).for_each(|at| free.release(at));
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

    pub fn draw(&self, dice: &mut Dice) -> Option<Position> {
        dice.pick(&self.cells)
    }
}
