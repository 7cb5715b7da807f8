//! These functions answer questions about a puzzle's exact optimum. The solver stops as soon as the
//! answer is certain.

use crate::{
    labyrinth::{Game, Idea, Puzzle},
    solver::{Findings, PlanFinder, SLICE, Solver},
};

pub fn par_if_at_least(puzzle: &Puzzle, least: i32) -> Option<i32> {
    best_if_at_least(puzzle, least).map(|best| best.score())
}

/// Returns one of the best routes, played out, if it scores at least `least`.
pub fn best_if_at_least(puzzle: &Puzzle, least: i32) -> Option<Game> {
    let solver = Solver::new(&Game::new(puzzle));
    let best = solve_until(solver, |findings| findings.bound < Some(least)).best;
    Game::replay(puzzle, &best.filter(|best| best.score >= least)?.moves).ok()
}

pub fn can_score_above(puzzle: &Puzzle, score: i32) -> bool {
    beats(Solver::new(&Game::new(puzzle)), score)
}

pub fn can_score_above_without(idea: Idea, puzzle: &Puzzle, score: i32) -> bool {
    beats(Solver::without(puzzle, idea, Some(i32::MAX)), score)
}

/// Returns whether more than `most` plans reach par. `best` must be a game that scored par.
pub fn has_more_plans_than(most: usize, best: &Game) -> bool {
    let mut finder =
        PlanFinder::new(best.puzzle(), best.score(), std::slice::from_ref(best.route()));
    while finder.routes().len() <= most && !finder.has_found_all() {
        finder.step();
    }
    finder.routes().len() > most
}

fn beats(solver: Solver, score: i32) -> bool {
    let is_beaten = |findings: &Findings| findings.score() > Some(score);
    is_beaten(&solve_until(solver, |findings| is_beaten(findings) || findings.bound <= Some(score)))
}

fn solve_until(mut solver: Solver, is_enough: impl Fn(&Findings) -> bool) -> Findings {
    while !solver.findings().is_final() && !is_enough(solver.findings()) {
        solver.advance(SLICE / 50);
    }
    solver.findings().clone()
}
