//! This half of the solver finds good routes, by simulated annealing with tour merging.
//!
//! Short runs settle on different tours, each good in some parts of the map. A run that is confined
//! to the cells which they use soon finds the best way to join those parts, and a free run polishes
//! the result.
//!
//! The [`Annealer`] starts one `run` after another. In a run, `proposal` chooses a change to the
//! `tour`, and `router` fills the gaps that the change leaves, guided by `distances`. `tuning`
//! holds the numbers.

mod distances;
mod proposal;
mod router;
mod run;
mod tour;
mod tuning;

use self::{
    distances::Distances,
    run::{Cooling, Run, items},
    tour::Simulator,
    tuning::*,
};
use super::{
    Work,
    maze::{Kind, Maze, Spot},
};
use crate::grid::Dice;

pub struct Annealer {
    dice: Dice,
    /// Fresh runs start from these paths in turn, the best first.
    starts: Vec<Vec<Spot>>,
    item_count: usize,
    distances: Distances,
    run: Run,
    stage: Stage,
    /// Runs on this thread or another ended on these tours. Each is kept with its score.
    pool: Vec<(i32, Vec<Spot>)>,
    new_tours: Vec<Vec<Spot>>,
}

enum Stage {
    /// A fresh run is under way, and this many more are to come before the merge.
    Exploring(usize),
    /// A run merges the tours of the pool, and is confined to this maze.
    Merging(Box<Maze>),
    Polishing,
}

impl Annealer {
    /// `starts` must hold at least one path, and each must lead from the head to the exit.
    pub fn new(maze: &Maze, mut starts: Vec<Vec<Spot>>, seed: u64) -> Self {
        let mut simulator = Simulator::new(maze);
        starts.sort_by_cached_key(|path| -simulator.run(maze, path, |_, _| {}).score);
        starts.dedup();
        let item_count = items(maze).count();
        let mut dice = Dice::new(seed);
        Self {
            run: Run::new(maze, &starts[0], exploration(item_count), fork(&mut dice)),
            stage: Stage::Exploring(RUNS_BEFORE_FIRST_MERGE - 1),
            distances: Distances::new(maze),
            dice,
            starts,
            item_count,
            pool: Vec::new(),
            new_tours: Vec::new(),
        }
    }

    pub fn item_count(&self) -> usize {
        self.item_count
    }

    pub fn add_to_pool(&mut self, score: i32, path: Vec<Spot>) {
        // Tours with one score are nearly always the same tour.
        if let Err(place) = self.pool.binary_search_by_key(&-score, |(other, _)| -other) {
            self.pool.insert(place, (score, path));
            self.pool.truncate(MOST_TOURS_MERGED);
        }
    }

    /// Returns the tours that this annealer's own runs have ended on since it was last asked.
    pub fn take_new_tours(&mut self) -> Vec<Vec<Spot>> {
        std::mem::take(&mut self.new_tours)
    }

    /// Advances the present run, and returns its best path if that beats the score `best`.
    pub fn step(&mut self, maze: &Maze, best: i32) -> (Work, Option<Vec<Spot>>) {
        let open = if let Stage::Merging(confined) = &self.stage { confined } else { maze };
        let mut work = self.run.step(open, &mut self.distances);
        let found = (self.run.best_score > best).then(|| self.run.best_path.clone());
        if let Some(path) = &found {
            work +=
                (maze.area() / SPOTS_COPIED_PER_WORK + WORK_PER_STEP_REPLAYED * path.len()) as Work;
        }
        if self.run.is_over() {
            (self.run, self.stage) = self.next_run(maze);
            work += maze.area() as Work;
        }
        (work, found)
    }

    fn next_run(&mut self, maze: &Maze) -> (Run, Stage) {
        let dice = fork(&mut self.dice);
        let path = std::mem::take(&mut self.run.best_path);
        let runs_left = match self.stage {
            Stage::Merging(_) => {
                let coolings = coolings(&POLISHING_HEATS, self.item_count);
                return (Run::new(maze, &path, coolings, dice), Stage::Polishing);
            }
            Stage::Exploring(runs_left) => runs_left,
            Stage::Polishing => RUNS_BETWEEN_MERGES,
        };
        // The list is capped, because a caller may never ask for the new tours.
        self.new_tours.truncate(MOST_TOURS_MERGED);
        self.new_tours.push(path.clone());
        self.add_to_pool(self.run.best_score, path);
        if runs_left > 0 {
            self.starts.rotate_left(1);
            let run = Run::new(maze, &self.starts[0], exploration(self.item_count), dice);
            return (run, Stage::Exploring(runs_left - 1));
        }
        let mut confined = Box::new(maze.clone());
        confined.kinds.fill(Kind::Outside);
        for &spot in self.pool.iter().flat_map(|(_, path)| path) {
            confined.kinds[spot] = maze.kinds[spot];
        }
        // The start is random, because a run from the best tour would mostly end where it began.
        let (_, start) = &self.pool[self.dice.below(self.pool.len())];
        let run = Run::new(&confined, start, coolings(&MERGING_HEATS, self.item_count), dice);
        self.pool.truncate(TOURS_KEPT_AFTER_A_MERGE);
        (run, Stage::Merging(confined))
    }
}

fn fork(dice: &mut Dice) -> Dice {
    Dice::new(dice.below(1 << 30) as u64)
}

/// Returns the coolings of a fresh run. They grow ever longer, so that there is soon a fair route
/// to show.
fn exploration(items: usize) -> Vec<Cooling> {
    let mut left = EXPLORATION_PER_ITEM * (items as Work + 1);
    let lengths = std::iter::successors(Some(FIRST_COOLING), |last| Some(last * COOLING_GROWTH));
    let lengths = lengths.map_while(|length| {
        let length = if left < 2 * length { left } else { length };
        left -= length;
        (length > 0).then_some(length)
    });
    let heats = EXPLORING_HEATS.iter().cycle();
    heats
        .zip(lengths)
        .enumerate()
        .map(|(nth, (&heat, length))| Cooling { heat, length, is_strict: nth % 2 == 0 })
        .collect()
}

fn coolings(heats: &[f32], items: usize) -> Vec<Cooling> {
    let length = REFINEMENT_PER_ITEM * (items as Work + 1) / heats.len() as Work;
    heats
        .iter()
        .enumerate()
        .map(|(nth, &heat)| Cooling { heat, length, is_strict: nth % 2 == 1 })
        .collect()
}
