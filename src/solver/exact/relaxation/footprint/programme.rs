//! The linear programme over footprints, and a first-order method that looks for its prices.
//!
//! Nothing here has to be exact or even right: [`super::prices`] makes a true bound of any prices.
//! The method uses only the operations that every platform rounds alike.

use super::remains::{Remains, drills_used, prize};
use crate::solver::{
    Work,
    maze::{Kind, Spot},
};

/// These sides of a spot lead east and south. An edge is filed under the spot that it leaves by one
/// of them.
pub const AHEAD: [usize; 2] = [1, 2];

/// A point has these planes, each with a number for every spot, and then the toll. First come the
/// amounts: the flows along each of [`AHEAD`], forwards and backwards, and how much a spot is
/// entered.
const FLOWS: usize = 0;
const ENTERED: usize = 4;
/// Then come the prices of three rules: "an edge is used no more than its end", by side; "a spot
/// that is entered has two edges"; and "what flows in flows out".
const SIDES: usize = 5;
const DEGREES: usize = 9;
const HEIGHTS: usize = 10;
const PLANES: usize = 11;

/// The balance is roughly the size of a price over that of an amount. Each step is also divided by
/// the number of terms that its variable meets. Few walls matter at a time, so the toll's divisor
/// is a guess.
const BALANCE: f32 = 2.5;
const AMOUNT_STEP: f32 = 1.0 / BALANCE / 6.0;
const SIDE_STEP: f32 = BALANCE / 3.0;
const DEGREE_STEP: f32 = BALANCE / 10.0;
const HEIGHT_STEP: f32 = BALANCE / 8.0;
const TOLL_STEP: f32 = BALANCE / 40.0;
/// Setting up and pricing take as long as this many rounds.
const ROUNDS_OF_OVERHEAD: usize = 20;

#[derive(Clone)]
pub struct Point {
    area: usize,
    values: Vec<f32>,
}

/// The coefficients of the linear programme for one [`Remains`].
struct Programme {
    /// These offsets lead from a spot to its neighbour on each of [`AHEAD`].
    offsets: [usize; 2],
    capacities: [Vec<f32>; 4],
    prizes: Vec<f32>,
    drills_used: Vec<f32>,
    degrees: Vec<f32>,
    head: Spot,
    exit: Spot,
    drills: f32,
}

impl Point {
    pub const BYTES_PER_SPOT: usize = PLANES * size_of::<f32>();

    pub fn zero(area: usize) -> Self {
        Self { area, values: vec![0.0; PLANES * area + 1] }
    }

    pub fn heights(&self) -> &[f32] {
        self.plane(HEIGHTS, 0, self.area)
    }

    pub fn toll(&self) -> f32 {
        self.values[PLANES * self.area]
    }

    /// Returns what the edge on `side` is worth to `spot`.
    pub fn share(&self, spot: Spot, side: usize) -> f32 {
        self.values[(SIDES + side) * self.area + spot] - self.values[DEGREES * self.area + spot]
    }

    /// Improves the point by Chambolle and Pock's primal-dual steps. Each step is doubled and then
    /// drawn back towards the start by less and less, as in Halpern's iteration.
    pub fn improve(&mut self, remains: &Remains, trap_toll: i32, rounds: usize) -> Work {
        let programme = Programme::new(remains, trap_toll);
        let start = self.clone();
        let mut now = self.clone();
        let mut doubled = self.clone();
        for round in 0..rounds {
            programme.move_amounts(&now, &mut doubled);
            programme.move_prices(&now, &mut doubled);
            let (pull, other) = match round + 1 == rounds {
                true => (0.5, &now.clone()),
                false => (1.0 / (round + 2) as f32, &start),
            };
            for ((now, doubled), other) in
                now.values.iter_mut().zip(&doubled.values).zip(&other.values)
            {
                *now = flushed(doubled + pull * (other - doubled));
            }
        }
        *self = now;
        (self.area * (rounds + ROUNDS_OF_OVERHEAD) * 3 / 4) as Work
    }

    fn plane(&self, plane: usize, from: usize, length: usize) -> &[f32] {
        &self.values[plane * self.area + from..][..length]
    }

    fn plane_mut(&mut self, plane: usize, from: usize, length: usize) -> &mut [f32] {
        &mut self.values[plane * self.area + from..][..length]
    }
}

/// Rounds the tiniest numbers to zero, because processors are very slow with them.
fn flushed(value: f32) -> f32 {
    value + 1.0 - 1.0
}

/// Steps from `old` by `change`, stopping at zero or `most`, and returns where twice that step
/// leads.
fn double_step(old: f32, change: f32, most: f32) -> f32 {
    let new = if old + change > 0.0 { old + change } else { 0.0 };
    2.0 * (if new < most { new } else { most }) - old
}

