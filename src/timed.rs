//! Solving against the clock, for programs that use the library.

use std::time::{Duration, Instant};

use crate::{Findings, Game, Solver, solver::SLICE};

/// Looks for the best way to finish a game, on this thread and for about `time` at most.
///
/// It returns sooner once the route is proven, or it is proven that there is none.
pub fn solve(game: &Game, time: Duration) -> Findings {
    let began = Instant::now();
    let mut solver = Solver::new(game);
    loop {
        solver.advance(SLICE);
        if solver.findings().is_final() || began.elapsed() >= time {
            return solver.findings().clone();
        }
    }
}
