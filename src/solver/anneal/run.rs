//! A [`Run`] of simulated annealing is a few coolings, each from the run's best tour so far.
//!
//! A tour may drill walls that it has no drills for, at a fine. The fine rises while the tour is
//! overdrawn and falls while it is not, which lets a drill move to a better wall in two steps.

use super::{
    distances::Distances,
    proposal::{Proposal, Proposer},
    router::{Pricing, Router},
    tour::{Evaluation, Simulator, Tour},
    tuning::*,
};
use crate::{
    grid::Dice,
    labyrinth::{COIN_POINTS, DRILLS_PER_PICKUP},
    solver::{
        Work, flood,
        maze::{Kind, Maze, Spot},
        pathfinder::Pathfinder,
    },
};

pub struct Run {
    pub best_path: Vec<Spot>,
    pub best_score: i32,
    dice: Dice,
    simulator: Simulator,
    router: Router,
    tour: Tour,
    proposal: Proposal,
    candidate: Vec<Spot>,
    items: Vec<Spot>,
    may_drill: bool,
    fine: f32,
    /// The coolings that remain are in reverse order, so the last one is under way.
    coolings: Vec<Cooling>,
    /// The work done on the cooling that is under way.
    work_done: Work,
}

#[derive(Clone, Copy)]
pub struct Cooling {
    /// The cooling starts at this temperature, which is measured in points.
    pub heat: f32,
    pub length: Work,
    /// A strict cooling forbids walls before the first drill. Some mazes need such walls to find
    /// their drills at all, and in others a tour built on such a wall is never mended, so coolings
    /// take turns.
    pub is_strict: bool,
}

impl Run {
    /// `start` is a path from the head to the exit.
    pub fn new(maze: &Maze, start: &[Spot], mut coolings: Vec<Cooling>, dice: Dice) -> Self {
        let mut simulator = Simulator::new(maze);
        coolings.reverse();
        let mut run = Self {
            best_path: start.to_vec(),
            best_score: simulator.run(maze, start, |_, _| {}).score,
            dice,
            simulator,
            router: Router::new(maze),
            tour: Tour::new(maze),
            proposal: Proposal::default(),
            candidate: Vec::new(),
            items: items(maze).collect(),
            may_drill: flood::most_walls(maze) > 0,
            fine: FIRST_FINE,
            coolings,
            work_done: 0,
        };
        run.begin_cooling(maze);
        run
    }

    pub fn is_over(&self) -> bool {
        self.coolings.is_empty()
    }

    /// Tries several changes. `maze` must be the one that the run was made with.
    pub fn step(&mut self, maze: &Maze, distances: &mut Distances) -> Work {
        let Some(&Cooling { heat, length, is_strict }) = self.coolings.last() else { return 0 };
        let left = 1.0 - self.work_done as f32 / length as f32;
        let temperature = COLD + (heat - COLD) * left * (1.0 + left) / 2.0;
        let mut work = 0;
        while work < WORK_PER_STEP.max(WORK_PER_TOUR_STEP * self.tour.path.len() as Work) {
            work += WORK_PER_PROPOSAL
                + self.try_change(maze, distances, temperature, is_strict)
                + std::mem::take(&mut self.router.work);
        }
        let rate = if self.tour.evaluation.overdraft > 0 { FINE_RATE } else { 1.0 / FINE_RATE };
        self.fine = (self.fine * rate).clamp(LOWEST_FINE, HIGHEST_FINE);
        self.work_done += work;
        if self.work_done >= length {
            self.coolings.pop();
            self.begin_cooling(maze);
        }
        work + std::mem::take(&mut distances.work)
    }

    fn begin_cooling(&mut self, maze: &Maze) {
        let is_strict = self.coolings.last().is_some_and(|cooling| cooling.is_strict);
        let with_drill = is_strict.then(|| via_a_drill(maze, &self.best_path)).flatten();
        let mut path = with_drill.unwrap_or_else(|| self.best_path.clone());
        self.tour.adopt(maze, &mut self.simulator, &mut path);
        self.work_done = 0;
    }

