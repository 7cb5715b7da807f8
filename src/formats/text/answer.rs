//! Finds the moves among all that a program printed.

use crate::{
    grid::Direction,
    labyrinth::{MAX_MOVES, Route},
};

pub struct Answer {
    /// A route that is too long is cut to one move over the limit, so that it is still refused.
    pub moves: Route,
    /// The line that the moves were taken from.
    pub line: String,
}

/// Finds the last line of upper-case moves, or else of lower-case ones, or else the last line that
/// has moves among other text. A word of mixed case, such as `No`, is never moves.
pub fn find_answer(output: &str) -> Option<Answer> {
    let lines =
        Vec::from_iter(output.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty()));
    let among_text = |least: usize| {
        let has_run = |line: &&str| {
            Some(Answer {
                moves: longest_run(line).filter(|run| run.len() >= least)?,
                line: (*line).to_owned(),
            })
        };
        lines.iter().rev().find_map(has_run)
    };
    // A single letter among text is more often a word, such as the Italian for "and" or "or".
    whole_lines(&lines, is_upper_case)
        .or_else(|| whole_lines(&lines, |word| is_upper_case(word) || is_lower_case(word)))
        .or_else(|| among_text(2))
        .or_else(|| among_text(1))
}

/// Finds the last line of nothing but moves. Consecutive lines of one move each count as one line.
fn whole_lines(lines: &[&str], is_moves: fn(&str) -> bool) -> Option<Answer> {
    let words = |line: &str| {
        Vec::from_iter(
            line.split(Route::is_separator).filter(|word| !word.is_empty()).map(str::to_owned),
        )
    };
    let is_only_moves =
        |line: &str| !words(line).is_empty() && words(line).iter().all(|word| is_moves(word));
    let is_one_move = |line: &str| is_only_moves(line) && route(line).len() == 1;
    let mut groups = lines.chunk_by(|one, next| is_one_move(one) && is_one_move(next));
    let line = groups.rfind(|group| is_only_moves(group[0]))?.join(" ");
    Some(Answer { moves: route(&line), line })
}

/// Returns the longest word of upper-case moves, or list of such words. A colon ends a list, since
/// the text before a colon is a label.
fn longest_run(line: &str) -> Option<Route> {
    let run_in = |clause: &str| {
        let words = Vec::from_iter(
            clause.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()),
        );
        words
            .split(|word| !is_upper_case(word))
            .map(|run| route(&run.concat()))
            .max_by_key(|run| run.len())
    };
    line.split(':').filter_map(run_in).max_by_key(|run| run.len())
}

fn route(text: &str) -> Route {
    text.chars().filter_map(Direction::from_letter).take(MAX_MOVES + 1).collect()
}

fn is_upper_case(word: &str) -> bool {
    word.chars().all(|letter| "NSEOW".contains(letter))
}

fn is_lower_case(word: &str) -> bool {
    word.chars().all(|letter| "nseow".contains(letter))
}
