//! The generated mazes that this browser has seen.

use super::{
    address::{Address, Mode, Source},
    jobs::GeneratedMaze,
};
use crate::{
    calendar::Day,
    labyrinth::{
        Puzzle, TrapRule,
        link::{Link, Purpose},
    },
    saves::{Maze, Saves},
};

/// What its [`Maze`] and its credit are filed under.
pub fn id(source: &Source) -> String {
    source.href(Mode::Manual).split_off("#/".len())
}

pub fn source(id: &str, today: Day) -> Option<Source> {
    Address::source_of(&format!("#/{id}"), today)
}

/// Its puzzle and its par.
pub fn load(source: &Source, saves: &Saves) -> Option<(Puzzle, i32)> {
    let Maze { link, par } = saves.load(&id(source))?;
    Some((link.parse::<Link>().ok()?.puzzle, par))
}

pub fn save(source: &Source, GeneratedMaze { map, par }: &GeneratedMaze, saves: &Saves) {
    let link =
        Link { puzzle: Puzzle::new(map.clone(), TrapRule::default()), purpose: Purpose::Play };
    saves.save(&id(source), &Maze { link: link.fragment(), par: *par });
}
