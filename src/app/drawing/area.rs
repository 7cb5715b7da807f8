//! An [`Area`] is a rectangle of cells in a grid.

use crate::grid::{Position, Size};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub corner: Position,
    pub size: Size,
}

impl Area {
    pub fn between(one: Position, other: Position) -> Self {
        let corner = Position::new(one.x.min(other.x), one.y.min(other.y));
        Self { corner, size: Size::new(one.x.abs_diff(other.x) + 1, one.y.abs_diff(other.y) + 1) }
    }

    /// Returns the bottom right cell, which is opposite `corner`.
    pub fn end(self) -> Position {
        Position::new(self.corner.x + self.size.width - 1, self.corner.y + self.size.height - 1)
    }

    pub fn contains(self, at: Position) -> bool {
        (self.corner.x..=self.end().x).contains(&at.x)
            && (self.corner.y..=self.end().y).contains(&at.y)
    }

    /// Yields each place in the area twice over: counted from the area's corner, and from the
    /// grid's.
    pub fn places(self) -> impl Iterator<Item = (Position, Position)> {
        self.size
            .positions()
            .map(move |at| (at, Position::new(self.corner.x + at.x, self.corner.y + at.y)))
    }

    /// Moves the area as far as it can go in a grid of size `within`. The area has to fit in that
    /// grid.
    pub fn shifted(self, (dx, dy): (i16, i16), within: Size) -> Self {
        let x = self.corner.x.saturating_add_signed(dx).min(within.width - self.size.width);
        let y = self.corner.y.saturating_add_signed(dy).min(within.height - self.size.height);
        Self { corner: Position::new(x, y), ..self }
    }
}
