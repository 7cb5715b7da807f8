//! A transcript is the little of a run that is worth keeping. Its text is safe to print.

use super::program::{Run, Termination};
use crate::{cli::output::printable, formats::text::find_answer, labyrinth::Route};

const MOST_QUOTED_CHARACTERS: usize = 160;
const MOST_ERROR_LINES: usize = 5;
/// A report from a sanitizer, an assertion or a runtime begins on a line with one of these. The end
/// of such a report, such as "ABORTING", tells nothing.
const REPORT_OPENINGS: [&str; 6] = [
    "==ERROR: ",
    "runtime error:",
    "Assertion",
    "panicked at",
    "Exception in thread",
    "terminate called",
];

#[derive(Clone)]
pub struct Transcript {
    pub termination: Termination,
    pub seconds: f64,
    /// The route is empty if the program gave no moves.
    pub moves: Route,
    /// This is the line that the moves were taken from, or else the last line of the output.
    pub quoted_line: Option<String>,
    /// This is true if the whole output was one line of `NSEO`, as the course demands.
    pub is_course_form: bool,
    pub errors: Vec<String>,
}

impl Transcript {
    pub fn of(Run { termination, time, output, raw_output, errors }: Run) -> Self {
        let line = raw_output
            .strip_suffix("\r\n")
            .or(raw_output.strip_suffix('\n'))
            .unwrap_or(&raw_output);
        let answer = find_answer(&output);
        let quoted =
            answer.as_ref().map(|answer| &*answer.line).or_else(|| lines(&output).next_back());
        Self {
            termination,
            seconds: time.as_millis() as f64 / 1000.0,
            quoted_line: quoted.map(quote),
            moves: answer.map(|answer| answer.moves).unwrap_or_default(),
            is_course_form: !line.is_empty() && line.chars().all(|letter| "NSEO".contains(letter)),
            errors: telling_lines(&errors),
        }
    }
}

/// Picks the beginning of a report if there is one, and otherwise the last lines, which suits
/// Python's tracebacks.
fn telling_lines(errors: &str) -> Vec<String> {
    let opens_report = |line: &str| REPORT_OPENINGS.iter().any(|opening| line.contains(opening));
    let last_few = || lines(errors).count().saturating_sub(MOST_ERROR_LINES);
    let first = lines(errors).position(opens_report).unwrap_or_else(last_few);
    lines(errors).skip(first).take(MOST_ERROR_LINES).map(quote).collect()
}

/// Returns the trimmed lines of a text, without the blank ones.
fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty())
}

pub fn quote(line: &str) -> String {
    let mut symbols = line.chars();
    let start: String = symbols.by_ref().take(MOST_QUOTED_CHARACTERS).collect();
    printable(&start) + if symbols.next().is_some() { "..." } else { "" }
}
