//! The half of the solver that finds good routes: simulated annealing on the path itself.
//!
//! A tour may drill walls that it has no drills for, at a fine. The fine rises while the tour is
//! overdrawn and falls while it is not, which lets a drill move to a better wall in two steps.

mod proposal;
mod router;
mod tour;
mod tuning;

use self::{
    proposal::{Proposal, Proposer},
    router::{Pricing, Router},
    tour::{Evaluation, Simulator, Tour},
    tuning::*,
};
use super::{
    Work, flood,
    maze::{Kind, Maze, Spot},
    pathfinder::Pathfinder,
};
use crate::{
    grid::Dice,
    labyrinth::{COIN_POINTS, DRILLS_PER_PICKUP},
};

pub struct Annealer {
    dice: Dice,
    simulator: Simulator,
    router: Router,
    tour: Tour,
    proposal: Proposal,
    candidate: Vec<Spot>,
    /// Fresh starts take these in turn, the best first.
    starts: Vec<Vec<Spot>>,
    /// The best since the last fresh start.
    best_path: Vec<Spot>,
    best_score: i32,
    /// The round that found it.
    best_round: usize,
    /// The coins, drills and traps.
    items: Vec<Spot>,
    may_drill: bool,
    fine: f32,
    round: Round,
}

/// One cooling, which starts from the best tour so far.
struct Round {
    number: usize,
    length: Work,
    done: Work,
}

impl Round {
    /// Forbids walls before the first drill. Some mazes need that freedom to find their drills at
    /// all, and in others a tour built on such a wall is never mended, so rounds take turns.
    fn is_strict(&self) -> bool {
        self.number.is_multiple_of(2)
    }

    fn temperature(&self, heats: &[f32]) -> f32 {
        let left = 1.0 - self.done as f32 / self.length as f32;
        COLD + (heats[self.number % heats.len()] - COLD) * left * (1.0 + left) / 2.0
    }
}

impl Annealer {
    /// `starts` are paths from the head to the exit, at least one.
    pub fn new(maze: &Maze, mut starts: Vec<Vec<Spot>>) -> Self {
        let (mut simulator, mut tour) = (Simulator::new(maze), Tour::new(maze));
        starts.sort_by_cached_key(|path| -simulator.run(maze, path, |_, _| {}).score);
        starts.dedup();
        tour.adopt(maze, &mut simulator, &mut starts[0].clone());
        // Drills are listed twice, to be tried twice as often.
        let items = [Kind::Coin, Kind::Drill, Kind::Drill, Kind::Trap]
            .into_iter()
            .flat_map(|kind| maze.spots(kind));
        Self {
            dice: Dice::new(0),
            simulator,
            router: Router::new(maze),
            best_round: 0,
            best_path: starts[0].clone(),
            starts,
            best_score: tour.evaluation.score,
            tour,
            proposal: Proposal::default(),
            candidate: Vec::new(),
            items: items.collect(),
            may_drill: flood::most_walls(maze) > 0,
            fine: FIRST_FINE,
            round: Round { number: 0, length: FIRST_ROUND, done: 0 },
        }
    }

    pub fn item_count(&self) -> usize {
        self.items.len()
    }

    /// Returns a path if it has one that beats `best`.
    pub fn step(&mut self, maze: &Maze, best: i32) -> (Work, Option<Vec<Spot>>) {
        let heats = if self.items.len() < LONG_TOUR_ITEMS { HEATS } else { LONG_TOUR_HEATS };
        let temperature = self.round.temperature(&heats);
        let mut work = 0;
        while work < WORK_PER_STEP.max(WORK_PER_TOUR_STEP * self.tour.path.len() as Work) {
            work += WORK_PER_PROPOSAL
                + self.try_change(maze, temperature)
                + std::mem::take(&mut self.router.work);
        }
        let rate = if self.tour.evaluation.overdraft > 0 { FINE_RATE } else { 1.0 / FINE_RATE };
        self.fine = (self.fine * rate).clamp(LOWEST_FINE, HIGHEST_FINE);
        self.round.done += work;
        let found = (self.best_score > best).then(|| self.best_path.clone());
        if found.is_some() {
            work += (maze.area() / SPOTS_COPIED_PER_WORK
                + WORK_PER_STEP_REPLAYED * self.best_path.len()) as Work;
        }
        if self.round.done >= self.round.length {
            self.next_round(maze);
        }
        (work, found)
    }

    fn next_round(&mut self, maze: &Maze) {
        let longest = LONGEST_ROUND_PER_ITEM * (self.items.len() as Work + 1);
        let length = longest.min(self.round.length * ROUND_GROWTH);
        self.round = Round { number: self.round.number + 1, length, done: 0 };
        if self.round.number > self.best_round + PATIENCE {
            self.starts.rotate_left(1);
            self.best_path.clone_from(&self.starts[0]);
            (self.best_score, self.best_round) = (i32::MIN, self.round.number);
            self.round.length = (self.round.length / ROUND_GROWTH.pow(2)).max(FIRST_ROUND);
        }
        let with_drill =
            self.round.is_strict().then(|| via_a_drill(maze, &self.best_path)).flatten();
        self.tour.adopt(
            maze,
            &mut self.simulator,
            &mut with_drill.unwrap_or_else(|| self.best_path.clone()),
        );
    }

    fn try_change(&mut self, maze: &Maze, temperature: f32) -> Work {
        let Self { tour, dice, proposal, items, .. } = self;
        let mut proposer = Proposer { maze, tour, dice, items, may_drill: self.may_drill };
        if proposer.propose(proposal).is_none() {
            return 0;
        }
        // Drawing the loss to tolerate first lets hopeless changes be dropped before any routing.
        let tolerance = temperature * exponential(dice);
        let (mut worth_cut, mut walls_cut) = (0, 0);
        for &(from, to) in &proposal.cuts {
            let (before, after) = (tour.steps[from], tour.steps[to - 1]);
            worth_cut += after.worth.since(before.worth) - 1;
            walls_cut += after.walls - before.walls;
        }
        let errand = proposal.errand.map(|(spot, _)| maze.kinds[spot]);
        let drills_fetched = if errand == Some(Kind::Drill) { DRILLS_PER_PICKUP as i32 } else { 0 };
        let Evaluation { overdraft, spare_drills, .. } = tour.evaluation;
        let fine = self.fine;
        // What the fines change by at best, if the gaps drill `walls`.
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
        if self.router.fill(maze, tour, proposal, &pricing, dice).is_none() {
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
            (self.best_score, self.best_round) = (evaluation.score, self.round.number);
            self.best_path.clone_from(&self.candidate);
        }
        let change = (evaluation.score - tour.evaluation.score) as f32
            - fine * (evaluation.overdraft - overdraft) as f32;
        if change < -tolerance || evaluation.drills_too_soon && self.round.is_strict() {
            return work;
        }
        tour.adopt(maze, &mut self.simulator, &mut self.candidate);
        ADOPTION_FACTOR * work
    }
}

/// For a path that fetches no drill: the same, with a trip to the nearest one and back. A drill is
/// worth nothing until it is used, so small changes would never go far for the first.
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

/// Close to minus the logarithm of a uniform number, without the platform's own `ln`.
fn exponential(dice: &mut Dice) -> f32 {
    let uniform = 1 + dice.below(1 << 24) as u32;
    let whole = uniform.ilog2();
    (25.0 - whole as f32 - uniform as f32 / (1 << whole) as f32) * std::f32::consts::LN_2
}
