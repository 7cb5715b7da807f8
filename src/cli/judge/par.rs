//! What the solver makes of a map and of a route, within a time.

use std::time::Duration;

use indicatif::ProgressBar;

use crate::{
    cli::{
        best::DEFAULT_TIME,
        clock::{self, Budget},
    },
    labyrinth::{
        Game, Puzzle,
        review::{Mistake, Reviewer},
        solver::Findings,
    },
};

const REVIEW_TIME: Duration = Duration::from_secs(2);

pub fn search(puzzle: &Puzzle, threads: usize, status_line: &ProgressBar) -> Findings {
    status_line.set_message("looking for par");
    clock::solve(puzzle, Budget { time: DEFAULT_TIME, threads }, Findings::is_final)
}

pub fn finds_a_way_out(puzzle: &Puzzle, time: Duration) -> bool {
    beats(i32::MIN, puzzle, time)
}

/// Whether some route is found that scores more than `score`.
pub fn beats(score: i32, puzzle: &Puzzle, time: Duration) -> bool {
    let score = Some(score);
    let is_decided = |findings: &Findings| findings.score() > score || findings.bound <= score;
    clock::solve(puzzle, Budget { time, threads: 1 }, is_decided).score() > score
}

pub fn first_mistake(game: &Game, par: &Findings, status_line: &ProgressBar) -> Option<Mistake> {
    let mut reviewer = Reviewer::new(game);
    reviewer.suggest(&par.best.as_ref()?.moves);
    status_line.set_message("reviewing the moves");
    clock::review(game, &mut reviewer, Budget { time: REVIEW_TIME, threads: 1 }, |_| {});
    reviewer.review().mistakes.into_iter().next()
}
