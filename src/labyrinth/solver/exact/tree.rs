//! For more coins: Held and Karp's spanning-tree bound, with coins that may be left out.
//!
//! A tour from its first coin on is a tree that hangs from the exit. A coin that it leaves out
//! hangs from the exit too, by a special edge that costs the coin's points and counts twice. Every
//! coin then has degree two, so a toll on each of its edges, refunded twice, changes no tour's
//! cost. Whatever the tolls, the cheapest tree costs no more than the best tour; good tolls make
//! it cost nearly as much.

use super::outlook::{HOPELESS, Legs, UNIT};
use crate::labyrinth::{COIN_POINTS, solver::Work};

const PRIZE: i32 = UNIT * COIN_POINTS;
/// Tuning shortens its step after this many tries without progress, and stops at this length.
const PATIENCE: u32 = 12;
const SHORTEST_STEP: f32 = 0.01;

pub struct Tree {
    legs: Legs,
    from_head: Vec<i32>,
    /// One for each coin, then the exit's. The exit has degree one.
    tolls: Vec<i32>,
    best_tolls: Vec<i32>,
    best_gain: i32,
    step: f32,
    stalled: u32,
    /// By how much each degree is too high in the last tree.
    excess: Vec<i32>,
    drift: Vec<f32>,
    outside: Vec<Candidate>,
}

/// A coin not yet in the tree, and its cheapest way in.
struct Candidate {
    coin: usize,
    cost: i32,
    /// A coin, the exit, or the coin itself for being left out.
    parent: usize,
}

impl Tree {
    pub fn new(legs: Legs, from_head: Vec<i32>) -> Self {
        let zeros = vec![0; from_head.len() + 1];
        Self {
            legs,
            from_head,
            tolls: zeros.clone(),
            best_tolls: zeros.clone(),
            best_gain: i32::MAX,
            step: 1.0,
            stalled: 0,
            drift: vec![0.0; zeros.len()],
            excess: zeros,
            outside: Vec::new(),
        }
    }

    pub fn is_ready(&self) -> bool {
        self.step < SHORTEST_STEP
    }

    /// One subgradient step on the tolls. `known_gain` is that of the best real route.
    pub fn tune(&mut self, known_gain: i32) -> Work {
        let count = self.from_head.len();
        let first_leg = |coin: usize| UNIT * self.from_head[coin] + self.tolls[coin];
        let first = (0..count).min_by_key(|&coin| first_leg(coin)).expect("there are coins");
        let first_leg = first_leg(first);
        let gain = self.span(&vec![true; count]) - first_leg;
        self.excess[first] += 1;

        self.stalled += 1;
        if gain < self.best_gain {
            (self.best_gain, self.stalled) = (gain, 0);
            self.best_tolls.clone_from(&self.tolls);
        } else if self.stalled == PATIENCE {
            (self.step, self.stalled) = (self.step * 0.7, 0);
        }
        for (drift, &excess) in self.drift.iter_mut().zip(&self.excess) {
            *drift = 0.6 * excess as f32 + 0.4 * *drift;
        }
        let norm: f32 = self.drift.iter().map(|drift| drift * drift).sum();
        let room = (gain - UNIT * known_gain.max(-100_000)).clamp(UNIT, UNIT * count as i32) as f32;
        for (toll, drift) in self.tolls.iter_mut().zip(&self.drift) {
            *toll += (self.step * room * drift / norm.max(1.0)).round() as i32;
        }
        if self.is_ready() {
            self.tolls.clone_from(&self.best_tolls);
        }
        (count * count / 6) as Work
    }

    pub fn values(&mut self, is_left: &[bool], values: &mut Vec<i32>) -> Work {
        let gain = self.span(is_left);
        values.extend(
            is_left
                .iter()
                .zip(&self.tolls)
                .map(|(&left, toll)| if left { gain - toll } else { HOPELESS }),
        );
        let left = is_left.iter().filter(|&&left| left).count();
        (10 + left * left / 6) as Work
    }

    /// The coins' points and refunds, less the cheapest tree over them, by Prim's method.
    fn span(&mut self, is_left: &[bool]) -> i32 {
        let Self { legs, tolls, excess, outside, .. } = self;
        let exit = is_left.len();
        let mut gain = tolls[exit];
        excess.fill(-2);
        excess[exit] = -1;
        for coin in (0..exit).filter(|&coin| is_left[coin]) {
            gain += PRIZE + 2 * tolls[coin];
            let last = (UNIT * legs.to_exit[coin] + tolls[coin] + tolls[exit], exit);
            let (cost, parent) = last.min((PRIZE + 2 * tolls[coin], coin));
            outside.push(Candidate { coin, cost, parent });
        }
        let mut cheapest = (0..outside.len()).min_by_key(|&index| outside[index].cost).unwrap_or(0);
        while !outside.is_empty() {
            let Candidate { coin: joined, cost, parent } = outside.swap_remove(cheapest);
            gain -= cost;
            excess[joined] += 1;
            excess[parent] += 1;
            let (steps, mut least) = (&legs.between[joined], i32::MAX);
            for (index, other) in outside.iter_mut().enumerate() {
                let cost = UNIT * steps[other.coin] + tolls[joined] + tolls[other.coin];
                if cost < other.cost {
                    (other.cost, other.parent) = (cost, joined);
                }
                if other.cost < least {
                    (least, cheapest) = (other.cost, index);
                }
            }
        }
        gain
    }
}

#[cfg(test)]
mod tests {
    use super::{super::subsets::Subsets, *};
    use crate::grid::Dice;

    /// Brute force cannot reach the maps that use this bound, so it is held to the exact one.
    #[test]
    fn it_never_falls_below_the_best_tour() {
        const COINS: usize = 8;
        let mut dice = Dice::new(1);
        for side in 3..60 {
            let places = [(); COINS + 2].map(|()| (dice.below(side), dice.below(side)));
            let from = |(x, y): (usize, usize)| -> Vec<i32> {
                places[..COINS]
                    .iter()
                    .map(|to| (to.0.abs_diff(x) + to.1.abs_diff(y)) as i32)
                    .collect()
            };
            let legs = || Legs {
                between: places[..COINS].iter().map(|&coin| from(coin)).collect(),
                to_exit: from(places[COINS]),
            };
            let (mut tree, mut subsets) =
                (Tree::new(legs(), from(places[COINS + 1])), Subsets::new(legs()));
            while !tree.is_ready() {
                tree.tune(0);
            }
            while !subsets.is_ready() {
                subsets.fill();
            }
            for set in 0..1 << COINS {
                let is_left: Vec<bool> = (0..COINS).map(|coin| set >> coin & 1 == 1).collect();
                let (mut bounds, mut exact) = (Vec::new(), Vec::new());
                tree.values(&is_left, &mut bounds);
                subsets.values(&is_left, &mut exact);
                assert!(
                    bounds.iter().zip(&exact).all(|(bound, exact)| bound >= exact),
                    "{places:?} {set}"
                );
            }
        }
    }
}
