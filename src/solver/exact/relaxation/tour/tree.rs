//! Held and Karp's spanning-tree bound, with coins that may be left out.
//!
//! A tour from its first coin on is a tree that hangs from the exit. Let a coin that it leaves out
//! count as having two edges; then every coin has two, so a Lagrange multiplier charged on each and
//! refunded twice changes no tour's cost. A tour that never turns back also uses each side of a
//! coin at most once, so sides get multipliers too. Whatever the multipliers, the cheapest tree
//! costs no more than the best tour; good ones make it cost nearly as much.

use super::{
    legs::{BySide, Legs},
    spanning::{Branch, Graph, SpanningTree},
    units::{PRIZE, UNIT},
};
use crate::solver::{Work, maze::Spot};

/// Tuning shortens its step by `STEP_DECAY`, down to `SHORTEST_STEP`, once it has made a try
/// without progress for every `COINS_PER_TRY` coins. With few coins, the lookahead soon makes up
/// for rough multipliers.
const STEP_DECAY: f32 = 0.7;
const COINS_PER_TRY: usize = 4;
const SHORTEST_STEP: f32 = 0.01;
/// How much of the last direction each step keeps.
const MOMENTUM: f32 = 0.4;

/// [`Tree::sharpen`] makes at most this many rounds. Each aims to gain at most
/// `LONGEST_SHARPENING`.
const SHARPENING_ROUNDS: usize = 4;
const LONGEST_SHARPENING: i32 = 6 * UNIT;

/// A coin to go to next, and a ceiling on the gain of doing so.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate {
    pub ceiling: i32,
    pub coin: usize,
}

pub struct Tree {
    multipliers: Multipliers,
    /// The graph's prices include the multipliers.
    graph: Graph,
    spanning_tree: SpanningTree,
    no_surcharges: Vec<i32>,
    excess_degrees: Vec<i32>,
    tuning: Option<Tuning>,
    /// This table has a row for each spot and a column for each coin. It holds the cost of going
    /// from the spot to that coin first.
    first_legs: Vec<i32>,
    /// The most that the tolls on walls can add up to. They are refunded, since a real route does
    /// not pay them.
    toll_refund: i32,
}

#[derive(Clone)]
struct Multipliers {
    /// There is a multiplier for each coin, and then one for the exit, which has degree one.
    degree: Vec<f32>,
    /// The multipliers of the sides are never negative.
    sides: Vec<BySide<f32>>,
}

/// The state of a subgradient ascent on the multipliers.
struct Tuning {
    best: Multipliers,
    best_gain: i32,
    direction: Multipliers,
    step: f32,
    stalled: usize,
}

impl Multipliers {
    fn zero(coins: usize) -> Self {
        Self { degree: vec![0.0; coins + 1], sides: vec![[0.0; 4]; coins] }
    }

    fn values_mut(&mut self) -> impl Iterator<Item = &mut f32> {
        self.degree.iter_mut().chain(self.sides.as_flattened_mut())
    }

    /// Returns the charge for an edge that meets `coin` on each side.
    fn charges(&self, coin: usize) -> BySide<i32> {
        self.sides[coin].map(|side| side as i32 + self.degree[coin] as i32)
    }

    fn refund(&self, coin: usize) -> i32 {
        2 * self.degree[coin] as i32 + self.sides[coin].iter().map(|&side| side as i32).sum::<i32>()
    }
}

impl Tree {
    pub fn new(coins: usize, toll_refund: i32) -> Self {
        let zero = Multipliers::zero(coins);
        let tuning = Tuning {
            best: zero.clone(),
            best_gain: i32::MAX,
            direction: zero.clone(),
            step: 1.0,
            stalled: 0,
        };
        Self {
            multipliers: zero,
            graph: Graph { coins, edges: vec![0; coins * (coins + 1)], forfeits: vec![0; coins] },
            spanning_tree: SpanningTree::default(),
            no_surcharges: vec![0; coins + 1],
            excess_degrees: vec![0; coins + 1],
            first_legs: Vec::new(),
            toll_refund: UNIT * toll_refund,
            tuning: Some(tuning).filter(|_| coins > 0),
        }
    }

    pub fn is_tuned(&self) -> bool {
        self.tuning.is_none()
    }

