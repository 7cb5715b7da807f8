//! What the player has earned.

use super::platform::{Day, saves};
use crate::{
    labyrinth::{Puzzle, levels::Level},
    saves::{BestRoutes, DailyResult},
};

pub fn best_routes(puzzle: &Puzzle) -> Option<BestRoutes> {
    saves().load(&puzzle.id())
}

pub fn level_stars(level: &Level) -> u8 {
    best_routes(&level.puzzle()).map_or(0, |best| best.stars(level.par))
}

pub fn daily_stars(day: Day) -> u8 {
    saves().load(&day.to_string()).map_or(0, |DailyResult { stars }| stars)
}

/// A maze counts on its own day and the next, so that a game may run past midnight.
pub fn record_daily(day: Day, stars: u8) {
    let today = Day::today();
    if day == today || day == today.before() {
        saves().improve(&day.to_string(), DailyResult { stars });
    }
}

/// Days in a row. Today's maze being still to do does not break it.
pub fn streak() -> usize {
    let today = Day::today();
    let earlier = std::iter::successors(Some(today.before()), |day| Some(day.before()));
    usize::from(daily_stars(today) > 0) + earlier.take_while(|&day| daily_stars(day) > 0).count()
}
