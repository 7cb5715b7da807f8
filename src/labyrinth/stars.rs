//! Stars grade a finished try against the puzzle's par.

use super::COIN_POINTS;

pub const MOST_STARS: u8 = 3;
/// A score within this many points of par counts as close.
pub const CLOSE: i32 = COIN_POINTS;

/// Returns the stars of a try: one for getting out, two for coming close, and three at par.
pub fn stars(score: i32, par: i32) -> u8 {
    1 + u8::from(score >= par - CLOSE) + u8::from(score >= par)
}
