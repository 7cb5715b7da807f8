//! The timetable says when the tail will have left each cell.

use crate::grid::{Body, Size};

pub const NEVER: u16 = u16::MAX;

#[derive(Clone)]
pub struct Timetable {
    /// This holds the first move that may enter each cell, counting the next move as 1. A free cell
    /// has 0.
    pub opens: Vec<u16>,
    pub length: u16,
}

impl Timetable {
    pub fn new(size: Size, body: &Body) -> Self {
        let width = usize::from(size.width);
        let mut opens = vec![NEVER; size.area()];
        for row in 1..usize::from(size.height) - 1 {
            opens[row * width + 1..(row + 1) * width - 1].fill(0);
        }
        let mut length = 0;
        for at in body.segments().rev() {
            length += 1;
            opens[size.index(at)] = length;
        }
        Self { opens, length }
    }

    pub fn is_open(&self, cell: usize, on_move: usize) -> bool {
        usize::from(self.opens[cell]) <= on_move
    }

    /// Returns the timetable as it will be once the snake has followed `route` and eaten at its
    /// end.
    pub fn after(&self, route: &[usize]) -> Self {
        // The tail stays put on the move that eats.
        let tail_moves = route.len() as u16 - 2;
        let mut opens = self.opens.clone();
        for opens in &mut opens {
            *opens = if *opens == NEVER { NEVER } else { opens.saturating_sub(tail_moves) };
        }
        for (moves, &cell) in route.iter().enumerate() {
            opens[cell] = (self.length + moves as u16).saturating_sub(tail_moves);
        }
        Self { opens, length: self.length + 1 }
    }
}
