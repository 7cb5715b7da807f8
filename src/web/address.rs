//! Every screen has an address after the `#`, so reload, back and forward need nothing more.

use std::rc::Rc;

use super::platform::Day;
use crate::labyrinth::{
    Difficulty, Puzzle, TrapRule,
    cpu::Walker,
    levels::{self, Level},
    link::{Link, LinkError, Purpose},
};

pub const HOME: &str = "#/";
pub const CLASSIC: &str = "#/classic";
pub const DAILY: &str = "#/daily";
pub const ENDLESS: &str = "#/endless";
pub const LEVELS: &str = "#/levels";
pub const EDITOR: &str = "#/editor";

#[derive(Clone, PartialEq)]
pub enum Address {
    Home,
    Editor,
    Classic,
    Levels,
    Endless,
    Game(Source, Mode),
    BadLink(LinkError),
    Unknown,
}

/// Where a game's puzzle comes from.
#[derive(Clone, PartialEq)]
pub enum Source {
    Standard(TrapRule),
    Level(&'static Level),
    Daily(Day),
    Endless(Difficulty, u64),
    Link { link: Rc<Link>, fragment: Rc<str> },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Manual,
    Walker(Walker),
    Best,
}

impl Address {
    /// `fragment` is what follows the `#`.
    pub fn parse(fragment: &str) -> Self {
        let parts: Vec<&str> = fragment.trim_end_matches('/').splitn(8, '/').collect();
        let (source, mode) = match parts[..] {
            [""] => return Self::Home,
            ["", "editor"] => return Self::Editor,
            ["", "classic"] => return Self::Classic,
            ["", "levels"] => return Self::Levels,
            ["", "endless"] => return Self::Endless,
            ["", "daily"] => return Self::Game(Source::Daily(Day::today()), Mode::Manual),
            ["", "daily", date, ref mode @ ..] => (Day::parse(date).map(Source::Daily), mode),
            ["", "levels", slug, ref mode @ ..] => {
                (levels::all().find(|level| level.slug == slug).map(Source::Level), mode)
            }
            ["", "endless", name, seed, ref mode @ ..] => {
                let difficulty =
                    Difficulty::ALL.into_iter().find(|difficulty| difficulty.name() == name);
                (
                    difficulty
                        .zip(seed.parse().ok())
                        .map(|(difficulty, seed)| Source::Endless(difficulty, seed)),
                    mode,
                )
            }
            ["", "standard", rule, ref mode @ ..] => {
                (TrapRule::ALL.into_iter().find(|r| r.name() == rule).map(Source::Standard), mode)
            }
            [] | ["", ..] => return Self::Unknown,
            [fragment, ref mode @ ..] => match fragment.parse() {
                Ok(link) => {
                    (Some(Source::Link { link: Rc::new(link), fragment: fragment.into() }), mode)
                }
                Err(error) => return Self::BadLink(error),
            },
        };
        source
            .zip(Mode::parse(mode))
            .map_or(Self::Unknown, |(source, mode)| Self::Game(source, mode))
    }
}

impl Source {
    pub fn of(puzzle: Puzzle) -> Self {
        let link = Link { puzzle, purpose: Purpose::Play };
        Self::Link { fragment: link.fragment().into(), link: Rc::new(link) }
    }

    pub fn href(&self, mode: Mode) -> String {
        let mode = mode.suffix();
        match self {
            Self::Standard(rule) => format!("#/standard/{}{mode}", rule.name()),
            Self::Level(level) => format!("{LEVELS}/{}{mode}", level.slug),
            Self::Daily(day) => format!("{DAILY}/{day}{mode}"),
            Self::Endless(difficulty, seed) => {
                format!("{ENDLESS}/{}/{seed}{mode}", difficulty.name())
            }
            Self::Link { fragment, .. } => format!("#{fragment}{mode}"),
        }
    }
}

impl Mode {
    fn parse(parts: &[&str]) -> Option<Self> {
        Some(match parts {
            [] => Self::Manual,
            ["random", seed] => Self::Walker(Walker::Random { seed: seed.parse().ok()? }),
            ["clockwise"] => Self::Walker(Walker::Clockwise),
            ["anticlockwise"] => Self::Walker(Walker::Anticlockwise),
            ["best"] => Self::Best,
            _ => return None,
        })
    }

    fn suffix(self) -> String {
        match self {
            Self::Manual => String::new(),
            Self::Walker(Walker::Random { seed }) => format!("/random/{seed}"),
            _ => format!("/{}", self.slug()),
        }
    }

    pub fn all(seed: u64) -> [Self; 5] {
        [
            Self::Manual,
            Self::Walker(Walker::Random { seed }),
            Self::Walker(Walker::Clockwise),
            Self::Walker(Walker::Anticlockwise),
            Self::Best,
        ]
    }

    pub fn slug(self) -> &'static str {
        self.names().0
    }

    pub fn label(self) -> &'static str {
        self.names().1
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Manual => ("manual", "Manual"),
            Self::Walker(Walker::Random { .. }) => ("random", "Random"),
            Self::Walker(Walker::Clockwise) => ("clockwise", "Clockwise"),
            Self::Walker(Walker::Anticlockwise) => ("anticlockwise", "Anticlockwise"),
            Self::Best => ("best", "Best route"),
        }
    }
}
