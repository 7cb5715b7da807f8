//! A [`Credit`] holds what the first releases recorded and today's logs cannot show: stars, kept
//! days, and mazes that were left half way. Only a migration makes one, and only this module reads
//! one.

use super::{address::Source, mazes};
use crate::{
    labyrinth::Puzzle,
    puzzles::{calendar::Day, daily::Daily},
    saves::{Credit, Saves},
};

pub fn stars_on(puzzle: &Puzzle, saves: &Saves) -> u8 {
    saves.load::<Credit>(&puzzle.id()).unwrap_or_default().stars
}

/// Returns a daily maze's stars, and whether it kept the streak.
pub fn of_daily(daily: Daily, saves: &Saves) -> (u8, bool) {
    let credit: Credit = saves.load(&mazes::id(&Source::Daily(daily))).unwrap_or_default();
    (credit.stars, credit.kept_streak)
}

/// Returns the daily and endless mazes that have a credit.
pub fn credited_mazes(saves: &Saves, today: Day) -> Vec<Source> {
    saves.ids::<Credit>().iter().filter_map(|id| mazes::source(id, today)).collect()
}

/// Returns whether a maze was left half way and never finished.
pub fn is_half_way(maze: &Source, saves: &Saves) -> bool {
    let credit: Credit = saves.load(&mazes::id(maze)).unwrap_or_default();
    credit.is_half_way && credit.stars == 0
}

/// Takes a maze off the list of those that were left half way.
pub fn dismiss(maze: &Source, saves: &Saves) {
    let id = mazes::id(maze);
    if let Some(credit) = saves.load::<Credit>(&id) {
        saves.save(&id, &Credit { is_half_way: false, ..credit });
    }
}

pub fn delete(puzzle_id: &str, saves: &Saves) {
    saves.delete::<Credit>(puzzle_id);
}

/// Returns how many characters of the store all the credits take.
pub fn size(saves: &Saves) -> usize {
    saves.size_of_all::<Credit>()
}
