//! Rows written as strings, or as arrays of characters.

use crate::{
    grid::Cell,
    labyrinth::text::line::{Line, Symbol, is_map_symbol},
};

/// `None` unless the quotes hold a start or an exit, and no row stands outside them.
pub fn rows<'a>(lines: &[Line<'a>]) -> Option<Vec<Line<'a>>> {
    if lines.iter().any(|line| !line.is_blank() && line.content().chars().all(is_map_symbol)) {
        return None;
    }
    let rows_of = |line: &Line<'a>| {
        // Between quotes a space is floor, wherever it stands.
        let floored = |(symbol, column)| (if symbol == ' ' { '.' } else { symbol }, column);
        let rows = quoted(line).into_iter().filter(|row| is_row(row));
        rows.map(|row| line.rewritten(row.into_iter().map(floored))).collect::<Vec<_>>()
    };
    let rows: Vec<Line> = lines.iter().flat_map(rows_of).collect();
    let is_door = |symbol| Cell::from_symbol(symbol).is_some_and(Cell::is_door);
    rows.iter().any(|row| row.text.contains(is_door)).then_some(rows)
}

/// As against the program's other strings and characters.
fn is_row(symbols: &[Symbol]) -> bool {
    let foreign = symbols.iter().filter(|&&(symbol, _)| !is_map_symbol(symbol)).count();
    let has_word = symbols
        .windows(2)
        .any(|pair| pair.iter().all(|&(c, _)| c.is_alphabetic() && !is_map_symbol(c)));
    symbols.len() > 1 && 2 * foreign < symbols.len() && !has_word
}

/// Each string of a line, split at `\n`, and each run of single characters.
fn quoted(line: &Line) -> Vec<Vec<Symbol>> {
    let (mut typed, mut rows, mut characters) = (line.symbols(), Vec::new(), Vec::new());
    while let Some((symbol, _)) = typed.next() {
        match symbol {
            '"' | '\'' => match literal(symbol, &mut typed).as_deref() {
                Some([]) | None => {}
                Some(&[character]) => characters.push(character),
                Some(string) => rows.extend(string.split(|&(c, _)| c == '\n').map(Vec::from)),
            },
            ',' | ' ' | '\t' => {}
            _ if characters.is_empty() => {}
            _ => rows.push(std::mem::take(&mut characters)),
        }
    }
    rows.push(characters);
    rows.iter_mut().for_each(|row| row.retain(|&(symbol, _)| symbol != '\n'));
    rows
}

/// Reads on to the closing quote. `None` if the line has none.
fn literal(quote: char, typed: &mut impl Iterator<Item = Symbol>) -> Option<Vec<Symbol>> {
    let mut symbols = Vec::new();
    loop {
        symbols.push(match typed.next()? {
            (symbol, _) if symbol == quote => return Some(symbols),
            ('\\', _) => match typed.next()? {
                ('n' | 'r' | '0', column) => ('\n', column),
                ('t', column) => ('\t', column),
                escaped => escaped,
            },
            symbol => symbol,
        });
    }
}
