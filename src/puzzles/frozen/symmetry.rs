//! The ways in which a generated maze can mirror itself.

use crate::grid::{Position, Size};

#[derive(Clone, Copy, PartialEq)]
pub enum Symmetry {
    None,
    LeftRight,
    TopBottom,
    HalfTurn,
}

impl Symmetry {
    /// Returns the mirror image of `at`.
    pub fn twin(self, at: Position, Size { width, height }: Size) -> Position {
        let x = width - 1 - at.x;
        let y = height - 1 - at.y;
        match self {
            Self::None => at,
            Self::LeftRight => Position::new(x, at.y),
            Self::TopBottom => Position::new(at.x, y),
            Self::HalfTurn => Position::new(x, y),
        }
    }
}
