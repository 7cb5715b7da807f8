//! Takes a map out of what it came wrapped in. Each step leaves alone any text that is not its kind,
//! and every character keeps the place where it was typed.

mod comment;
mod source_code;
mod spreadsheet;

use super::line::{Line, Symbol, fold_spaces, is_map_symbol};

pub fn unwrapped(lines: Vec<Line>) -> Vec<Line> {
    let lines = fold_spaces(comment::without_marks(without_quote_marks(lines)));
    // A spreadsheet that quotes its cells would also pass for arrays of characters, less its empty cells.
    let is_good = |line: &Line| {
        line.is_aside()
            || line.numbers().is_some()
            || line.problem.is_none() && line.content().chars().all(is_map_symbol)
    };
    let lines = match spreadsheet::rows(&lines) {
        Some(sheet) if sheet.iter().all(is_good) && !sheet.iter().all(Line::is_aside) => sheet,
        sheet => source_code::rows(&lines).or(sheet).unwrap_or(lines),
    };
    let lines = lines.into_iter().filter(|line| !line.is_blank());
    lines.map(|line| if line.is_aside() { line } else { without_typography(&line) }).collect()
}

/// A reply puts `>` before every row, and may have words of its own around them.
fn without_quote_marks(lines: Vec<Line>) -> Vec<Line> {
    let is_quoted = |line: &Line| line.text.trim_start().starts_with('>');
    if !lines.iter().all(|line| is_quoted(line) || line.is_aside() || line.is_blank()) {
        return lines;
    }
    let unquote = |line: &Line| {
        let margin = line.text.chars().take_while(|&c| c == '>' || c.is_whitespace());
        margin.enumerate().filter(|&(_, c)| c == '>').last().map_or(0, |(index, _)| index + 1)
    };
    // The space after the mark is an indent like any other.
    lines.iter().map(|line| line.rewritten(line.symbols().skip(unquote(line)))).collect()
}

/// Markdown's backslashes, and three dots that a word processor has made one character.
fn without_typography<'a>(line: &Line<'a>) -> Line<'a> {
    let (mut typed, mut symbols) = (line.symbols().peekable(), Vec::<Symbol>::new());
    while let Some((symbol, column)) = typed.next() {
        match symbol {
            '\\' if typed
                .peek()
                .is_some_and(|&(next, _)| next.is_ascii_punctuation() && is_map_symbol(next)) => {}
            '…' => symbols.extend([('.', column); 3]),
            _ => symbols.push((symbol, column)),
        }
    }
    line.rewritten(symbols)
}
