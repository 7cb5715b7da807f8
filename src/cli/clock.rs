//! The solver and the reviewer against the clock. Each works for at least one slice.

use std::time::{Duration, Instant};

use crate::labyrinth::{
    Game, Puzzle,
    review::Reviewer,
    solver::{Findings, SLICE, Solver},
};

/// `is_enough` sees the findings after each slice.
pub fn solve(puzzle: &Puzzle, time: Duration, is_enough: impl Fn(&Findings) -> bool) -> Findings {
    let (began, mut solver) = (Instant::now(), Solver::new(&Game::new(puzzle)));
    loop {
        solver.advance(SLICE);
        if is_enough(solver.findings()) || began.elapsed() >= time {
            return solver.findings().clone();
        }
    }
}

pub fn review(reviewer: &mut Reviewer, time: Duration, on_progress: impl Fn(&Reviewer)) {
    let began = Instant::now();
    loop {
        reviewer.advance(SLICE);
        if reviewer.is_final() || began.elapsed() >= time {
            return;
        }
        on_progress(reviewer);
    }
}