    fn try_change(
        &mut self,
        maze: &Maze,
        distances: &mut Distances,
        temperature: f32,
        is_strict: bool,
    ) -> Work {
        let Self { tour, dice, proposal, items, .. } = self;
        let mut proposer = Proposer { maze, tour, dice, items, may_drill: self.may_drill };
        if proposer.propose(proposal).is_none() {
            return 0;
        }
        // Drawing the loss to tolerate first lets hopeless changes be dropped before any routing.
        let tolerance = temperature * exponential(dice);
        let mut worth_cut = 0;
        let mut walls_cut = 0;
        for &(from, to) in &proposal.cuts {
            let before = tour.steps[from];
            let after = tour.steps[to - 1];
            worth_cut += after.worth.since(before.worth) - 1;
            walls_cut += after.walls - before.walls;
        }
        let errand = proposal.errand.map(|(spot, _)| maze.kinds[spot]);
        let drills_fetched = if errand == Some(Kind::Drill) { DRILLS_PER_PICKUP as i32 } else { 0 };
        let Evaluation { overdraft, spare_drills, .. } = tour.evaluation;
        let fine = self.fine;
        // This is what the fines change by at best, if the gaps drill `walls`.
        let relief = |walls: i32| {
            let fewer = walls_cut + drills_fetched - walls;
            fine * if fewer >= 0 { fewer.min(overdraft) } else { (fewer + spare_drills).min(0) }
                as f32
        };

        let has_drills = walls_cut + spare_drills + drills_fetched > 0;
        let wall_price = if !self.may_drill || FORBID_WALLS.comes_up(dice) {
            None
        } else if has_drills && CHEAP_WALLS.comes_up(dice) {
            dice.pick(&CHEAP_WALL_PRICES)
        } else {
            dice.pick(&PARTS_OF_THE_FINE).map(|part| (part * fine) as i32)
        };
        let hope = COIN_POINTS
            * (i32::from(errand == Some(Kind::Coin))
                + dice.pick(&HOPED_FOR_COINS).unwrap_or(0)
                + proposal.forage as i32 / 2);
        let refund = relief(0).max((wall_price.unwrap_or(0) * walls_cut) as f32);
        let budget = (tolerance + refund) as i32 + hope - worth_cut;
        let pricing = Pricing { budget, wall_price, minds_traps: MIND_TRAPS.comes_up(dice) };
        if self.router.fill(maze, tour, proposal, &pricing, distances, dice).is_none() {
            return 0;
        }
        let filling = &self.router.filling;
        if ((COIN_POINTS * filling.coins - filling.steps() - worth_cut) as f32)
            + relief(filling.walls)
            < -tolerance
        {
            return 0;
        }
        filling.assemble(tour, proposal, &mut self.candidate);
        if self.candidate == tour.path {
            return 0;
        }

        let evaluation = self.simulator.run(maze, &self.candidate, |_, _| {});
        let work = (maze.body.len() + self.candidate.len()) as Work / STEPS_SIMULATED_PER_WORK;
        if evaluation.overdraft == 0 && evaluation.score > self.best_score {
            self.best_score = evaluation.score;
            self.best_path.clone_from(&self.candidate);
        }
        let change = (evaluation.score - tour.evaluation.score) as f32
            - fine * (evaluation.overdraft - overdraft) as f32;
        if change < -tolerance || evaluation.drills_too_soon && is_strict {
            return work;
        }
        tour.adopt(maze, &mut self.simulator, &mut self.candidate);
        ADOPTION_FACTOR * work
    }
}

/// Lists the coins, drills and traps. Drills are listed twice, to be tried twice as often.
pub fn items(maze: &Maze) -> impl Iterator<Item = Spot> {
    [Kind::Coin, Kind::Drill, Kind::Drill, Kind::Trap].into_iter().flat_map(|kind| maze.spots(kind))
}

/// Adds a trip to the nearest drill and back to a path that fetches no drill. A drill is worth
/// nothing until it is used, so small changes would never go far for the first.
fn via_a_drill(maze: &Maze, path: &[Spot]) -> Option<Vec<Spot>> {
    let is_drill = |spot: Spot| maze.kinds[spot] == Kind::Drill;
    if path.iter().copied().any(is_drill) {
        return None;
    }
    let is_open = |_, to: Spot| !matches!(maze.kinds[to], Kind::Wall | Kind::Exit);
    let trip = Pathfinder::new(maze).nearest(path[0], is_open, is_drill)?;
    let shared = trip.iter().zip(&path[1..]).take_while(|(one, other)| one == other).count();
    let back = trip[shared..].iter().rev().skip(1);
    Some(path[..1].iter().chain(&trip).chain(back).chain(&path[shared..]).copied().collect())
}

/// Draws roughly minus the logarithm of a uniform number, without the platform's own `ln`.
fn exponential(dice: &mut Dice) -> f32 {
    let uniform = 1 + dice.below(1 << 24) as u32;
    let whole = uniform.ilog2();
    (25.0 - whole as f32 - uniform as f32 / (1 << whole) as f32) * std::f32::consts::LN_2
}
