//! The half of the solver that lowers the bound, until it meets the best route.
//!
//! The [`Prover`] runs passes of `search`, which walks a `trail` and skips the routes that a
//! `restriction` forbids. The search prunes with the two ceilings of `relaxation`, which `bounds`
//! keeps in step, and `surveying` decides when the costlier one is worth tightening. `proof` says
//! which positions a proven ceiling carries over to, and files it in `table`, with the help of
//! `cache` and `walls`.

mod bounds;
mod cache;
mod proof;
mod relaxation;
mod restriction;
mod search;
mod surveying;
mod table;
#[cfg(test)]
mod tests;
mod trail;
mod walls;

pub use self::restriction::Restriction;
use self::{
    bounds::Bounds,
    relaxation::tour::Method,
    search::{Outcome, Search},
    surveying::Pace,
};
use super::{
    Work,
    maze::{Kind, Maze, Spot},
};
use crate::{
    grid::Direction,
    labyrinth::{COIN_POINTS, TrapRule},
};

/// A pass that takes less than this many times the last one's work has mostly repeated it.
const WORTHWHILE_GROWTH: Work = 2;
const LONGEST_STRIDE: i32 = 64;
/// Passes with less work than this say nothing of how the next ones will grow, and cost nothing to
/// try.
const LEAST_TELLING_PASS: Work = 500_000;
/// The relaxations and the transposition table share this much memory.
const MEMORY_BYTES: usize = 150 << 20;
/// On a large map the table leaves this much room for the search's stack and for a team's
/// annealers.
const SPARED_BYTES_PER_SPOT: usize = 1_000;
const LEAST_TABLE_BYTES: usize = 8 << 20;
/// A guess at the work to come looks at most this many points ahead.
const FURTHEST_GUESS: i32 = 500;

/// The prover deepens iteratively: it asks again and again "can any route score at least this?",
/// with a lower target each time.
pub struct Prover {
    maze: Maze,
    leaves_traps_out: bool,
    bounds: Bounds,
    search: Search,
    passes: Passes,
}

#[derive(Default)]
struct Passes {
    /// No route scores more than this. The bound is `None` until a pass or a restriction sets it.
    bound: Option<i32>,
    /// How far below the bound the next target is.
    stride: i32,
    work: Work,
    last_work: Work,
    /// How many times as long each pass has lately been, for each point that its bound is lower.
    growth: f32,
}

impl Prover {
    /// `best` is the score of a route that is known.
    pub fn new(maze: &Maze, best: i32) -> Self {
        Self::with_method(maze, best, None, Pace::THRIFTY)
    }

    fn with_method(maze: &Maze, best: i32, method: Option<Method>, pace: Pace) -> Self {
        let traps: Vec<Spot> = maze.spots(Kind::Trap).collect();
        let leaves_traps_out = no_trap_can_pay(maze, best);
        let mut maze = maze.clone();
        if leaves_traps_out {
            for trap in traps {
                maze.kinds[trap] = Kind::Outside;
            }
        }
        let bounds = Bounds::new(&maze, method, pace);
        let taken = bounds.most_bytes() + SPARED_BYTES_PER_SPOT * maze.area();
        let search = Search::new(&maze, MEMORY_BYTES.saturating_sub(taken).max(LEAST_TABLE_BYTES));
        Self { maze, leaves_traps_out, bounds, search, passes: Passes::default() }
    }

    /// Returns whether the prover's relaxations and tables hold for every later position of its
    /// maze.
    pub fn serves_later_positions(&self) -> bool {
        !self.leaves_traps_out
    }

    /// Returns whether a new prover would be far quicker, because `best` is now too good for any
    /// route with a trap.
    pub fn is_outdated(&self, maze: &Maze, best: i32) -> bool {
        !self.leaves_traps_out && no_trap_can_pay(maze, best)
    }

