//! The solver and the reviewer against the clock. Each works for at least one slice.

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

/// What a search may use.
#[derive(Clone, Copy)]
pub struct Budget {
    pub time: Duration,
    pub threads: usize,
}

/// `is_enough` sees the findings after each slice.
pub fn solve(puzzle: &Puzzle, budget: Budget, is_enough: impl Fn(&Findings) -> bool) -> Findings {
    solve_from_seed(puzzle, budget, 0, is_enough)
}

/// Benchmarks try several seeds, since one may be lucky.
pub fn solve_from_seed(
    puzzle: &Puzzle,
    Budget { time, threads }: Budget,
    seed: u64,
    is_enough: impl Fn(&Findings) -> bool,
) -> Findings {
    let (began, mut solver) =
        (Instant::now(), Solver::member(&Game::new(puzzle), Role::Leader, seed));
    thread::scope(|scope| {
        let mut assistants = Assistants::new(scope, puzzle, threads - 1, seed);
        loop {
            solver.advance(SLICE);
            if is_enough(solver.findings()) || began.elapsed() >= time {
                return solver.findings().clone();
            }
            assistants.exchange(solver.take_news()).iter().for_each(|news| solver.hear(news));
        }
    })
}

/// The other threads look for a better par.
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
            assistants.take_if(|_| reviewer.has_proven_par());
            let news = assistants.iter_mut().flat_map(|assistants| assistants.exchange(None));
            news.for_each(|news| reviewer.hear(&news));
            on_progress(reviewer);
        }
    })
}
