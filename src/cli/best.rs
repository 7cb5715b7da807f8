//! Runs the solver against the clock.

use std::time::Duration;

use super::{Failure, clock::run_for};
use crate::labyrinth::{
    Game, Puzzle,
    solver::{Findings, SLICE, Solver},
};

pub const DEFAULT_TIME: Duration = Duration::from_secs(2);

/// The best route played out, or the untouched game if none was found.
pub fn search(puzzle: &Puzzle, time: Duration) -> (Game, Findings) {
    let start = Game::new(puzzle);
    let mut solver = Solver::new(&start);
    let slice = |solver: &mut Solver| {
        solver.advance(SLICE);
        solver.findings().is_final()
    };
    run_for(time, &mut solver, slice, |solver| {
        let findings = solver.findings();
        let [best, bound] =
            [findings.score(), findings.bound].map(|n| n.map_or("none".into(), |n| n.to_string()));
        format!("best so far {best}, bound {bound}")
    });
    let findings = solver.findings().clone();
    let moves = findings.best.as_ref().map_or(&[][..], |best| &best.moves);
    (start.continued(moves).expect("the solver reports only routes that it has replayed"), findings)
}

pub fn require_route(findings: &Findings) -> Result<(), Failure> {
    let reason = match findings {
        Findings { best: Some(_), .. } => return Ok(()),
        Findings { bound: None, .. } => "there is no route to the exit",
        _ => "no route was found in time, but there may be one: try a longer --time",
    };
    Err(Failure::Route(reason.to_owned()))
}
