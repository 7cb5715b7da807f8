//! The generated mazes that this browser has seen.

use super::{
    address::{Address, Mode, Source},
    jobs::GeneratedMaze,
    play::Stage,
};
use crate::{
    calendar::Day,
    labyrinth::{
        Puzzle, TrapRule,
        generator::Kind,
        link::{Link, Purpose},
    },
    saves::{Maze, Saves},
};

/// Sets the week's dailies apart from the mazes that earlier releases stored for the same days.
const WEEK: &str = "week/";

/// What its credit is filed under.
pub fn id(source: &Source) -> String {
    source.href(Mode::Manual).split_off("#/".len())
}

fn maze_id(source: &Source) -> String {
    let is_of_the_week =
        matches!(source, Source::Daily(daily) if matches!(daily.kind(), Kind::OfTheWeek(_)));
    format!("{}{}", if is_of_the_week { WEEK } else { "" }, id(source))
}

/// Of a credit's id, or a maze's.
pub fn source(id: &str, today: Day) -> Option<Source> {
    Address::source_of(&format!("#/{}", id.trim_start_matches(WEEK)), today)
}

/// Its puzzle and its par.
pub fn load(source: &Source, saves: &Saves) -> Option<(Puzzle, i32)> {
    let maze: Maze = saves.load(&maze_id(source))?;
    Some((maze.puzzle()?, maze.par))
}

pub fn save(source: &Source, GeneratedMaze { map, par }: &GeneratedMaze, saves: &Saves) {
    let link =
        Link { puzzle: Puzzle::new(map.clone(), TrapRule::default()), purpose: Purpose::Play };
    saves.save(&maze_id(source), &Maze { link: link.fragment(), par: *par });
}

/// Stores a generated maze again, if a full store has given it up since it was opened.
pub fn keep(stage: &Stage, saves: &Saves) {
    if let (Some(_), Some(par)) = (stage.maze.recipe(), stage.par)
        && !saves.has::<Maze>(&maze_id(&stage.maze))
    {
        save(&stage.maze, &GeneratedMaze { map: stage.puzzle.map.clone(), par }, saves);
    }
}
