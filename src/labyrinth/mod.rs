//! The turn-based game. A game is a [`Puzzle`] plus a [`Route`]; everything else derives from them.

pub mod analysis;
pub mod careful;
mod compact_route;
pub mod cpu;
mod difficulty;
pub mod drawing;
mod game;
pub mod generator;
pub mod habits;
mod idea;
pub mod levels;
pub mod link;
pub mod log;
mod map;
mod pack;
mod puzzle;
mod reach;
pub mod review;
mod route;
pub mod solver;
mod stars;
pub mod text;
pub mod ways;

pub use compact_route::CompactRoute;
pub use difficulty::Difficulty;
pub use game::{
    COIN_POINTS, DRILLS_PER_PICKUP, Effect, Event, Game, IllegalMove, Misstep, Refusal,
    START_SCORE, Tally,
};
pub use idea::{Idea, Plan, plan_of};
pub use map::{MAX_SIDE, Map};
pub use pack::{MAX_NAME, MAX_PACK_MAPS, MAX_TIP, Pack, PackError, PackedMap, tidy_name};
pub use puzzle::{Puzzle, TrapRule};
pub use route::{MAX_MOVES, Route, RouteError};
pub use stars::{CLOSE, MOST_STARS, stars};
