//! The solver and the reviewer against the clock, with their progress on a terminal.

use std::{
    io::{self, IsTerminal},
    time::{Duration, Instant},
};

use super::output::show_progress;
use crate::labyrinth::{
    Game, Puzzle,
    review::Reviewer,
    solver::{Findings, SLICE, Solver},
};

const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

pub fn solve(
    puzzle: &Puzzle,
    time: Duration,
    is_enough: impl Fn(&Findings) -> bool,
    progress: impl Fn(&Findings) -> String,
) -> Findings {
    let mut solver = Solver::new(&Game::new(puzzle));
    let slice = |solver: &mut Solver| {
        solver.advance(SLICE);
        is_enough(solver.findings())
    };
    run_for(time, &mut solver, slice, |solver| progress(solver.findings()));
    solver.findings().clone()
}

pub fn review(reviewer: &mut Reviewer, time: Duration, progress: impl Fn(&Reviewer) -> String) {
    let slice = |reviewer: &mut Reviewer| {
        reviewer.advance(SLICE);
        reviewer.is_final()
    };
    run_for(time, reviewer, slice, progress);
}

/// Calls `slice` until it says that it is done or the time is up, and at least once.
fn run_for<T>(
    time: Duration,
    worker: &mut T,
    slice: impl Fn(&mut T) -> bool,
    progress: impl Fn(&T) -> String,
) {
    let (began, mut last_shown) = (Instant::now(), None);
    while !slice(worker) && began.elapsed() < time {
        let elapsed = began.elapsed();
        if elapsed >= last_shown.unwrap_or_default() + PROGRESS_INTERVAL
            && io::stderr().is_terminal()
        {
            show_progress(format_args!("{:.1} s: {}", elapsed.as_secs_f32(), progress(worker)));
            last_shown = Some(elapsed);
        }
    }
    if last_shown.is_some() {
        show_progress("");
    }
}
