//! These are the annealer's numbers. They were tuned on `bench/maps`, and no proof depends on them.

use crate::{grid::Dice, solver::Work};

/// `Chance(a, b)` comes up `a` times in `b`.
#[derive(Clone, Copy)]
pub struct Chance(usize, usize);

impl Chance {
    pub fn comes_up(self, dice: &mut Dice) -> bool {
        dice.below(self.1) < self.0
    }
}

// Runs

pub const RUNS_BEFORE_FIRST_MERGE: usize = 3;
pub const RUNS_BETWEEN_MERGES: usize = 2;
pub const MOST_TOURS_MERGED: usize = 10;
pub const TOURS_KEPT_AFTER_A_MERGE: usize = 6;
/// A fresh run, and a run that merges or polishes, get this much work for each item on the map.
pub const EXPLORATION_PER_ITEM: Work = 35_000;
pub const REFINEMENT_PER_ITEM: Work = 40_000;
/// In a fresh run, each cooling is this many times as long as the last.
pub const COOLING_GROWTH: Work = 3;
pub const FIRST_COOLING: Work = 200_000;

/// The coolings of a run start at these temperatures, which are measured in points.
pub const EXPLORING_HEATS: [f32; 4] = [3.2, 4.8, 6.4, 4.8];
pub const MERGING_HEATS: [f32; 2] = [12.0, 12.0];
pub const POLISHING_HEATS: [f32; 1] = [3.0];
pub const COLD: f32 = 1.0;

// Drills

/// A wall without a drill is fined in points. Each step of a run multiplies or divides the fine by
/// `FINE_RATE`.
pub const FIRST_FINE: f32 = 15.0;
pub const LOWEST_FINE: f32 = 1.0;
pub const HIGHEST_FINE: f32 = 200.0;
pub const FINE_RATE: f32 = 1.05;
/// A change may forbid drilling, or else offer walls at a token price if there are drills for them.
pub const FORBID_WALLS: Chance = Chance(1, 4);
pub const CHEAP_WALLS: Chance = Chance(1, 3);
pub const CHEAP_WALL_PRICES: [i32; 3] = [0, 1, 2];
/// Otherwise a wall costs one of these parts of the fine.
pub const PARTS_OF_THE_FINE: [f32; 8] = [0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0];

// Choosing a change

/// A change may begin at a coin, a drill or a trap, rather than anywhere on the tour.
pub const BEGIN_AT_AN_ITEM: Chance = Chance(3, 4);
/// Otherwise a change may begin at the next wall that the tour drills, since walls matter most.
pub const BEGIN_AT_A_WALL: Chance = Chance(1, 2);
/// A trap is worth a visit only to spring it early.
pub const ERRAND_TO_A_TRAP: Chance = Chance(1, 8);
/// Two times that are closer than this make one cut. Others do so by chance.
pub const SHORTEST_PIECE: usize = 4;
pub const SINGLE_CUT: Chance = Chance(1, 4);
pub const THIRD_CUT: Chance = Chance(2, 3);
/// A single cut with no errand is sent by way of some spot, up to this many random steps away.
pub const GO_ASIDE: Chance = Chance(1, 3);
pub const ASIDE_STEPS: std::ops::Range<usize> = 2..26;
/// After an errand the tour may gather the nearest coins: up to `FORAGED_COINS`, and one more for
/// every `ITEMS_PER_FORAGED_COIN` items on the map.
pub const FORAGE: Chance = Chance(1, 4);
pub const FORAGED_COINS: usize = 4;
pub const ITEMS_PER_FORAGED_COIN: usize = 16;
/// Orders of the pieces within this many steps of the shortest may be chosen instead.
pub const ORDER_NOISE: usize = 4;
/// A cut is widened by at most this many plain steps.
pub const WIDEST_CUT: usize = 30;

// Strolling, to find where the tour passes near a spot

pub const LONGEST_STROLL: usize = 60;
pub const MOST_STROLL_WALLS: usize = 2;
pub const BREAK_A_WALL: Chance = Chance(1, 4);
pub const PASS_THE_FIRST_MEETING: Chance = Chance(1, 4);
/// A meeting this close in time to where the stroll set out is the same stretch of the tour.
pub const SAME_STRETCH: usize = 6;
/// A stroll tries quarter turns to the right in one of these orders, mostly straight on first.
pub const STROLL_TURNS: [[usize; 3]; 6] =
    [[0, 1, 3], [0, 3, 1], [0, 1, 3], [0, 3, 1], [1, 0, 3], [3, 0, 1]];
/// For a spot that no stroll joins to the tour, the nearest of this many random times serves.
pub const TIMES_SAMPLED: usize = 8;

// Closing the gaps

/// A change hopes to come across one of these numbers of coins, which pay for longer gaps.
pub const HOPED_FOR_COINS: [i32; 4] = [0, 0, 0, 2];
pub const MIND_TRAPS: Chance = Chance(7, 8);
/// No leg is searched for beyond this much more than its straight-line length.
pub const MOST_SLACK: usize = 250;
pub const FORAGING_RANGE: i32 = 16;
/// A search is guided by distances at the highest of these prices that is not above its own.
pub const ESTIMATED_WALL_PRICES: [u8; 3] = [2, 5, 10];
/// The tables store about this many distances at most, and each takes a byte.
pub const MOST_DISTANCES: usize = 6 << 20;

// Counting work

pub const WORK_PER_STEP: Work = 4_000;
/// A step's work grows with the tour, so that a step on a long tour still makes several changes.
pub const WORK_PER_TOUR_STEP: Work = 8;
pub const WORK_PER_PROPOSAL: Work = 20;
pub const WORK_PER_SPOT_ROUTED: Work = 4;
pub const STEPS_SIMULATED_PER_WORK: Work = 3;
/// Taking a path on costs this many times as much as simulating it.
pub const ADOPTION_FACTOR: Work = 4;
/// Reporting a path has the real rules replay it, on a copy of the map.
pub const SPOTS_COPIED_PER_WORK: usize = 32;
pub const WORK_PER_STEP_REPLAYED: usize = 2;
