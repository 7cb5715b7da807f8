//! The lines of a text, and what each one looks like.

use std::{borrow::Cow, ops::Range};

use super::{Place, Problem};
use crate::{grid::Cell, labyrinth::TrapRule};

#[derive(Clone)]
pub struct Line<'a> {
    /// Lines are numbered from 1.
    pub number: usize,
    /// Where the line begins in the text, in bytes.
    pub offset: usize,
    /// The text of the line, without its trailing spaces.
    pub text: Cow<'a, str>,
    pub trailing_spaces: usize,
    /// The lengths of the lines of spaces between this line and the next with anything on it.
    pub spaces_below: Vec<usize>,
    /// For a line that has been rewritten, the column that each character was typed in.
    columns: Vec<u32>,
    /// What went wrong when the line was rewritten.
    pub problem: Option<Box<Problem>>,
}

/// A character, and the column that it was typed in.
pub type Symbol = (char, u32);

/// A line such as `Name: Warm-up`, which says something of the map below it.
#[derive(Clone, Copy, PartialEq)]
pub enum Label<'a> {
    Pack(&'a str),
    Name(&'a str),
    Tip(&'a str),
    Traps(TrapRule),
    /// A line that is meant to give the trap rule, and is mistyped.
    UnknownTrapRule,
    /// A line that names an author, or a spreadsheet's `sep=` line.
    Other,
}

/// Returns the lines of `text` that are not empty.
pub fn lines(text: &str) -> Vec<Line<'_>> {
    // Text that was pasted, or read with `read_to_string`, can still have its byte order mark.
    let mut offset = text.len() - text.trim_start_matches('\u{feff}').len();
    let mut lines = Vec::new();
    for number in 1.. {
        let rest = &text[offset..];
        let length = rest.bytes().position(|b| b == b'\r' || b == b'\n').unwrap_or(rest.len());
        // A tab may stand for a spreadsheet's empty cell.
        let line = rest[..length].trim_end_matches(|c: char| c.is_whitespace() && c != '\t');
        if length > 0 {
            lines.push(Line {
                number,
                offset,
                text: line.into(),
                trailing_spaces: rest[line.len()..length].chars().count(),
                spaces_below: Vec::new(),
                columns: Vec::new(),
                problem: None,
            });
        }
        if length == rest.len() {
            break;
        }
        offset += length + if rest[length..].starts_with("\r\n") { 2 } else { 1 };
    }
    lines
}

/// Removes each line of spaces, and notes its length in `spaces_below` of the line above.
pub fn fold_spaces(lines: Vec<Line>) -> Vec<Line> {
    let mut folded: Vec<Line> = Vec::new();
    for line in lines {
        match folded.last_mut() {
            _ if !line.text.is_empty() => folded.push(line),
            Some(above) if line.trailing_spaces > 0 => {
                above.spaces_below.push(line.trailing_spaces)
            }
            _ => {}
        }
    }
    folded
}

/// Turns a no-break space into an ordinary one.
pub fn plain(symbol: char) -> char {
    if matches!(symbol, '\u{a0}' | '\u{2007}' | '\u{202f}') { ' ' } else { symbol }
}

pub fn is_map_symbol(symbol: char) -> bool {
    Cell::from_symbol(plain(symbol)).is_some()
}

fn trap_rule_named(name: &str) -> Option<TrapRule> {
    TrapRule::ALL.into_iter().find(|rule| name.eq_ignore_ascii_case(rule.name()))
}

impl Line<'_> {
    /// Returns the text without any trailing white space.
    pub fn content(&self) -> &str {
        self.text.trim_end()
    }

    /// Returns where the content stands in the whole text. The line must not have been rewritten.
    pub fn bytes(&self) -> Range<usize> {
        self.offset..self.offset + self.content().len()
    }

    pub fn symbols(&self) -> impl Iterator<Item = Symbol> {
        self.text.chars().enumerate().map(|(index, symbol)| (symbol, self.column(index)))
    }

    /// Returns where the character at `index` was typed.
    pub fn place(&self, index: usize) -> Place {
        Place { line: self.number, column: self.column(index) as usize }
    }

    pub fn rewritten(&self, symbols: impl IntoIterator<Item = Symbol>) -> Self {
        let (text, columns): (String, _) = symbols.into_iter().unzip();
        Self {
            text: text.into(),
            columns,
            problem: self.problem.clone(),
            spaces_below: self.spaces_below.clone(),
            ..*self
        }
    }

    /// Moves the spaces at the end of a rewritten line out of its text, as `lines` does.
    pub fn trimmed(mut self) -> Self {
        let length = self.text.trim_end_matches(' ').len();
        self.trailing_spaces += self.text.len() - length;
        self.text.to_mut().truncate(length);
        self
    }

    pub fn is_blank(&self) -> bool {
        self.content().is_empty()
    }

    /// Whether this is a fence, a note or a label, which may stand above or below a grid.
    pub fn is_aside(&self) -> bool {
        self.is_fence() || self.is_note() || self.label().is_some()
    }

    /// Whether skipping this line, above or below a grid, deserves a warning.
    pub fn is_skipped_note(&self) -> bool {
        match self.label() {
            Some(label) => label == Label::UnknownTrapRule,
            None => !self.is_fence() && (self.is_note() || self.is_moves()),
        }
    }

    /// Whether this is a Markdown fence, an end of a C comment, or the quotes round a long string.
    pub fn is_fence(&self) -> bool {
        let text = self.text.trim();
        let is_quotes =
            text.contains(['"', '\'', '`']) && text.chars().all(|c| "\"'`();,".contains(c));
        let opens_string = text.contains('=')
            && ["\"\"\"", "'''", "`"]
                .iter()
                .any(|quote| text.trim_end_matches('\\').ends_with(quote));
        let is_comment_end = (text.starts_with("/*") || text.ends_with("*/"))
            && text.chars().all(|symbol| "/* ".contains(symbol));
        let is_markdown = text.starts_with("```") || text.starts_with("~~~");
        is_markdown || is_comment_end || is_quotes || opens_string
    }

    /// Whether the line has a word in it and is mostly not map symbols. A wall from another game,
    /// such as `XXSXXXX`, is mostly one letter, and so is reported instead of skipped.
    pub fn is_note(&self) -> bool {
        let visible = || self.text.chars().filter(|c| !c.is_whitespace());
        let foreign = visible().filter(|&c| !is_map_symbol(c)).count();
        let mut pairs = self.text.chars().zip(self.text.chars().skip(1));
        let first = visible().next().filter(|c| c.is_alphabetic());
        let repeats = visible().filter(|&c| Some(c) == first).count();
        2 * foreign > visible().count()
            && (repeats < 4 || 2 * repeats <= visible().count())
            && pairs.any(|(a, b)| a != b && a.is_alphabetic() && b.is_alphabetic())
    }

    /// Whether this is a note, or a title such as `Two` or `## 1`. Such a title is told from a row
    /// only in a text of several maps.
    pub fn is_title(&self) -> bool {
        let text = self.text.trim().trim_start_matches('#');
        let count = |is: fn(char) -> bool| text.chars().filter(|&c| is(c)).count();
        self.is_note()
            || text.contains(|c: char| c.is_alphanumeric() && !is_map_symbol(c))
                && !text.contains(['#', '$', '_'])
                && 2 * count(char::is_alphanumeric) > count(|c| !c.is_whitespace())
    }

    /// Whether the line holds only moves. One `O` is a start, and so is any `o` that is not among
    /// other moves.
    pub fn is_moves(&self) -> bool {
        let letters = || self.text.chars().filter(|&c| !c.is_whitespace() && c != ',');
        ["NSEOW", "nseow"].iter().any(|moves| letters().all(|c| moves.contains(c)))
            && (!letters().all(is_map_symbol) || letters().filter(|&c| c == 'O').count() > 1)
    }

    /// Returns the line's numbers, if it holds one or two and nothing else.
    pub fn numbers(&self) -> Option<Vec<u64>> {
        let parts = self.text.split(|c: char| c.is_whitespace() || "xX×,;".contains(c));
        let is_row_of_bits = |part: &str| part.len() > 4 && part.chars().all(|c| "01".contains(c));
        let number = |part: &str| {
            part.parse().ok().filter(|_| !part.starts_with('+') && !is_row_of_bits(part))
        };
        let numbers: Option<Vec<_>> = parts.filter(|part| !part.is_empty()).map(number).collect();
        numbers.filter(|numbers| (1..=2).contains(&numbers.len()))
    }

    pub fn label(&self) -> Option<Label<'_>> {
        if self.text.trim_start_matches('"').starts_with("sep=") {
            return Some(Label::Other);
        }
        let (key, value) = self.text.split_once(':').unwrap_or_default();
        let value = value.trim();
        match (&*key.trim().to_ascii_lowercase(), trap_rule_named(value)) {
            ("pack", _) => Some(Label::Pack(value)),
            ("name" | "title", _) => Some(Label::Name(value)),
            ("author", _) => Some(Label::Other),
            ("tip", _) => Some(Label::Tip(value)),
            ("traps", Some(rule)) => Some(Label::Traps(rule)),
            ("traps" | "trap", _) => Some(Label::UnknownTrapRule),
            _ => self.is_trap_rule_without_colon().then_some(Label::UnknownTrapRule),
        }
    }

    /// Whether this is a line such as `Traps = score`.
    fn is_trap_rule_without_colon(&self) -> bool {
        let mut words = self.text.split([' ', '\t', '=', ';']).filter(|word| !word.is_empty());
        words.next().is_some_and(|word| word.eq_ignore_ascii_case("traps"))
            && words.next().and_then(trap_rule_named).is_some()
    }

    fn column(&self, index: usize) -> u32 {
        self.columns.get(index).copied().unwrap_or(index as u32 + 1)
    }
}