    /// Does one step of tuning, for a tour from `head`. The step aims at `known_gain`, the gain of
    /// a real route.
    pub fn tune(&mut self, legs: &Legs, head: Spot, known_gain: i32) -> Work {
        let Some(mut tuning) = self.tuning.take() else { return 0 };
        let count = legs.coins.len();
        self.price_edges(legs);
        let first_legs = (0..count).map(|coin| (self.first_leg(legs, head, coin), coin));
        let ((first_cost, first_side), first) = first_legs.min().expect("there are coins");
        let gain = self.span(0..count, None) - first_cost;
        let mut excess = self.excess(legs, first);
        excess.sides[first][first_side] += 1.0;

        tuning.stalled += 1;
        if gain < tuning.best_gain {
            tuning.best_gain = gain;
            tuning.stalled = 0;
            tuning.best.clone_from(&self.multipliers);
        } else if tuning.stalled > count / COINS_PER_TRY {
            tuning.step *= STEP_DECAY;
            tuning.stalled = 0;
        }
        // A side with no multiplier that is used too little has nothing to give.
        let sides =
            excess.sides.as_flattened_mut().iter_mut().zip(self.multipliers.sides.as_flattened());
        for (excess, side) in sides {
            if !legs.constraints.minds_turns || *side == 0.0 && *excess < 0.0 {
                *excess = 0.0;
            }
        }
        let mut norm = 0.0;
        for (direction, excess) in tuning.direction.values_mut().zip(excess.values_mut()) {
            *direction = (1.0 - MOMENTUM) * *excess + MOMENTUM * *direction;
            norm += *direction * *direction;
        }
        let room =
            gain.saturating_sub(known_gain.saturating_mul(UNIT)).clamp(UNIT, UNIT * count as i32);
        let length = tuning.step * room as f32 / f32::max(norm, 1.0);
        for (value, direction) in self.multipliers.values_mut().zip(tuning.direction.values_mut()) {
            *value += length * *direction;
        }
        for side in self.multipliers.sides.as_flattened_mut() {
            *side = side.max(0.0);
        }

        if tuning.step < SHORTEST_STEP || gain.div_euclid(UNIT) <= known_gain {
            self.multipliers = tuning.best;
            self.price_edges(legs);
        } else {
            self.tuning = Some(tuning);
        }
        (count * count / 2 + 4 * count) as Work
    }

    /// Fills the table of first legs. This has to come after the tuning and before any other use.
    pub fn price_first_legs(&mut self, legs: &Legs, area: usize) -> Work {
        let cells = (0..area).flat_map(|spot| (0..legs.coins.len()).map(move |coin| (spot, coin)));
        self.first_legs = cells.map(|(spot, coin)| self.first_leg(legs, spot, coin).0).collect();
        self.first_legs.len() as Work / 2
    }

    /// Returns the most that a tour of some of `coins` gains before its first leg is paid, in
    /// [`UNIT`]s.
    pub fn gain(&mut self, coins: impl Iterator<Item = usize>) -> (i32, Work) {
        (self.span(coins, None), self.span_work())
    }

    /// Lowers each candidate's ceiling, for a tour of `coins` from `spot`, by tuning `surcharges`
    /// on the degrees for just these coins. The tuning stops once all ceilings are under `needed`.
    pub fn sharpen(
        &mut self,
        spot: Spot,
        coins: impl Iterator<Item = usize> + Clone,
        candidates: &mut [Candidate],
        needed: i32,
        surcharges: &mut [i32],
    ) -> Work {
        let exit = self.graph.coins;
        let mut work = 0;
        let nodes = coins.clone().chain([exit]);
        for _ in 0..SHARPENING_ROUNDS {
            let gain = self.span(coins.clone(), Some(surcharges));
            work += self.span_work();
            let first_legs = self.first_legs(spot);
            let gain_by = |coin: usize| gain - first_legs[coin] - surcharges[coin];
            for Candidate { ceiling, coin } in candidates.iter_mut() {
                *ceiling = gain_by(*coin).div_euclid(UNIT).min(*ceiling);
            }
            let alive = candidates.iter().filter(|candidate| candidate.ceiling >= needed);
            let Some((best, first)) = alive.map(|alive| (gain_by(alive.coin), alive.coin)).max()
            else {
                break;
            };

            let excess = &mut self.excess_degrees;
            self.spanning_tree.excess_degrees(first, excess);
            let norm: i32 = nodes.clone().map(|node| excess[node].pow(2)).sum();
            if norm == 0 {
                break;
            }
            let length = (best - UNIT * (needed - 1)).min(LONGEST_SHARPENING) * 3 / 2;
            for node in nodes.clone() {
                surcharges[node] += length * excess[node] / norm;
            }
        }
        work
    }

