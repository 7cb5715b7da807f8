//! Takes rows out of a C comment.

use std::ops::Range;

use super::source_code;
use crate::formats::text::line::Line;

/// Turns the marks of comments into spaces, so that the rows stay lined up.
///
/// The lines stay as they are if a row stands outside the comments, or in the program's strings.
pub fn without_marks(lines: Vec<Line>) -> Vec<Line> {
    let mut is_in_block = false;
    let contents = Vec::from_iter(lines.iter().map(|line| content(&line.text, &mut is_in_block)));
    let is_no_row = |line: &Line| line.is_aside() || line.is_blank();
    let holds_all_rows = contents.iter().any(Option::is_some)
        && lines.iter().zip(&contents).all(|(line, content)| content.is_some() || is_no_row(line));
    if !holds_all_rows || source_code::rows(&lines).is_some() {
        return lines;
    }
    let uncommented = lines.into_iter().zip(contents).map(|(line, content)| match content {
        Some(content) if !line.is_fence() => blanked_outside(&line, content),
        _ => line,
    });
    uncommented.collect()
}

/// Returns the bytes of a line that are between its comment marks, or `None` if the line is not
/// part of a comment.
fn content(text: &str, is_in_block: &mut bool) -> Option<Range<usize>> {
    let trimmed = text.trim_start();
    let after_marks = if *is_in_block {
        trimmed.strip_prefix('*').filter(|rest| !rest.starts_with('/')).unwrap_or(text)
    } else if let Some(rest) = trimmed.strip_prefix("//") {
        rest.trim_start_matches('/')
    } else {
        let rest = trimmed.strip_prefix("/*")?;
        *is_in_block = true;
        rest.trim_start_matches('*')
    };
    let start = text.len() - after_marks.len();
    match text.trim_end().strip_suffix("*/") {
        Some(before) => {
            *is_in_block = false;
            Some(start..before.len())
        }
        None => Some(start..text.len()),
    }
}

fn blanked_outside<'a>(line: &Line<'a>, content: Range<usize>) -> Line<'a> {
    let offsets = line.text.char_indices().map(|(offset, _)| offset);
    let symbols = line.symbols().zip(offsets).map(|((symbol, column), offset)| {
        let is_kept = content.contains(&offset) || symbol.is_whitespace();
        (if is_kept { symbol } else { ' ' }, column)
    });
    line.rewritten(symbols).trimmed()
}
