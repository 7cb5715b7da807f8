//! Takes rows out of a spreadsheet, whose cells are split by tabs, commas or semicolons.

use std::ops::Range;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use crate::{
    formats::text::{
        Fault,
        line::{Line, Symbol},
    },
    grid::Cell,
};

/// What a cell holds, without its quotes, and the column of the text in which that begins.
struct Field {
    text: String,
    column: u32,
}

/// A line of a sheet, rewritten with one character for each cell.
struct SheetLine<'a> {
    line: Line<'a>,
    /// The cells from the first filled one to the last, or `None` if all are empty.
    filled: Option<Range<usize>>,
}

/// Returns the lines with one character for each cell, or `None` unless most rows are cut into
/// cells of one character.
pub fn rows<'a>(lines: &[Line<'a>]) -> Option<Vec<Line<'a>>> {
    ['\t', ',', ';'].into_iter().find_map(|separator| {
        let reader = &mut ReaderBuilder::new().delimiter(separator as u8).build();
        let is_cut = |line: &&Line| {
            let fields = fields(line, reader);
            fields.len() > 1
                && 2 * fields.iter().filter(|field| field.is_crowded()).count() < fields.len()
        };
        let filled = || lines.iter().filter(|line| is_row(line) && !line.is_blank());
        if 2 * filled().filter(is_cut).count() <= filled().count() {
            return None;
        }
        let rewrite = |line: &Line<'a>| {
            let fields = fields(line, reader);
            let is_filled = |field: &Field| field.symbols().next().is_some();
            let ends = fields.iter().position(is_filled).zip(fields.iter().rposition(is_filled));
            let line =
                if is_row(line) { row(line, &fields) } else { words(line, &fields, separator) };
            SheetLine { line, filled: ends.map(|(first, last)| first..last + 1) }
        };
        Some(without_margins(&Vec::from_iter(lines.iter().map(rewrite))))
    })
}

fn row<'a>(line: &Line<'a>, fields: &[Field]) -> Line<'a> {
    let symbol = |field: &Field| field.symbols().next().unwrap_or(('.', field.column));
    let mut row = line.rewritten(fields.iter().map(symbol));
    let crowded = fields.iter().position(Field::is_crowded);
    row.problem = crowded.map(|index| Box::new(Fault::CrowdedCell.at(row.place(index))));
    row
}

/// Returns a title or a label without its quotes and the empty cells after it.
fn words<'a>(line: &Line<'a>, fields: &[Field], separator: char) -> Line<'a> {
    let text = Vec::from_iter(fields.iter().map(|field| &*field.text)).join(&separator.to_string());
    line.rewritten(text.trim_end_matches(separator).chars().zip(fields[0].column..))
}

/// Splits a line with the `csv` crate's parser, which unlike its reader tells where each field was.
fn fields(line: &Line, reader: &mut Reader) -> Vec<Field> {
    reader.reset();
    let mut rest = line.text.as_bytes();
    let mut buffer = vec![0; line.text.len() + 1];
    let mut fields = Vec::new();
    let mut index = 0;
    loop {
        let (result, read, written) = reader.read_field(rest, &mut buffer);
        let typed = String::from_utf8_lossy(&rest[..read]);
        let column = line.place(index + usize::from(typed.starts_with('"'))).column as u32;
        fields.push(Field { text: String::from_utf8_lossy(&buffer[..written]).into(), column });
        if result != (ReadFieldResult::Field { record_end: false }) || read == 0 {
            return fields;
        }
        index += typed.chars().count();
        rest = &rest[read..];
    }
}

impl Field {
    /// Returns the symbols without spaces and quotes. The parser keeps a quote after a space.
    fn symbols(&self) -> impl Iterator<Item = Symbol> {
        self.text.chars().zip(self.column..).filter(|&(c, _)| !c.is_whitespace() && c != '"')
    }

    fn is_crowded(&self) -> bool {
        self.symbols().nth(1).is_some()
    }
}

/// Empty cells are floor, except in whole rows and columns that lie beyond a map's outer wall.
fn without_margins<'a>(sheet: &[SheetLine<'a>]) -> Vec<Line<'a>> {
    let is_start = |symbol| Cell::from_symbol(symbol) == Some(Cell::Start);
    let has_start =
        |SheetLine { line, .. }: &&SheetLine| is_row(line) && line.text.contains(is_start);
    let is_one_map = sheet.iter().filter(has_start).count() <= 1;
    let are_rows_of_one_map = |one: &&SheetLine, next: &&SheetLine| {
        let do_touch = next.line.number == one.line.number + 1;
        is_row(&one.line) && is_row(&next.line) && (is_one_map || do_touch)
    };
    let kept = without_margin_rows(sheet, is_one_map);
    kept.chunk_by(are_rows_of_one_map).flat_map(without_margin_columns).collect()
}

fn without_margin_rows<'s, 'a>(
    sheet: &'s [SheetLine<'a>],
    is_one_map: bool,
) -> Vec<&'s SheetLine<'a>> {
    let runs =
        Vec::from_iter(sheet.chunk_by(|one, next| one.filled.is_some() == next.filled.is_some()));
    let is_kept = |&index: &usize| {
        let before = index.checked_sub(1).and_then(|index| runs[index].last());
        let after = runs.get(index + 1).and_then(|run| run.first());
        let beside = || before.into_iter().chain(after).filter(|other| is_row(&other.line));
        runs[index][0].filled.is_some()
            || beside().any(|row| !is_outer_wall(&row.line.text))
            || is_one_map && beside().count() == 2
    };
    (0..runs.len()).filter(is_kept).flat_map(|index| runs[index]).collect()
}

/// The margins become spaces, which the reader counts only where a size header says so.
fn without_margin_columns<'a>(rows: &[&SheetLine<'a>]) -> Vec<Line<'a>> {
    let is_wall_at = |index: &usize| {
        let cells = rows.iter().map(|row| row.line.text.chars().nth(*index).unwrap_or('.'));
        is_outer_wall(&String::from_iter(cells))
    };
    let filled = || rows.iter().filter_map(|row| row.filled.clone());
    let left = filled().map(|cells| cells.start).min().filter(is_wall_at).unwrap_or(0);
    let right = filled().map(|cells| cells.end - 1).max().filter(is_wall_at).unwrap_or(usize::MAX);
    let blank_margins = |row: &&SheetLine<'a>| {
        let symbols = row.line.symbols().enumerate().map(|(index, (symbol, column))| {
            (if (left..=right).contains(&index) { symbol } else { ' ' }, column)
        });
        row.line.rewritten(symbols).trimmed()
    };
    rows.iter().map(blank_margins).collect()
}

fn is_row(line: &Line) -> bool {
    !line.is_aside() && line.numbers().is_none()
}

/// Whether a row or a column of cells is walls and doors from end to end.
fn is_outer_wall(cells: &str) -> bool {
    let is_solid =
        |symbol| Cell::from_symbol(symbol).is_some_and(|cell| cell == Cell::Wall || cell.is_door());
    cells.matches('#').count() > 1 && cells.trim_matches('.').chars().all(is_solid)
}