    /// Returns the cost of going from `spot` to each coin first, in [`UNIT`]s.
    pub fn first_legs(&self, spot: Spot) -> &[i32] {
        let count = self.multipliers.sides.len();
        &self.first_legs[spot * count..][..count]
    }

    /// Returns the most points that a tour gains if it begins on `coin`, given the [`Self::gain`]
    /// of its coins.
    pub fn starting_on(&self, coin: usize, gain: i32) -> i32 {
        (gain - self.multipliers.degree[coin] as i32).div_euclid(UNIT)
    }

    /// Returns the cost of the leg from `spot` to `coin`, and the side that the leg arrives by.
    fn first_leg(&self, legs: &Legs, spot: Spot, coin: usize) -> (i32, usize) {
        // A tour that begins on the coin arrives by no side.
        if spot == legs.coins[coin] {
            return (self.multipliers.degree[coin] as i32, 0);
        }
        cheapest(legs.reaching(spot, coin), self.multipliers.charges(coin))
    }

    fn price_edges(&mut self, legs: &Legs) {
        let count = legs.coins.len();
        let charges: Vec<_> = (0..count).map(|coin| self.multipliers.charges(coin)).collect();
        for from in 0..count {
            for to in 0..from {
                let by_side = legs.between(from, to).map(|steps| least(steps, charges[to]));
                let cost =
                    (0..4).map(|side| by_side[side] + charges[from][side]).fold(i32::MAX, i32::min);
                self.graph.edges[from * (count + 1) + to] = cost;
                self.graph.edges[to * (count + 1) + from] = cost;
            }
            self.graph.forfeits[from] = PRIZE + self.multipliers.refund(from);
            self.graph.edges[from * (count + 1) + count] =
                least(legs.to_exit(from), charges[from]) + self.multipliers.degree[count] as i32;
        }
    }

    /// Returns by how much each coin and each side is used too often in the last tree, begun at
    /// `first`.
    fn excess(&mut self, legs: &Legs, first: usize) -> Multipliers {
        let exit = legs.coins.len();
        self.spanning_tree.excess_degrees(first, &mut self.excess_degrees);
        let degree = self.excess_degrees.iter().map(|&excess| excess as f32).collect();
        let mut excess = Multipliers { degree, sides: vec![[-1.0; 4]; exit] };
        for (index, &Branch { coin, parent, is_forfeited, .. }) in
            self.spanning_tree.branches().iter().enumerate()
        {
            if is_forfeited {
                for side in &mut excess.sides[coin] {
                    *side += 1.0;
                }
            }
            if !self.spanning_tree.is_paid(index) {
                continue;
            }
            let charges = self.multipliers.charges(coin);
            if parent == exit {
                excess.sides[coin][cheapest(legs.to_exit(coin), charges).1] += 1.0;
            } else {
                let arrivals = legs
                    .between(coin, parent)
                    .map(|steps| cheapest(steps, self.multipliers.charges(parent)));
                let side = (0..4).min_by_key(|&side| arrivals[side].0 + charges[side]).unwrap_or(0);
                excess.sides[coin][side] += 1.0;
                excess.sides[parent][arrivals[side].1] += 1.0;
            }
        }
        excess
    }

    /// Returns the coins' points and refunds, less the cost of the cheapest tree over them.
    fn span(&mut self, coins: impl Iterator<Item = usize>, surcharges: Option<&[i32]>) -> i32 {
        let exit = self.graph.coins;
        let surcharges = surcharges.unwrap_or(&self.no_surcharges);
        let cost = self.spanning_tree.cost(&self.graph, surcharges, coins);
        let prize =
            |branch: &Branch| self.graph.forfeits[branch.coin] + 2 * surcharges[branch.coin];
        let prizes: i32 = self.spanning_tree.branches().iter().map(prize).sum();
        prizes + self.toll_refund + self.multipliers.degree[exit] as i32 + surcharges[exit] - cost
    }

    fn span_work(&self) -> Work {
        let count = self.spanning_tree.branches().len();
        (4 + 2 * count + count * count / 12) as Work
    }
}

fn least(steps: BySide<u16>, charges: BySide<i32>) -> i32 {
    (0..4).map(|side| UNIT * i32::from(steps[side]) + charges[side]).fold(i32::MAX, i32::min)
}

/// Returns the least cost of steps and charge on any side, as [`least`] does, and that side.
fn cheapest(steps: BySide<u16>, charges: BySide<i32>) -> (i32, usize) {
    (0..4)
        .map(|side| (UNIT * i32::from(steps[side]) + charges[side], side))
        .fold((i32::MAX, 0), Ord::min)
}
