//! Whole-number prices, with which each spot chooses its edges alone.
//!
//! Give each spot a height, and each wall a toll. The way out climbs from the head's height to the
//! exit's, so a footprint loses nothing if each edge earns its climb and that difference is paid
//! back. Nor does it if the walls pay their tolls and each drill refunds one. Share what an edge
//! earns between its ends in any way: then no footprint gains more than the sum of each spot's best
//! choice.

use super::{
    programme::{AHEAD, Point},
    remains::{Remains, drills_used, prize},
};
use crate::{
    labyrinth::COIN_POINTS,
    solver::maze::{Kind, Spot},
};

/// An amount is a number of points, counted in [`UNIT`]s.
pub type Amount = i64;
pub const UNIT: Amount = 256;
/// No price is further from zero than this.
const LARGEST: Amount = 1 << 20;
/// The price of an edge that does not exist.
const BARRED: Amount = -(1 << 26);

/// A set of sides has a bit for each side of a spot.
pub type Sides = usize;

pub struct Prices {
    /// Each spot's share of each of its edges.
    shares: Vec<[Amount; 4]>,
    /// What each spot gains by being entered.
    worths: Vec<Amount>,
    heights: Vec<Amount>,
    /// The table holds [`Self::best`] and [`Self::end_credit`] for each spot and each set of sides.
    table: Vec<[(i32, i32); 16]>,
    head: Spot,
    exit: Spot,
    /// A route that never turns back gains no more than this.
    pub bound: Amount,
    /// The most that a route saves by turning back on one coin.
    pub coin_end: Amount,
}

/// Converts an amount to points, rounded down and clamped to leave room for adding.
pub fn points(amount: Amount) -> i32 {
    amount.div_euclid(UNIT).clamp(-(1 << 29), 1 << 29) as i32
}

/// Returns the largest sum of `shares` that includes the sides of `known`, and has at least `least`
/// sides in all.
fn best_sum(shares: [Amount; 4], known: Sides, least: u32) -> Amount {
    let mut sum = 0;
    let mut count = 0;
    let mut first = BARRED;
    let mut second = BARRED;
    for (side, share) in shares.into_iter().enumerate() {
        if known >> side & 1 == 1 || share > 0 {
            sum += share;
            count += 1;
        } else {
            second = second.max(first.min(share));
            first = first.max(share);
        }
    }
    sum + if count < least { first } else { 0 } + if count + 1 < least { second } else { 0 }
}

impl Prices {
    pub const BYTES_PER_SPOT: usize = 6 * size_of::<Amount>() + size_of::<[(i32, i32); 16]>();

    /// Makes whole-number prices from `point`. Any point gives a true bound.
    pub fn new(remains: &Remains, trap_toll: i32, point: &Point) -> Self {
        let Remains { maze, kinds, head, inventory } = remains;
        let fixed = |value: f32| ((value * UNIT as f32) as Amount).clamp(-LARGEST, LARGEST);
        let heights: Vec<Amount> = point.heights().iter().map(|&height| fixed(height)).collect();
        let toll = fixed(point.toll()).max(0);
        let mut shares = vec![[BARRED; 4]; kinds.len()];
        for (from, side) in remains.spots().flat_map(|spot| AHEAD.map(|side| (spot, side))) {
            let to = maze.neighbours(from)[side];
            let climb = match (kinds[from], kinds[to], heights[to] - heights[from]) {
                (_, Kind::Outside, _) => continue,
                (_, Kind::Exit, rise) => rise,
                (Kind::Exit, _, rise) => -rise,
                (_, _, rise) => rise.abs(),
            };
            let share =
                (climb - UNIT + fixed(point.share(from, side) - point.share(to, side ^ 2))) / 2;
            shares[from][side] = share;
            shares[to][side ^ 2] = climb - UNIT - share;
        }
        let worth = |&kind: &Kind| {
            UNIT * Amount::from(prize(kind, trap_toll)) - toll * Amount::from(drills_used(kind))
        };
        let mut prices = Self {
            bound: toll * Amount::from(inventory.drills) + heights[*head] - heights[maze.exit],
            shares,
            worths: kinds.iter().map(worth).collect(),
            heights,
            table: Vec::new(),
            head: *head,
            exit: maze.exit,
            coin_end: 0,
        };
        prices.bound += remains.spots().map(|spot| prices.best(spot, 0)).sum::<Amount>();
        let coin_end = prices.end_credits(remains, Kind::Coin).fold(0, Amount::max);
        Self { coin_end: coin_end.min(UNIT * Amount::from(COIN_POINTS)), ..prices }
    }

    /// Fills the table, which [`Self::of_adding`] and [`Self::of_ending`] need.
    pub fn tabulated(self, remains: &Remains) -> Self {
        let mut table = vec![[(0, 0); 16]; remains.kinds.len()];
        for spot in remains.spots() {
            table[spot] = std::array::from_fn(|known| {
                (self.best(spot, known) as i32, self.end_credit(spot, known) as i32)
            });
        }
        Self { table, ..self }
    }

    pub fn rise(&self, from: Spot, to: Spot) -> Amount {
        self.heights[to] - self.heights[from]
    }

    /// Returns how the bound changes when `spot` is found to have the edge on `side`.
    pub fn of_adding(&self, spot: Spot, known: Sides, side: usize) -> Amount {
        Amount::from(self.table[spot][known | 1 << side].0 - self.table[spot][known].0)
    }

    /// Looks up [`Self::end_credit`].
    pub fn of_ending(&self, spot: Spot, known: Sides) -> Amount {
        Amount::from(self.table[spot][known].1)
    }

    /// Returns how the bound rises if `spot` may be a loose end.
    fn end_credit(&self, spot: Spot, known: Sides) -> Amount {
        self.best_with(spot, known, 1) - self.best_with(spot, known, 2)
    }

    pub fn end_credits(&self, remains: &Remains, kind: Kind) -> impl Iterator<Item = Amount> {
        let spots = remains.spots().filter(move |&spot| remains.kinds[spot] == kind);
        spots.map(|spot| self.end_credit(spot, 0))
    }

    /// Returns the most that `spot` gains if it has the edges of `known`.
    fn best(&self, spot: Spot, known: Sides) -> Amount {
        if spot == self.exit {
            let sides = (0..4).filter(|side| known == 0 || known >> side & 1 == 1);
            sides.map(|side| self.shares[spot][side]).fold(BARRED, Amount::max)
        } else if spot == self.head {
            best_sum(self.shares[spot], known, 1)
        } else {
            self.best_with(spot, known, 2)
        }
    }

    fn best_with(&self, spot: Spot, known: Sides, least_edges: u32) -> Amount {
        let entered = self.worths[spot] + best_sum(self.shares[spot], known, least_edges);
        if known == 0 { entered.max(0) } else { entered }
    }
}
