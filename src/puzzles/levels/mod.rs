//! This module defines the built-in levels, and `catalog` lists them. The maps are in
//! `static/levels`, their names and tips are in `static/languages`, and a test proves every par.

mod catalog;

pub use self::catalog::CHAPTERS;
use crate::labyrinth::{Puzzle, TrapRule};

pub struct Chapter {
    pub slug: &'static str,
    pub levels: &'static [Level],
}

#[derive(Debug, PartialEq, Eq)]
pub struct Level {
    /// The slug names the level's file, its address and its messages.
    pub slug: &'static str,
    pub par: i32,
    pub tip: Tip,
    text: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tip {
    /// The tip states a rule that the level is the first to need, and is shown from the start.
    Lesson,
    /// The tip may give the answer away, so it is kept as the first hint.
    Insight,
}

macro_rules! level {
    ($slug:literal, $par:literal, $tip:ident) => {
        $crate::puzzles::levels::Level {
            slug: $slug,
            par: $par,
            tip: $crate::puzzles::levels::Tip::$tip,
            text: include_str!(concat!("../../../static/levels/", $slug, ".txt")),
        }
    };
}
use level;

pub fn all() -> impl Iterator<Item = &'static Level> {
    CHAPTERS.iter().flat_map(|chapter| chapter.levels)
}

impl Level {
    pub fn puzzle(&self) -> Puzzle {
        Puzzle::new(self.text.parse().expect("a test reads every level"), TrapRule::Coins)
    }

    /// Returns the level's place among all the levels, counted from 1.
    pub fn number(&self) -> usize {
        1 + all().take_while(|level| level.slug != self.slug).count()
    }

    pub fn next(&self) -> Option<&'static Self> {
        all().nth(self.number())
    }
}
