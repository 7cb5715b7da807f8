//! Finding the moves among all that a program printed.

use super::program::Run;
use crate::{
    cli::output::printable,
    grid::Direction,
    labyrinth::{MAX_MOVES, Route},
};

const MOST_QUOTED_CHARACTERS: usize = 120;

/// The little of a run's output that is worth keeping, made safe to print.
#[derive(Clone)]
pub struct Excerpt {
    pub last_output: Option<String>,
    pub last_error: Option<String>,
    /// As in `Moves: EES`, which is no answer.
    pub has_moves_after_a_prompt: bool,
}

impl Excerpt {
    pub fn of(Run { output, errors, .. }: &Run) -> Self {
        let mut prompted = lines(output).filter_map(|line| line.rsplit_once([':', '>', '?', '=']));
        Self {
            last_output: last_line(output),
            last_error: last_line(errors),
            has_moves_after_a_prompt: prompted.any(|(_, rest)| moves(rest).is_some()),
        }
    }
}

/// The last line made only of moves. One that is too long keeps a move too many, to be refused.
pub fn find(output: &str) -> Option<Route> {
    lines(output).rev().find_map(moves)
}

fn last_line(text: &str) -> Option<String> {
    let mut symbols = lines(text).next_back()?.chars();
    let start: String = symbols.by_ref().take(MOST_QUOTED_CHARACTERS).collect();
    Some(printable(&start) + if symbols.next().is_some() { "..." } else { "" })
}

/// Without the blank ones.
fn lines(output: &str) -> impl DoubleEndedIterator<Item = &str> {
    output.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty())
}

fn moves(line: &str) -> Option<Route> {
    let letters = line.chars().filter(|&symbol| !Route::is_separator(symbol));
    let moves: Vec<Direction> = letters.map(Direction::from_letter).collect::<Option<_>>()?;
    (!moves.is_empty()).then(|| moves.into_iter().take(MAX_MOVES + 1).collect())
}
