//! The half of the solver that lowers the bound, until it meets the best route.

mod memo;
mod outlook;
mod search;
mod subsets;
mod tree;

use self::{outlook::Outlook, search::Search};
use super::{
    Work,
    maze::{Maze, Spot},
};

/// Asks again and again "can any route score at least this?", lowering the target each time.
pub struct Prover {
    outlook: Outlook,
    search: Search,
    bound: i32,
    /// How far below the bound the next target is.
    stride: i32,
    pass_work: Work,
    last_pass_work: Work,
}

impl Prover {
    pub fn new(maze: &Maze, most_walls: usize) -> Self {
        let (outlook, search) = (Outlook::new(maze, most_walls), Search::new(maze));
        Self { outlook, search, bound: i32::MAX, stride: 0, pass_work: 0, last_pass_work: 0 }
    }

    /// Holds for every route better than the `best` that [`Self::step`] was told of.
    pub fn bound(&self) -> i32 {
        self.bound
    }

    /// How much of the time this half deserves. Many coins and a wide gap put a proof out of
    /// reach, and the time is better spent on routes.
    pub fn percent_share(&self, gap: i32) -> i64 {
        match (self.outlook.coin_count(), gap) {
            (..=24, _) => 90,
            _ if !self.outlook.is_ready() => 30,
            (..=50, ..=24) | (_, ..=8) => 60,
            _ => 4,
        }
    }

    pub fn step(&mut self, maze: &Maze, best: i32, found: &mut Option<Vec<Spot>>) -> Work {
        if !self.outlook.is_ready() {
            return self.outlook.prepare(maze, best);
        }
        let target = (self.bound - self.stride).max(best + 1);
        let (work, result) = self.search.run(maze, &mut self.outlook, target, found);
        self.pass_work += work;
        if let Some(bound) = result {
            // Passes that barely grow repeat each other, so take longer strides.
            let is_slow_going = self.bound != i32::MAX && self.pass_work < 2 * self.last_pass_work;
            self.stride =
                if is_slow_going { (2 * self.stride + 1).min(64) } else { self.stride / 2 };
            self.bound = self.bound.min(bound);
            self.last_pass_work = std::mem::take(&mut self.pass_work);
        }
        work
    }
}
