//! Runs the solver against the clock.

use std::{
    io::{self, IsTerminal},
    time::{Duration, Instant},
};

use super::{Failure, output::show_progress};
use crate::labyrinth::{
    Game, Puzzle,
    solver::{Findings, SLICE, Solver},
};

pub const DEFAULT_TIME: Duration = Duration::from_secs(2);
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

/// The best route played out, or the untouched game if none was found.
pub fn search(puzzle: &Puzzle, time: Duration) -> (Game, Findings) {
    let (began, start) = (Instant::now(), Game::new(puzzle));
    let mut solver = Solver::new(&start);
    let mut last_shown = None;
    loop {
        solver.advance(SLICE);
        let (findings, elapsed) = (solver.findings(), began.elapsed());
        if findings.is_final() || elapsed >= time {
            break;
        }
        if elapsed >= last_shown.unwrap_or_default() + PROGRESS_INTERVAL
            && io::stderr().is_terminal()
        {
            let [best, bound] = [findings.score(), findings.bound]
                .map(|n| n.map_or("none".into(), |n| n.to_string()));
            let seconds = elapsed.as_secs_f32();
            show_progress(format_args!("{seconds:.1} s: best so far {best}, bound {bound}"));
            last_shown = Some(elapsed);
        }
    }
    if last_shown.is_some() {
        show_progress("");
    }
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
