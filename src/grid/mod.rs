//! What both games share: cells, directions, the snake's body and seeded dice.

mod body;
mod cells;
mod dice;
mod direction;
mod position;

pub use body::Body;
pub use cells::{Cell, Grid};
pub use dice::Dice;
pub use direction::Direction;
pub use position::{Position, Size};
