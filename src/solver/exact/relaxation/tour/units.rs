//! The fixed-point numbers in which the bounds on tours are worked out.

use crate::labyrinth::COIN_POINTS;

/// Fixed-point numbers here have this many parts to the point.
pub const UNIT: i32 = 64;
pub const PRIZE: i32 = UNIT * COIN_POINTS;
