//! Questions about a puzzle's exact optimum. The solver stops as soon as the answer is certain.

use crate::labyrinth::{
    Game, Puzzle,
    solver::{Findings, SLICE, Solver},
};

pub fn par_if_at_least(puzzle: &Puzzle, least: i32) -> Option<i32> {
    let findings = solve_until(puzzle, |findings| findings.bound < Some(least));
    findings.proven_score().filter(|&par| par >= least)
}

pub fn can_score_above(puzzle: &Puzzle, score: i32) -> bool {
    let is_beaten = |findings: &Findings| findings.score() > Some(score);
    is_beaten(&solve_until(puzzle, |findings| is_beaten(findings) || findings.bound <= Some(score)))
}

fn solve_until(puzzle: &Puzzle, is_enough: impl Fn(&Findings) -> bool) -> Findings {
    let mut solver = Solver::new(&Game::new(puzzle));
    while !solver.findings().is_final() && !is_enough(solver.findings()) {
        solver.advance(SLICE / 10);
    }
    solver.findings().clone()
}
