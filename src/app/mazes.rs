//! This module stores the generated mazes that this browser has seen.

use super::{
    address::{Address, Mode, Source},
    jobs::GeneratedMaze,
};
use crate::{
    formats::link::{Link, Purpose},
    labyrinth::{Puzzle, TrapRule},
    puzzles::{Kind, calendar::Day},
    saves::{Maze, Saves},
};

/// This prefix sets the week's dailies apart from the mazes that earlier releases stored for the
/// same days.
const WEEK: &str = "week/";

/// Returns the id that a maze's credit is filed under.
pub fn id(source: &Source) -> String {
    source.href(Mode::Manual).split_off("#/".len())
}

fn maze_id(source: &Source) -> String {
    let is_of_the_week =
        matches!(source, Source::Daily(daily) if matches!(daily.kind(), Kind::OfTheWeek(_)));
    format!("{}{}", if is_of_the_week { WEEK } else { "" }, id(source))
}

/// Returns the maze that the id of a credit or of a stored maze stands for.
pub fn source(id: &str, today: Day) -> Option<Source> {
    Address::source_of(&format!("#/{}", id.trim_start_matches(WEEK)), today)
}

/// Returns the puzzle and the par of a stored maze.
pub fn load(source: &Source, saves: &Saves) -> Option<(Puzzle, i32)> {
    let maze: Maze = saves.load(&maze_id(source))?;
    Some((maze.puzzle()?, maze.par))
}

pub fn save(source: &Source, GeneratedMaze { map, par }: &GeneratedMaze, saves: &Saves) {
    let link =
        Link { puzzle: Puzzle::new(map.clone(), TrapRule::default()), purpose: Purpose::Play };
    saves.save(&maze_id(source), &Maze { link: link.fragment(), par: *par });
}

pub fn is_stored(source: &Source, saves: &Saves) -> bool {
    saves.has::<Maze>(&maze_id(source))
}
