//! Rows of cells, split by tabs, commas or semicolons.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use crate::{
    grid::Cell,
    labyrinth::text::{
        Fault,
        line::{Line, Symbol},
    },
};

/// What a cell holds, without its quotes, and the column of the text in which that begins.
struct Field {
    text: String,
    column: u32,
}

/// `None` unless most rows are cut into cells of one character.
pub fn rows<'a>(lines: &[Line<'a>]) -> Option<Vec<Line<'a>>> {
    ['\t', ',', ';'].into_iter().find_map(|separator| {
        let reader = &mut ReaderBuilder::new().delimiter(separator as u8).build();
        let is_cut = |line: &&Line| {
            let fields = fields(line, reader);
            fields.len() > 1
                && 2 * fields.iter().filter(|it| it.is_crowded()).count() < fields.len()
        };
        let filled = || lines.iter().filter(|line| is_row(line) && !line.is_blank());
        if 2 * filled().filter(is_cut).count() <= filled().count() {
            return None;
        }
        let rewrite = |line: &Line<'a>| {
            let fields = fields(line, reader);
            let is_empty = fields.iter().all(|field| field.symbols().next().is_none());
            (
                if is_row(line) { row(line, &fields) } else { words(line, &fields, separator) },
                is_empty,
            )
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

/// A title or a label, without its quotes and the empty cells after it.
fn words<'a>(line: &Line<'a>, fields: &[Field], separator: char) -> Line<'a> {
    let text = Vec::from_iter(fields.iter().map(|it| &*it.text)).join(&separator.to_string());
    line.rewritten(text.trim_end_matches(separator).chars().zip(fields[0].column..))
}

/// The `csv` crate's own parser, which unlike its reader tells where each field was.
fn fields(line: &Line, reader: &mut Reader) -> Vec<Field> {
    reader.reset();
    let (mut rest, mut buffer) = (line.text.as_bytes(), vec![0; line.text.len() + 1]);
    let (mut fields, mut index) = (Vec::new(), 0);
    loop {
        let (result, read, written) = reader.read_field(rest, &mut buffer);
        let typed = String::from_utf8_lossy(&rest[..read]);
        let column = line.place(index + usize::from(typed.starts_with('"'))).column as u32;
        fields.push(Field { text: String::from_utf8_lossy(&buffer[..written]).into(), column });
        if result != (ReadFieldResult::Field { record_end: false }) || read == 0 {
            return fields;
        }
        (rest, index) = (&rest[read..], index + typed.chars().count());
    }
}

impl Field {
    /// A quote after a space is left in by the parser.
    fn symbols(&self) -> impl Iterator<Item = Symbol> {
        self.text.chars().zip(self.column..).filter(|&(c, _)| !c.is_whitespace() && c != '"')
    }

    fn is_crowded(&self) -> bool {
        self.symbols().nth(1).is_some()
    }
}

/// Each line comes with whether its cells were all empty. Such a row is floor, unless it lies beyond
/// a map's outer wall. Then it is a blank line.
fn without_margins<'a>(lines: &[(Line<'a>, bool)]) -> Vec<Line<'a>> {
    let is_start = |symbol| Cell::from_symbol(symbol) == Some(Cell::Start);
    let starts = lines.iter().filter(|(line, _)| is_row(line) && line.text.contains(is_start));
    let is_one_map = starts.count() <= 1;
    let runs: Vec<_> = lines.chunk_by(|one, next| one.1 == next.1).collect();
    let is_kept = |&index: &usize| {
        let before = index.checked_sub(1).and_then(|index| runs[index].last());
        let after = runs.get(index + 1).and_then(|run| run.first());
        let beside = || before.into_iter().chain(after).map(|it| &it.0).filter(|line| is_row(line));
        !runs[index][0].1
            || beside().any(|row| !is_outer_wall(row))
            || is_one_map && beside().count() == 2
    };
    (0..runs.len())
        .filter(is_kept)
        .flat_map(|index| runs[index].iter().map(|it| it.0.clone()))
        .collect()
}

fn is_row(line: &Line) -> bool {
    !line.is_aside() && line.numbers().is_none()
}

fn is_outer_wall(line: &Line) -> bool {
    let is_solid =
        |symbol| Cell::from_symbol(symbol).is_some_and(|cell| cell == Cell::Wall || cell.is_door());
    line.text.contains("##") && line.text.trim_matches('.').chars().all(is_solid)
}