impl Programme {
    fn new(Remains { maze, kinds, head, inventory }: &Remains, trap_toll: i32) -> Self {
        let offsets = AHEAD.map(|side| maze.neighbours(maze.exit)[side] - maze.exit);
        let plane =
            |value: &dyn Fn(Spot) -> i32| (0..kinds.len()).map(|spot| value(spot) as f32).collect();
        let is_inside = |spot| kinds.get(spot).is_some_and(|&kind| kind != Kind::Outside);
        let capacity = |from, to| i32::from(is_inside(from) && is_inside(to) && from != maze.exit);
        Self {
            offsets,
            capacities: std::array::from_fn(|flow| match (offsets[flow / 2], flow % 2) {
                (offset, 0) => plane(&|spot| capacity(spot, spot + offset)),
                (offset, _) => plane(&|spot| capacity(spot + offset, spot)),
            }),
            prizes: plane(&|spot| prize(kinds[spot], trap_toll)),
            drills_used: plane(&|spot| drills_used(kinds[spot])),
            degrees: plane(&|spot| if spot == *head || spot == maze.exit { 1 } else { 2 }),
            head: *head,
            exit: maze.exit,
            drills: inventory.drills as f32,
        }
    }

    fn move_amounts(&self, now: &Point, doubled: &mut Point) {
        for (flow, capacities) in self.capacities.iter().enumerate() {
            let offset = self.offsets[flow / 2];
            let side = AHEAD[flow / 2];
            let length = now.area - offset;
            let ends = |near, far| (now.plane(near, 0, length), now.plane(far, offset, length));
            let degrees = ends(DEGREES, DEGREES);
            let heights = ends(HEIGHTS, HEIGHTS);
            let sides = ends(SIDES + side, SIDES + (side ^ 2));
            let (from, to) = if flow % 2 == 0 { heights } else { (heights.1, heights.0) };
            let old = now.plane(FLOWS + flow, 0, length);
            let capacities = &capacities[..length];
            let new = doubled.plane_mut(FLOWS + flow, 0, length);
            for i in 0..length {
                let gain = degrees.0[i] + degrees.1[i] - sides.0[i] - sides.1[i] + to[i] - from[i];
                new[i] = double_step(old[i], AMOUNT_STEP * (gain - 1.0), capacities[i]);
            }
        }
        let length = now.area;
        let toll = now.toll();
        let [a, b, c, d, degree, old] = [SIDES, SIDES + 1, SIDES + 2, SIDES + 3, DEGREES, ENTERED]
            .map(|plane| now.plane(plane, 0, length));
        let [prizes, drills, degrees] =
            [&self.prizes, &self.drills_used, &self.degrees].map(|plane| &plane[..length]);
        let new = doubled.plane_mut(ENTERED, 0, length);
        for i in 0..length {
            let edges = a[i] + b[i] + c[i] + d[i] - degrees[i] * degree[i];
            new[i] = double_step(old[i], AMOUNT_STEP * (prizes[i] - toll * drills[i] + edges), 1.0);
        }
    }

    fn move_prices(&self, now: &Point, doubled: &mut Point) {
        let area = now.area;
        let row = self.offsets[1];
        let length = area - 2 * row;
        let (amounts, prices) = doubled.values.split_at_mut(SIDES * area);
        let amount = |(plane, from): (usize, usize)| &amounts[plane * area + from..][..length];
        // These are the flows out and in, by side, for each spot outside the first and last rows.
        let outs = [(3, 0), (0, row), (2, row), (1, row - 1)].map(amount);
        let ins = [(2, 0), (1, row), (3, row), (0, row - 1)].map(amount);
        let entered = amount((ENTERED, row));
        let degrees = &self.degrees[row..][..length];
        let (sides, others) = prices.split_at_mut((DEGREES - SIDES) * area);
        for (side, new) in sides.chunks_exact_mut(area).enumerate() {
            let old = now.plane(SIDES + side, row, length);
            let new = &mut new[row..][..length];
            for i in 0..length {
                let excess = outs[side][i] + ins[side][i] - entered[i];
                new[i] = double_step(old[i], SIDE_STEP * excess, f32::MAX);
            }
        }
        let (new_degrees, heights) = others[row..].split_at_mut(area);
        let new_degrees = &mut new_degrees[..length];
        let new_heights = &mut heights[..length];
        let [old_degrees, old_heights] =
            [DEGREES, HEIGHTS].map(|plane| now.plane(plane, row, length));
        for i in 0..length {
            let [out, into] = [outs, ins].map(|by| by[0][i] + by[1][i] + by[2][i] + by[3][i]);
            let lack = degrees[i] * entered[i] - out - into;
            new_degrees[i] = double_step(old_degrees[i], DEGREE_STEP * lack, f32::MAX);
            new_heights[i] = old_heights[i] + 2.0 * HEIGHT_STEP * (out - into);
        }
        new_heights[self.head - row] -= 2.0 * HEIGHT_STEP;
        new_heights[self.exit - row] += 2.0 * HEIGHT_STEP;

        // Four sums side by side are quicker than one. The last few spots are outside the map.
        let mut used = [0.0; 4];
        let drills = self.drills_used.as_chunks::<4>().0;
        for (entered, drills) in amounts[ENTERED * area..].as_chunks::<4>().0.iter().zip(drills) {
            used = std::array::from_fn(|lane| used[lane] + entered[lane] * drills[lane]);
        }
        let excess = used.iter().sum::<f32>() - self.drills;
        doubled.values[PLANES * area] = double_step(now.toll(), TOLL_STEP * excess, f32::MAX);
    }
}
