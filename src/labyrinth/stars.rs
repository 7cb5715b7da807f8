use super::COIN_POINTS;

pub const MOST_STARS: u8 = 3;
/// Within this many points of par is close.
pub const CLOSE: i32 = COIN_POINTS;

/// For a game that got out: one star for that, two for coming close, three for par unaided.
pub fn stars(score: i32, par: i32, is_assisted: bool) -> u8 {
    1 + u8::from(score >= par - CLOSE) + u8::from(score >= par && !is_assisted)
}
