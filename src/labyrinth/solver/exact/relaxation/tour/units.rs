use crate::labyrinth::COIN_POINTS;

/// Fixed-point numbers here have this many parts to the point.
pub const UNIT: i32 = 64;
pub const PRIZE: i32 = UNIT * COIN_POINTS;
/// Lower than any score, with room to add to.
pub const HOPELESS: i32 = -(1 << 29);
