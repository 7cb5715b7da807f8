//! What the solver makes of a map and of a route, within a time.

use std::time::Duration;

use super::progress::Progress;
use crate::{
    cli::clock::run_for,
    labyrinth::{
        Game, Puzzle,
        review::{Mistake, Reviewer},
        solver::{Findings, SLICE, Solver},
    },
};

const REVIEW_TIME: Duration = Duration::from_secs(2);

pub fn search(puzzle: &Puzzle, time: Duration, progress: &Progress) -> Findings {
    search_until(Findings::is_final, puzzle, time, progress)
}

pub fn finds_a_way_out(puzzle: &Puzzle, time: Duration, progress: &Progress) -> bool {
    beats(i32::MIN, puzzle, time, progress)
}

/// Whether some route is found that scores more than `score`.
pub fn beats(score: i32, puzzle: &Puzzle, time: Duration, progress: &Progress) -> bool {
    let score = Some(score);
    let is_decided = |findings: &Findings| findings.score() > score || findings.bound <= score;
    search_until(is_decided, puzzle, time, progress).score() > score
}

pub fn first_mistake(game: &Game, par: &Findings, progress: &Progress) -> Option<Mistake> {
    let mut reviewer = Reviewer::new(game);
    reviewer.suggest(&par.best.as_ref()?.moves);
    let slice = |reviewer: &mut Reviewer| {
        reviewer.advance(SLICE);
        reviewer.is_final()
    };
    run_for(REVIEW_TIME, &mut reviewer, slice, |_| progress.line("reviewing the moves"));
    reviewer.review().mistakes.into_iter().next()
}

fn search_until(
    is_enough: impl Fn(&Findings) -> bool,
    puzzle: &Puzzle,
    time: Duration,
    progress: &Progress,
) -> Findings {
    let mut solver = Solver::new(&Game::new(puzzle));
    let slice = |solver: &mut Solver| {
        solver.advance(SLICE);
        is_enough(solver.findings())
    };
    run_for(time, &mut solver, slice, |_| progress.line("looking for par"));
    solver.findings().clone()
}