    /// Limits the search to the routes that `change` leaves, none of which beats `bound`.
    pub fn restrict(&mut self, bound: Option<i32>, change: impl FnOnce(&mut Restriction)) {
        change(&mut self.search.restriction);
        self.go_on(&[]);
        self.passes.bound = bound;
    }

    /// Turns back to the position of the maze that the prover was made for.
    pub fn return_to_first_position(&mut self) {
        self.search.return_to_first_position(&self.maze);
        self.bounds.turn_to_another_root();
        self.passes = Passes::default();
    }

    /// Turns to the position after these moves.
    pub fn go_on(&mut self, moves: &[Direction]) {
        self.search.go_on(&self.maze, moves);
        self.bounds.turn_to_another_root();
        self.passes = Passes::default();
    }

    /// Returns a score that no route beats, whatever [`Self::step`] was told of the best.
    pub fn bound(&self) -> Option<i32> {
        self.passes.bound
    }

    /// Guesses the work of lowering the bound by `points`. Returns `None` while the prover is
    /// preparing.
    pub fn expected_work(&self, points: i32) -> Option<f32> {
        self.bounds.tours.is_ready().then(|| self.passes.expected_work(points))
    }

    /// Works for a little while, on a target no lower than `best + 1`. A returned path may beat
    /// `best`.
    pub fn step(&mut self, best: i32) -> (Work, Option<Vec<Spot>>) {
        if !self.bounds.tours.is_ready() {
            return (self.bounds.tours.prepare(&self.maze, best), None);
        }
        let target =
            self.passes.bound.map_or(i32::MAX, |bound| bound - self.passes.stride).max(best + 1);
        // Surveys come in bursts, which say nothing of how the passes grow.
        if let Some(work) = self.search.survey_if_due(&self.maze, &mut self.bounds, target) {
            return (work, None);
        }
        let (work, outcome) = self.search.run(&self.maze, &mut self.bounds, target);
        self.passes.work += work;
        self.bounds.surveyor.note_search(work);
        match outcome {
            Outcome::Unfinished => {}
            Outcome::Found(path) => return (work, Some(path)),
            Outcome::Ceiling(ceiling) => self.passes.finish(ceiling),
        }
        (work, None)
    }
}

/// Returns whether a trap takes so much score that all the coins on the map would not lift it above
/// `best`.
fn no_trap_can_pay(maze: &Maze, best: i32) -> bool {
    let score = maze.inventory.score;
    let coins = maze.spots(Kind::Coin).count() as i32;
    maze.trap_rule == TrapRule::Score
        && maze.spots(Kind::Trap).next().is_some()
        && score > 0
        && score / 2 + COIN_POINTS * coins <= best
}

impl Passes {
    fn expected_work(&self, points: i32) -> f32 {
        if self.last_work.max(self.work) < LEAST_TELLING_PASS {
            return 0.0;
        }
        let to_go = (0..points.min(FURTHEST_GUESS))
            .fold(self.last_work as f32, |work, _| work * self.growth);
        to_go.max(self.work as f32)
    }

    fn finish(&mut self, ceiling: i32) {
        let is_slow_going = self.bound.is_some() && self.work < WORTHWHILE_GROWTH * self.last_work;
        self.stride =
            if is_slow_going { (2 * self.stride + 1).min(LONGEST_STRIDE) } else { self.stride / 2 };
        if let Some(drop @ 1..) = self.bound.map(|bound| bound - ceiling) {
            let ratio = self.work as f32 / self.last_work.max(1) as f32;
            // Repeated square roots come close to the root of degree `drop`, and avoid the
            // platform's own `powf`.
            let growth = (0..=(drop - 1).max(1).ilog2()).fold(ratio, |ratio, _| ratio.sqrt());
            self.growth = (self.growth.max(1.0) * growth.max(1.0)).sqrt();
        }
        self.bound = Some(self.bound.map_or(ceiling, |bound| bound.min(ceiling)));
        self.last_work = std::mem::take(&mut self.work);
    }
}
