//! The errors and warnings that reading a map can give, and their words in English.

use std::fmt;

use super::{Visibility, visibility};
use crate::{
    formats::link::LinkError,
    grid::{Cell, Size},
};

/// A place in the text as it was typed. Lines and columns count from 1, and a column is one
/// character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("the text is larger than the limit of 1 MB")]
    TooMuchText,
    #[error("the map is empty: it needs at least a start (o) and an exit (_)")]
    Empty,
    #[error("this row has {0} columns, and the limit is 256")]
    TooWide(usize),
    #[error("the map has {0} rows, and the limit is 256")]
    TooTall(usize),
    #[error("a tab inside a row has no fixed width: use spaces or dots{}", in_all(*.count))]
    Tab { count: usize },
    #[error("{} is not a map symbol{}: use # $ ! T o _ and a space or a dot", describe_symbol(*.symbol), in_all(*.count))]
    UnknownSymbol { symbol: char, count: usize },
    #[error("the map has no {}: put one {} in it", door_word(*.0), .0.symbol())]
    Missing(Cell),
    #[error("the map has {count} {}s and needs exactly one: see {}", door_word(*.cell), list(.first, *.count))]
    Several { cell: Cell, count: usize, first: Vec<Place> },
    #[error("this cell holds more than one symbol")]
    CrowdedCell,
    #[error("the text holds {0} maps")]
    SeveralMaps(usize),
    #[error("the text holds more than the limit of 200 maps")]
    TooManyMaps,
    #[error("{}", .0.to_string().trim_end_matches('.'))]
    BadLink(LinkError),
    #[error("this link holds no map: Share gives one that does")]
    LinkWithoutMap,
    #[error("{0} more like these are not shown")]
    More(usize),
    #[error("this line was skipped as a title or a note")]
    Note,
    #[error("this line was skipped: write the trap rule as Traps: coins or Traps: score")]
    UnknownTrapRule,
    #[error("this line was skipped: another line gives this map's trap rule")]
    OverriddenTrapRule,
    #[error("some letters here are lost, because the text was not saved as UTF-8")]
    NotUtf8,
    #[error("this line was skipped as a list of moves")]
    Moves,
    #[error(
        "the map has a space after each symbol, and those spaces were removed: write them as dots to keep them"
    )]
    SpacedOut,
    #[error("this is cut to the limit of {0} characters")]
    Cut(usize),
    #[error("the header says {} by {}, but the grid is {} columns by {} rows; the header is ignored", .header[0], .header[1], .grid.width, .grid.height)]
    HeaderMismatch { header: [u64; 2], grid: Size },
    #[error("the exit cannot be reached from the start, even by drilling")]
    ExitCutOff,
}

/// An error or a warning, and where it is if it has a place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub fault: Fault,
    pub place: Option<Place>,
}

/// Why a text is not a map, one problem a line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n"))]
pub struct MapErrors(pub(crate) Vec<Problem>);

impl Fault {
    pub(super) fn at(self, place: Place) -> Problem {
        Problem { fault: self, place: Some(place) }
    }

    pub(super) fn on_line(self, line: usize) -> Problem {
        self.at(Place { line, column: 1 })
    }
}

impl From<Fault> for Problem {
    fn from(fault: Fault) -> Self {
        Self { fault, place: None }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place {
            Some(place) => write!(f, "{place}: {}", self.fault),
            None => self.fault.fmt(f),
        }
    }
}

/// Names a character without ever sending a control or an invisible one to the screen.
pub fn describe_symbol(symbol: char) -> String {
    let code = code_point(symbol);
    match symbol {
        _ if visibility(symbol) != Visibility::Visible => format!("the invisible character {code}"),
        char::REPLACEMENT_CHARACTER => "a byte that is not UTF-8".to_owned(),
        _ if symbol.is_ascii() => format!("'{symbol}'"),
        _ => format!("'{symbol}' ({code})"),
    }
}

pub fn code_point(symbol: char) -> String {
    format!("U+{:04X}", u32::from(symbol))
}

fn in_all(count: usize) -> String {
    if count > 1 { format!(" ({count} in all)") } else { String::new() }
}

fn door_word(door: Cell) -> &'static str {
    if door == Cell::Start { "start" } else { "exit" }
}

fn list(first: &[Place], count: usize) -> String {
    let places = first.iter().map(Place::to_string).collect::<Vec<_>>().join("; ");
    if count > first.len() { format!("{places}; and others") } else { places }
}
