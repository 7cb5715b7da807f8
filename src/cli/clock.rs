//! This module runs the solver and the reviewer against the clock. Each works for at least one
//! slice.

use std::{
    thread,
    time::{Duration, Instant},
};

use super::assistants::Assistants;
use crate::{
    analysis::review::Reviewer,
    labyrinth::{Game, Puzzle},
    solver::{Findings, Role, SLICE, Solver},
};

/// A search may use this much time and this many threads.
#[derive(Clone, Copy)]
pub struct Budget {
    pub time: Duration,
    pub threads: usize,
}

/// Searches until the time is up or `is_enough`, which sees the findings after each slice, returns
/// true.
pub fn solve(puzzle: &Puzzle, budget: Budget, is_enough: impl Fn(&Findings) -> bool) -> Findings {
    solve_from_seed(puzzle, budget, 0, is_enough)
}

/// Works like [`solve`], from a given seed. Benchmarks try several seeds, since one may be lucky.
pub fn solve_from_seed(
    puzzle: &Puzzle,
    Budget { time, threads }: Budget,
    seed: u64,
    is_enough: impl Fn(&Findings) -> bool,
) -> Findings {
    let began = Instant::now();
    let mut solver = Solver::member(&Game::new(puzzle), Role::Leader, seed);
    thread::scope(|scope| {
        let mut assistants = Assistants::new(scope, puzzle, threads - 1, seed);
        loop {
            solver.advance(SLICE);
            if is_enough(solver.findings()) || began.elapsed() >= time {
                return solver.findings().clone();
            }
            for news in assistants.exchange(solver.take_news()) {
                solver.hear(&news);
            }
        }
    })
}

/// Advances `reviewer` until the review is final or the time is up. The other threads look for a
/// better par until par is proven.
pub fn review(
    game: &Game,
    reviewer: &mut Reviewer,
    budget: Budget,
    on_progress: impl Fn(&Reviewer),
) {
    let began = Instant::now();
    thread::scope(|scope| {
        let mut assistants = Some(Assistants::new(scope, game.puzzle(), budget.threads - 1, 0));
        loop {
            reviewer.advance(SLICE);
            if reviewer.is_final() || began.elapsed() >= budget.time {
                return;
            }
            if assistants.is_some() && reviewer.has_proven_par() {
                assistants = None;
            }
            if let Some(assistants) = &mut assistants {
                for news in assistants.exchange(None) {
                    reviewer.hear(&news);
                }
            }
            on_progress(reviewer);
        }
    })
}
