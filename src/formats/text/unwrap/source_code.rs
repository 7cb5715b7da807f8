//! Takes rows out of a program's strings, or its arrays of characters.

use std::iter::Peekable;

use crate::{
    formats::text::line::{Line, Symbol, is_map_symbol},
    grid::Cell,
};

/// What stands between quotes, and may be a row.
struct Quoted {
    symbols: Vec<Symbol>,
    /// Whether the string is a call's one argument, or a variable's or a key's whole value, and so
    /// is not an item of a list.
    stands_alone: bool,
}

/// Returns the quoted rows, if they hold a start or an exit and no row stands outside the quotes.
pub fn rows<'a>(lines: &[Line<'a>]) -> Option<Vec<Line<'a>>> {
    if lines.iter().any(|line| !line.is_blank() && line.content().chars().all(is_map_symbol)) {
        return None;
    }
    let mut found = Vec::new();
    let mut is_in_comment = false;
    for line in lines {
        let rows =
            quoted(line, &mut is_in_comment).into_iter().filter(|string| is_row(&string.symbols));
        found.extend(rows.map(|row| (line, row)));
    }
    // Beside a list, a string by itself is something else that the program prints.
    let has_list = found.iter().any(|(_, row)| !row.stands_alone);
    found.retain(|(_, row)| !(has_list && row.stands_alone));
    // Between quotes a space is floor, wherever it stands.
    let floored = |(symbol, column)| (if symbol == ' ' { '.' } else { symbol }, column);
    let rows =
        found.into_iter().map(|(line, row)| line.rewritten(row.symbols.into_iter().map(floored)));
    let rows: Vec<Line> = rows.collect();
    let is_door = |symbol| Cell::from_symbol(symbol).is_some_and(Cell::is_door);
    rows.iter().any(|row| row.text.contains(is_door)).then_some(rows)
}

/// Tells a row from the program's other strings. A row with a mistake in it has to count, so that
/// the mistake is reported.
fn is_row(symbols: &[Symbol]) -> bool {
    let [(first, _), .., (last, _)] = *symbols else { return false };
    let is_foreign = |&(symbol, _): &Symbol| !is_map_symbol(symbol);
    let has_word = symbols
        .windows(2)
        .any(|pair| pair.iter().all(|symbol| symbol.0.is_alphabetic() && is_foreign(symbol)));
    let is_framed = is_map_symbol(first)
        && is_map_symbol(last)
        && [first, last].iter().any(|&c| c == '#' || c == '_');
    is_framed
        || !has_word
            && 2 * symbols.iter().filter(|symbol| is_foreign(symbol)).count() < symbols.len()
}

/// Returns each string of a line, split at `\n`, and each run of single characters. Comments are
/// left out.
fn quoted(line: &Line, is_in_comment: &mut bool) -> Vec<Quoted> {
    let mut typed = line.symbols().peekable();
    let mut rows = Vec::new();
    let mut characters = Vec::new();
    let listed = |symbols: &[Symbol]| Quoted {
        symbols: Vec::from_iter(symbols.iter().copied().filter(|&(symbol, _)| symbol != '\n')),
        stands_alone: false,
    };
    let mut before = ',';
    while let Some((symbol, _)) = typed.next() {
        match (symbol, typed.peek().map(|next| next.0)) {
            ('*', Some('/')) => *is_in_comment = false,
            _ if *is_in_comment => {}
            ('/', Some('*')) => *is_in_comment = true,
            ('/', Some('/')) => break,
            ('#', _) if !line.text.trim_start().starts_with("#define") => break,
            ('"' | '\'', _) => match literal(symbol, &mut typed).as_deref() {
                Some([]) | None => {}
                Some(&[character]) => characters.push(character),
                Some(string) if string.iter().any(|&(symbol, _)| symbol == '\n') => {
                    rows.extend(string.split(|&(symbol, _)| symbol == '\n').map(listed))
                }
                Some(string) => {
                    let stands_alone = matches!(
                        (before, next_visible(&mut typed)),
                        ('(', Some(')')) | ('=', Some(';') | None) | (':', _) | (_, Some(':'))
                    );
                    rows.push(Quoted { stands_alone, ..listed(string) });
                }
            },
            (',' | ' ' | '\t', _) => {}
            _ if characters.is_empty() => {}
            _ => rows.push(listed(&std::mem::take(&mut characters))),
        }
        if !symbol.is_whitespace() {
            before = symbol;
        }
    }
    rows.push(listed(&characters));
    rows
}

fn next_visible(typed: &mut Peekable<impl Iterator<Item = Symbol>>) -> Option<char> {
    while typed.next_if(|next| next.0.is_whitespace()).is_some() {}
    typed.peek().map(|next| next.0)
}

/// Reads on to the closing quote, or returns `None` if the line has none.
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
