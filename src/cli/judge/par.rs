//! What the solver makes of a map and of a route, within a time.

use std::time::Duration;

use super::status_line::StatusLine;
use crate::{
    cli::{best::DEFAULT_TIME, clock},
    labyrinth::{
        Game, Puzzle,
        review::{Mistake, Reviewer},
        solver::Findings,
    },
};

const REVIEW_TIME: Duration = Duration::from_secs(2);

pub fn search(puzzle: &Puzzle, status_line: &StatusLine) -> Findings {
    search_until(Findings::is_final, puzzle, DEFAULT_TIME, status_line)
}

pub fn finds_a_way_out(puzzle: &Puzzle, time: Duration, status_line: &StatusLine) -> bool {
    beats(i32::MIN, puzzle, time, status_line)
}

/// Whether some route is found that scores more than `score`.
pub fn beats(score: i32, puzzle: &Puzzle, time: Duration, status_line: &StatusLine) -> bool {
    let score = Some(score);
    let is_decided = |findings: &Findings| findings.score() > score || findings.bound <= score;
    search_until(is_decided, puzzle, time, status_line).score() > score
}

pub fn first_mistake(game: &Game, par: &Findings, status_line: &StatusLine) -> Option<Mistake> {
    let mut reviewer = Reviewer::new(game);
    reviewer.suggest(&par.best.as_ref()?.moves);
    clock::review(&mut reviewer, REVIEW_TIME, |_| status_line.text("reviewing the moves"));
    reviewer.review().mistakes.into_iter().next()
}

fn search_until(
    is_enough: impl Fn(&Findings) -> bool,
    puzzle: &Puzzle,
    time: Duration,
    status_line: &StatusLine,
) -> Findings {
    clock::solve(puzzle, time, is_enough, |_| status_line.text("looking for par"))
}
