//! Which lines of a text are the grid, and which are a header, a fence or a note around it.

use std::ops::Range;

use crate::grid::Cell;

/// A line that is not blank, without its trailing white space.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    /// Where the line begins in the text, in bytes.
    pub offset: usize,
    pub text: &'a str,
}

pub struct Header {
    pub line: usize,
    pub sides: [u64; 2],
    pub bytes: Range<usize>,
}

pub struct Layout<'a> {
    pub header: Option<Header>,
    pub notes: Vec<Line<'a>>,
    pub rows: Vec<Line<'a>>,
}

impl Line<'_> {
    pub fn end(&self) -> usize {
        self.offset + self.text.len()
    }

    fn is_fence(&self) -> bool {
        let text = self.text.trim_start();
        text.starts_with("```") || text.starts_with("~~~")
    }

    /// Has a word in it and is mostly not map symbols. A word needs two different letters, so that
    /// a wall of `XXXX` is reported instead of skipped.
    fn is_note(&self) -> bool {
        let visible = || self.text.chars().filter(|c| !c.is_whitespace());
        let foreign = visible().filter(|&c| Cell::from_symbol(c).is_none()).count();
        let mut pairs = self.text.chars().zip(self.text.chars().skip(1));
        2 * foreign > visible().count()
            && pairs.any(|(a, b)| a != b && a.is_alphabetic() && b.is_alphabetic())
    }

    fn numbers(&self) -> Option<Vec<u64>> {
        let parts = self.text.split(|c: char| c.is_whitespace() || "xX×,".contains(c));
        let number = |part: &str| part.parse().ok().filter(|_| !part.starts_with('+'));
        parts.filter(|part| !part.is_empty()).map(number).collect()
    }
}

impl<'a> Layout<'a> {
    pub fn of(text: &'a str) -> Self {
        let lines = lines(text);
        let (mut rest, mut header, mut notes) = (&lines[..], None, Vec::new());
        while let [first, after @ ..] = rest {
            if let Some((found, after)) = split_header(rest).filter(|_| header.is_none()) {
                (header, rest) = (Some(found), after);
            } else if first.is_fence() || first.is_note() {
                notes.push(*first);
                rest = after;
            } else {
                break;
            }
        }
        let rows = rest.iter().rposition(|line| !line.is_fence() && !line.is_note());
        let (rows, below) = rest.split_at(rows.map_or(0, |last| last + 1));
        notes.extend(below);
        notes.retain(|line| !line.is_fence());
        Self { header, notes, rows: rows.to_vec() }
    }

    /// How many characters of white space every row begins with alike.
    pub fn indent(&self) -> usize {
        let leading =
            |row: &Line<'a>| row.text.chars().map(plain).take_while(|c| c.is_whitespace());
        let shared = |row| leading(&self.rows[0]).zip(leading(row)).take_while(|(a, b)| a == b);
        self.rows.iter().map(|row| shared(row).count()).min().unwrap_or(0)
    }
}

/// Whether the text has a size header and as many rows as it promises.
pub fn fills_its_header(text: &str) -> bool {
    let layout = Layout::of(text);
    let Some(Header { sides: [first, second], .. }) = layout.header else { return false };
    let width =
        layout.rows.iter().map(|row| row.text.chars().count()).max().unwrap_or(0) - layout.indent();
    // Columns come first, unless the rows are as wide as the second number says.
    layout.rows.len() as u64 >= if width as u64 == second { first } else { second }
}

/// No-break spaces are spaces.
pub fn plain(symbol: char) -> char {
    if matches!(symbol, '\u{a0}' | '\u{2007}' | '\u{202f}') { ' ' } else { symbol }
}

fn lines(text: &str) -> Vec<Line<'_>> {
    let mut offset = text.len() - text.trim_start_matches('\u{feff}').len();
    let mut lines = Vec::new();
    for number in 1.. {
        let rest = &text[offset..];
        let length = rest.bytes().position(|b| b == b'\r' || b == b'\n').unwrap_or(rest.len());
        let line = rest[..length].trim_end();
        if !line.is_empty() {
            lines.push(Line { number, offset, text: line });
        }
        if length == rest.len() {
            break;
        }
        offset += length + if rest[length..].starts_with("\r\n") { 2 } else { 1 };
    }
    lines
}

/// Two numbers, on one line or on two, and the lines after them.
fn split_header<'a, 'b>(lines: &'b [Line<'a>]) -> Option<(Header, &'b [Line<'a>])> {
    let (sides, used) = match lines.first()?.numbers()?[..] {
        [first, second] => ([first, second], 1),
        [first] => match lines.get(1)?.numbers()?[..] {
            [second] => ([first, second], 2),
            _ => return None,
        },
        _ => return None,
    };
    let bytes = lines[0].offset..lines[used - 1].end();
    Some((Header { line: lines[0].number, sides, bytes }, &lines[used..]))
}
