//! This module asks the solver about a map or a route, within a time limit.

use std::time::Duration;

use crate::{
    analysis::review::{Review, Reviewer},
    cli::{best::DEFAULT_TIME, clock, clock::Budget},
    labyrinth::{Game, Puzzle},
    solver::Findings,
};

const REVIEW_TIME: Duration = Duration::from_secs(2);

pub fn search(puzzle: &Puzzle, threads: usize) -> Findings {
    clock::solve(puzzle, Budget { time: DEFAULT_TIME, threads }, Findings::is_final)
}

pub fn finds_a_way_out(puzzle: &Puzzle, time: Duration) -> bool {
    beats(i32::MIN, puzzle, time)
}

/// Returns whether a route that scores more than `score` is found in time.
pub fn beats(score: i32, puzzle: &Puzzle, time: Duration) -> bool {
    let score = Some(score);
    let is_decided = |findings: &Findings| findings.score() > score || findings.bound <= score;
    clock::solve(puzzle, Budget { time, threads: 1 }, is_decided).score() > score
}

pub fn review(game: &Game, par: &Findings) -> Option<Review> {
    let mut reviewer = Reviewer::new(game);
    reviewer.suggest(&par.best.as_ref()?.moves);
    clock::review(game, &mut reviewer, Budget { time: REVIEW_TIME, threads: 1 }, |_| {});
    Some(reviewer.review())
}
