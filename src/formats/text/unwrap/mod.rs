//! Takes a map out of what it came wrapped in: a quoted reply, a C comment (`comment`), cells
//! (`spreadsheet`) or a program's strings (`source_code`). Each step leaves alone any text that is
//! not its kind, and every character keeps the place where it was typed.

mod comment;
mod source_code;
mod spreadsheet;

use super::line::{Line, Symbol, fold_spaces, is_map_symbol};

pub fn unwrapped(lines: Vec<Line>) -> Vec<Line> {
    let lines = fold_spaces(comment::without_marks(without_quote_marks(lines)));
    // The spreadsheet is tried first. One that quotes its cells would also pass for arrays of
    // characters, and would then lose its empty cells.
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

/// Removes the `>` that a reply puts before every row. The reply may have words of its own too.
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

/// Removes Markdown's backslashes, and restores three dots that a word processor has joined.
fn without_typography<'a>(line: &Line<'a>) -> Line<'a> {
    let mut typed = line.symbols().peekable();
    let mut symbols = Vec::<Symbol>::new();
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
