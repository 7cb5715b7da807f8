//! Where puzzles come from: the levels, the standard map, and the mazes that a seed or a date gives.

pub mod calendar;
pub mod daily;
mod frozen;
pub mod levels;

pub use self::frozen::{Generated, Kind, MapSpec, MapSpecError};
use crate::labyrinth::Map;

pub fn standard_map() -> Map {
    include_str!("../../static/standard.txt").parse().expect("the standard map is valid")
}
