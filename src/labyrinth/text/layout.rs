//! Which lines of a text are the grid, and which are a header, a fence or a note around it.

use std::ops::Range;

use super::line::{Line, lines, plain};

pub struct Header {
    pub line: usize,
    pub sides: [u64; 2],
    pub bytes: Range<usize>,
}

pub struct Layout<'a> {
    pub header: Option<Header>,
    /// All that comes before the rows, the header too.
    pub above: &'a [Line<'a>],
    pub rows: &'a [Line<'a>],
    pub below: &'a [Line<'a>],
}

impl<'a> Layout<'a> {
    /// None of the lines may be blank.
    pub fn of(lines: &'a [Line<'a>]) -> Self {
        let (mut first, mut header) = (0, None);
        while let Some(line) = lines.get(first) {
            if let Some((found, used)) = Header::at(&lines[first..]).filter(|_| header.is_none()) {
                (header, first) = (Some(found), first + used);
            } else if line.is_aside() {
                first += 1;
            } else {
                break;
            }
        }
        let (above, rest) = lines.split_at(first);
        let last = rest.iter().rposition(|line| !line.is_aside() && !line.is_moves());
        let (rows, below) = rest.split_at(last.map_or(0, |last| last + 1));
        Self { header, above, rows, below }
    }

    /// How many characters of white space every row begins with alike.
    pub fn indent(&self) -> usize {
        let leading =
            |row: &'a Line| row.content().chars().map(plain).take_while(|c| c.is_whitespace());
        let shared = |row| leading(&self.rows[0]).zip(leading(row)).take_while(|(a, b)| a == b);
        self.rows.iter().map(|row| shared(row).count()).min().unwrap_or(0)
    }
}

impl Header {
    /// Two numbers at the start of `lines`, and whether they take one line or two.
    pub fn at(lines: &[Line]) -> Option<(Self, usize)> {
        let (sides, used) = match lines.first()?.numbers()?[..] {
            [first, second] => ([first, second], 1),
            [first] => match lines.get(1)?.numbers()?[..] {
                [second] => ([first, second], 2),
                _ => return None,
            },
            _ => return None,
        };
        let bytes = lines[0].offset..lines[used - 1].bytes().end;
        Some((Self { line: lines[0].number, sides, bytes }, used))
    }
}

pub fn filled_lines(text: &str) -> Vec<Line<'_>> {
    let mut lines = lines(text);
    lines.retain(|line| !line.is_blank());
    lines
}

/// Whether the text has a size header and as many rows as it promises.
pub fn fills_its_header(text: &str) -> bool {
    let lines = filled_lines(text);
    let layout = Layout::of(&lines);
    let Some(Header { sides: [first, second], .. }) = layout.header else { return false };
    let widths = layout.rows.iter().map(|row| row.content().chars().count());
    let width = widths.max().unwrap_or(0) - layout.indent();
    // Columns come first, unless the rows are as wide as the second number says.
    layout.rows.len() as u64 >= if width as u64 == second { first } else { second }
}
