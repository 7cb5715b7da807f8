//! Tells which lines of a text are the grid, and which are a header, a fence or a note around it.

use std::ops::Range;

use super::{
    find_answer,
    line::{Line, fold_spaces, lines, plain},
};
use crate::labyrinth::Route;

pub struct Header {
    pub line: usize,
    pub sides: [u64; 2],
    pub bytes: Range<usize>,
}

pub struct Layout<'a> {
    /// The lines before the rows, including the header.
    pub above: &'a [Line<'a>],
    pub rows: &'a [Line<'a>],
    pub below: &'a [Line<'a>],
}

impl<'a> Layout<'a> {
    /// Splits `lines` into the rows and what is around them. None of the lines may be blank.
    pub fn of(lines: &'a [Line<'a>]) -> Self {
        let is_aside = |line: &Line| line.is_aside() || line.numbers().is_some();
        let (above, rest) = lines.split_at(lines.iter().take_while(|line| is_aside(line)).count());
        let last = rest.iter().rposition(|line| !is_aside(line) && !line.is_moves());
        let (rows, below) = rest.split_at(last.map_or(0, |last| last + 1));
        Self { above, rows, below }
    }

    /// Finds the size header, which is the last two numbers above the rows, on one line or two. A
    /// map's own number may stand before them.
    pub fn header(&self) -> Option<Header> {
        let index = self.above.iter().rposition(|line| line.numbers().is_some())?;
        let last = &self.above[index];
        let first =
            if last.numbers()?.len() == 2 { last } else { &self.above[index.checked_sub(1)?] };
        let mut sides = first.numbers()?;
        sides.extend(last.numbers().filter(|_| first.number != last.number).into_iter().flatten());
        Some(Header {
            line: first.number,
            sides: sides.try_into().ok()?,
            bytes: first.offset..last.bytes().end,
        })
    }

    /// Returns the lines of moves under the rows as one route, or else the moves of a line such as
    /// `Moves: EES`.
    pub fn moves(&self) -> Option<Route> {
        let bare =
            String::from_iter(self.below.iter().filter(|line| line.is_moves()).map(Line::content));
        let labelled = || self.below.iter().rev().find_map(labelled_moves);
        bare.parse().ok().filter(|route: &Route| !route.is_empty()).or_else(labelled)
    }

    /// Counts the characters of white space that all rows begin with alike.
    pub fn indent(&self) -> usize {
        let leading =
            |row: &'a Line| row.content().chars().map(plain).take_while(|c| c.is_whitespace());
        let shared = |row| leading(&self.rows[0]).zip(leading(row)).take_while(|(a, b)| a == b);
        self.rows.iter().map(|row| shared(row).count()).min().unwrap_or(0)
    }

    /// Returns the length of the longest row, with its indent and without its trailing spaces.
    pub fn length(&self) -> usize {
        self.rows.iter().map(|row| row.content().chars().count()).max().unwrap_or(0)
    }
}

/// Returns the moves of a line such as `Moves: EES`.
pub fn labelled_moves(line: &Line) -> Option<Route> {
    let is_note = line.label().is_none() && line.content().contains(':');
    is_note.then(|| find_answer(line.content()))?.map(|answer| answer.moves)
}

pub fn filled_lines(text: &str) -> Vec<Line<'_>> {
    let mut lines = fold_spaces(lines(text));
    lines.retain(|line| !line.is_blank());
    lines
}

/// Whether the text has a size header and as many rows as it promises.
pub fn fills_its_header(text: &str) -> bool {
    let lines = filled_lines(text);
    let layout = Layout::of(&lines);
    let Some(Header { sides: [first, second], .. }) = layout.header() else { return false };
    let width = layout.length() - layout.indent();
    let of_spaces: usize = layout
        .above
        .last()
        .into_iter()
        .chain(layout.rows)
        .map(|line| line.spaces_below.len())
        .sum();
    // Columns come first, unless the rows are as wide as the second number says.
    (layout.rows.len() + of_spaces) as u64 >= if width as u64 == second { first } else { second }
}
