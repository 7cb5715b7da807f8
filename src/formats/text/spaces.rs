//! Decides which of the spaces in and around a map's rows are floor.

use std::ops::Range;

use super::{
    layout::Layout,
    line::{Line, plain},
};

/// Where the cells of a map stand in its lines.
pub struct Extent<'a> {
    /// The line of each row. A row of spaces is `None`.
    pub rows: Vec<Option<&'a Line<'a>>>,
    columns: Range<usize>,
    /// Whether a space follows each cell.
    pub is_spaced_out: bool,
}

impl<'a> Extent<'a> {
    pub fn of(layout: &Layout<'a>) -> Self {
        let columns = layout.indent()..layout.length();
        let padded = layout
            .rows
            .iter()
            .map(|row| row.content().chars().count() + row.trailing_spaces)
            .max()
            .unwrap_or(0);
        let sizes = layout.header().into_iter().flat_map(|header| {
            let [first, second] = header.sides.map(|side| side.try_into().unwrap_or(usize::MAX));
            [(first, second), (second, first)]
        });
        let counted = sizes.filter_map(|(width, height)| {
            let columns = counted_columns(&columns, padded, width)?;
            Some(Self { rows: counted_rows(layout, height)?, columns, is_spaced_out: false })
        });
        // The header can be read in two orders. The one that needs the fewest spaces wins.
        counted
            .min_by_key(|frame| frame.columns.len() - columns.len() + frame.rows.len())
            .unwrap_or_else(|| {
                let is_spaced_out =
                    is_spaced_out(layout.rows.iter().map(Line::content), columns.start);
                let rows = with_rows_of_spaces(layout.rows, |length| {
                    length == columns.end || is_spaced_out && length == padded
                });
                Self { rows, columns, is_spaced_out }
            })
    }

    pub fn width(&self) -> usize {
        self.columns.len().div_ceil(self.stride())
    }

    /// Returns the symbols of a row, each with the index of its character.
    pub fn cells(&self, row: &'a Line) -> impl Iterator<Item = (usize, char)> {
        row.content().chars().map(plain).enumerate().skip(self.columns.start).step_by(self.stride())
    }

    fn stride(&self) -> usize {
        1 + usize::from(self.is_spaced_out)
    }
}

/// Whether the rows look as if a program had printed a space after each symbol.
pub fn is_spaced_out<'a>(
    mut rows: impl ExactSizeIterator<Item = &'a str> + Clone,
    indent: usize,
) -> bool {
    let has_gaps = |row: &str| row.chars().skip(indent + 1).step_by(2).all(|c| plain(c) == ' ');
    rows.len() > 1
        && rows.clone().all(has_gaps)
        && rows.any(|row| String::from_iter(row.chars().map(plain)).contains("# # #"))
}

/// Returns `width` columns, if there are enough spaces before and after the `filled` ones.
fn counted_columns(filled: &Range<usize>, padded: usize, width: usize) -> Option<Range<usize>> {
    let start = if width > filled.len() && width >= filled.end { 0 } else { filled.start };
    let end = start.checked_add(width)?;
    (filled.end..=padded).contains(&end).then_some(start..end)
}

/// Returns `height` rows, if there are enough lines of spaces between, above and below the others.
fn counted_rows<'a>(layout: &Layout<'a>, height: usize) -> Option<Vec<Option<&'a Line<'a>>>> {
    let mut rows = with_rows_of_spaces(layout.rows, |_| height > layout.rows.len());
    let [above, below] = [layout.above, layout.rows]
        .map(|lines| lines.last().map_or(0, |line| line.spaces_below.len()));
    let missing = height.checked_sub(rows.len()).filter(|&missing| missing <= above + below)?;
    rows.splice(..0, vec![None; missing.min(above)]);
    rows.resize(height, None);
    Some(rows)
}

fn with_rows_of_spaces<'a>(
    lines: &'a [Line],
    is_row: impl Fn(usize) -> bool,
) -> Vec<Option<&'a Line<'a>>> {
    let mut rows = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        rows.push(Some(line));
        rows.extend(
            line.spaces_below
                .iter()
                .filter(|&&length| index + 1 < lines.len() && is_row(length))
                .map(|_| None),
        );
    }
    rows
}
