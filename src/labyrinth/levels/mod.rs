//! The built-in levels. The maps are in `static/levels`, and a test proves every par.

mod catalog;

pub use self::catalog::CHAPTERS;
use super::{Map, Puzzle, TrapRule};

pub struct Chapter {
    pub name: &'static str,
    pub idea: &'static str,
    pub levels: &'static [Level],
}

#[derive(Debug, PartialEq, Eq)]
pub struct Level {
    /// The name of its file and of its address.
    pub slug: &'static str,
    pub name: &'static str,
    pub par: i32,
    pub tip: Tip,
    text: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tip {
    /// A rule that the level is the first to need. It is shown from the start.
    Lesson(&'static str),
    /// It may give the answer away, so it is the first hint.
    Insight(&'static str),
}

macro_rules! level {
    ($slug:literal, $name:literal, $par:literal, $insight:literal $(,)?) => {
        level!($slug, $name, $par, Insight($insight))
    };
    ($slug:literal, $name:literal, $par:literal, $kind:ident($tip:literal) $(,)?) => {
        $crate::labyrinth::levels::Level {
            slug: $slug,
            name: $name,
            par: $par,
            tip: $crate::labyrinth::levels::Tip::$kind($tip),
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
        Puzzle::new(Map::from_rows(self.text).expect("a test reads every level"), TrapRule::Coins)
    }

    /// Counted from 1.
    pub fn number(&self) -> usize {
        1 + all().take_while(|level| level.slug != self.slug).count()
    }

    pub fn next(&self) -> Option<&'static Self> {
        all().nth(self.number())
    }
}
