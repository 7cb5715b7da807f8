//! A [`PlanFinder`] finds every plan that reaches a puzzle's par. The prover is asked again and
//! again for a route at par whose plan is not yet known, so routes that differ only in their floor
//! cost no time.

use super::{Best, Work, exact::Prover, maze::Maze};
use crate::labyrinth::{Game, Puzzle, Route, plan_of};

pub struct PlanFinder {
    start: Game,
    maze: Maze,
    par: i32,
    prover: Prover,
    routes: Vec<Route>,
}

impl PlanFinder {
    /// `par` must be proven, and the `known` routes must reach it by different plans.
    pub fn new(puzzle: &Puzzle, par: i32, known: &[Route]) -> Self {
        let start = Game::new(puzzle);
        let maze = Maze::of(&start);
        let mut finder =
            Self { prover: Prover::new(&maze, par - 1), start, maze, par, routes: Vec::new() };
        for route in known {
            finder.add(route.clone());
        }
        finder
    }

    /// Returns one route for each plan found so far.
    pub fn routes(&self) -> &[Route] {
        &self.routes
    }

    pub fn has_found_all(&self) -> bool {
        self.prover.bound().is_some_and(|bound| bound < self.par)
    }

    /// Does a little work, which finds at most one more plan.
    pub fn step(&mut self) -> Work {
        let (work, path) = self.prover.step(self.par - 1);
        let found = path.and_then(|path| Best::replayed(&self.start, self.maze.moves(&path)));
        if let Some(best) = found.filter(|best| best.score == self.par) {
            self.add(best.moves);
        }
        work.max(1)
    }

    fn add(&mut self, route: Route) {
        let plan = plan_of(&self.start, &route).into_iter().map(|at| self.maze.spot(at));
        self.prover.restrict(Some(self.par), |restriction| restriction.forbid_plan(plan));
        self.routes.push(route);
    }
}
