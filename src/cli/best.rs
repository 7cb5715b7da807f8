//! This module finds the best route for `solve`, `analyze` and `--challenge`.

use std::time::Duration;

use super::{
    Failure,
    clock::{self, Budget},
    status_line::status_line,
};
use crate::{
    labyrinth::{Game, Puzzle},
    solver::Findings,
};

pub const DEFAULT_TIME: Duration = Duration::from_secs(2);

/// Returns the game after the best route, or the untouched game if no route was found, together
/// with the solver's findings.
pub fn search(puzzle: &Puzzle, budget: Budget) -> (Game, Findings) {
    let status_line = status_line("Searching");
    let findings = clock::solve(puzzle, budget, |findings| {
        let figure = |score: Option<i32>| score.map_or("none".to_owned(), |n| n.to_string());
        let best = figure(findings.score());
        let bound = figure(findings.bound);
        status_line.set_message(format!("best so far {best}, bound {bound}"));
        findings.is_final()
    });
    let moves = findings.best.as_ref().map_or(&[][..], |best| &best.moves);
    let game = Game::new(puzzle).continued(moves);
    (game.expect("the solver reports only routes that it has replayed"), findings)
}

pub fn require_route(findings: &Findings) -> Result<(), Failure> {
    let reason = match findings {
        Findings { best: Some(_), .. } => return Ok(()),
        Findings { bound: None, .. } => "there is no route to the exit",
        _ => "no route was found in time, but there may be one: try a longer --time",
    };
    Err(Failure::Route(reason.to_owned()))
}
