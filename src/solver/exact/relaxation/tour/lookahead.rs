//! The best tour of a set of coins, found only as exactly as the search needs it.
//!
//! This is Bellman, Held and Karp's dynamic programme over (coins left, next coin), run from the
//! top down and pruned by the spanning-tree bound. It is far cheaper than the search over single
//! moves that it saves, because it knows nothing of cells, walls or tails.

use super::{
    legs::Legs,
    tree::{Candidate, Tree},
    units::UNIT,
};
use crate::{
    labyrinth::COIN_POINTS,
    solver::{Work, exact::cache::Cache, hash::scramble},
};

/// A set of coins has one bit for each coin.
pub type CoinSet = u128;
pub const MAX_COINS: usize = CoinSet::BITS as usize;

/// [`Tree::sharpen`] tunes these surcharges. Each set of coins starts from the surcharges of the
/// set that it came from.
type Surcharges = [i32; MAX_COINS + 1];

pub const MOST_BYTES: usize = 32 << 20;
const WORK_PER_LOOKUP: Work = 5;
/// With fewer coins, trying them is quicker than sharpening the bound.
const LEAST_COINS_TO_SHARPEN: u32 = 8;

/// The most that a tour gains.
#[derive(Clone, Copy, Default)]
struct Value {
    gain: i32,
    /// Whether the gain is final, so that more looking would not lower it.
    is_settled: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Subject {
    #[default]
    Vacant,
    /// The slot holds the tree's gain, in [`UNIT`]s.
    Tree,
    TourFrom(u8),
}

#[derive(Clone, Copy, Default)]
struct Slot {
    coins: CoinSet,
    gain: i32,
    subject: Subject,
    is_settled: bool,
}

/// The lookahead is a cache that compares whole keys, and in which a new value pushes out an old
/// one.
pub struct Lookahead {
    slots: Cache<Slot>,
    stored: usize,
}

/// One use of the lookahead.
pub struct Query<'a> {
    pub lookahead: &'a mut Lookahead,
    pub legs: &'a Legs,
    pub tree: &'a mut Tree,
    pub work: Work,
    /// Past this much work, the query makes do with the tree's bound.
    pub budget: Work,
}

pub fn members(mut coins: CoinSet) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let first = (coins != 0).then(|| coins.trailing_zeros() as usize)?;
        coins &= coins - 1;
        Some(first)
    })
}

impl Lookahead {
    pub fn new() -> Self {
        Self { slots: Cache::new(MOST_BYTES), stored: 0 }
    }

    fn hash(coins: CoinSet, subject: Subject) -> u64 {
        let offset = if let Subject::TourFrom(coin) = subject { 1 + u64::from(coin) } else { 0 };
        scramble(coins as u64 ^ scramble((coins >> 64) as u64)).wrapping_add(offset)
    }

    fn get(&self, coins: CoinSet, subject: Subject) -> Option<Value> {
        let slot = self.slots.get(Self::hash(coins, subject));
        let value = Value { gain: slot.gain, is_settled: slot.is_settled };
        (slot.coins == coins && slot.subject == subject).then_some(value)
    }

    fn put(&mut self, coins: CoinSet, subject: Subject, Value { gain, is_settled }: Value) {
        self.stored = self.stored.saturating_add(1);
        self.slots.grow_towards(self.stored.saturating_mul(4));
        *self.slots.get_mut(Self::hash(coins, subject)) = Slot { coins, gain, subject, is_settled };
    }
}

impl Query<'_> {
    /// Returns the [`Tree::gain`] of `coins`, from the cache if possible.
    pub fn tree_gain(&mut self, coins: CoinSet) -> i32 {
        self.work += WORK_PER_LOOKUP;
        self.lookahead.get(coins, Subject::Tree).map(|value| value.gain).unwrap_or_else(|| {
            let (gain, work) = self.tree.gain(members(coins));
            self.work += work;
            self.lookahead.put(coins, Subject::Tree, Value { gain, is_settled: true });
            gain
        })
    }

    /// Returns a ceiling on the gain of a tour of some of `coins` that begins on `first`, one of
    /// them. `known` is such a ceiling already. The result is as low as it can be made, or else
    /// just low enough to be under `needed`.
    pub fn tour(&mut self, coins: CoinSet, first: usize, known: i32, needed: i32) -> i32 {
        if known < needed {
            known
        } else {
            self.tour_with(coins, first, known, needed, &[0; MAX_COINS + 1])
        }
    }

    fn tour_with(
        &mut self,
        coins: CoinSet,
        first: usize,
        known: i32,
        needed: i32,
        inherited: &Surcharges,
    ) -> i32 {
        let subject = Subject::TourFrom(first as u8);
        let mut value = Value { gain: known, is_settled: false };
        if known < needed {
            return value.gain;
        }
        self.work += WORK_PER_LOOKUP;
        if let Some(stored) = self.lookahead.get(coins, subject) {
            value = Value { gain: stored.gain.min(known), ..stored };
        }
        if value.is_settled || value.gain < needed || self.work > self.budget {
            return value.gain;
        }
        let onward = self.best_onward(
            coins & !(1 << first),
            first,
            needed - COIN_POINTS,
            value.gain - COIN_POINTS,
            inherited,
        );
        let gain = value.gain.min(COIN_POINTS + onward);
        let value = Value { gain, is_settled: gain >= needed && self.work <= self.budget };
        self.lookahead.put(coins, subject, value);
        gain
    }

    /// Bounds the gain of going from the coin `from` to the exit, or to one of `coins` and on from
    /// there.
    fn best_onward(
        &mut self,
        coins: CoinSet,
        from: usize,
        needed: i32,
        known: i32,
        inherited: &Surcharges,
    ) -> i32 {
        let legs = self.legs;
        let spot = self.legs.coins[from];
        let tree_gain = self.tree_gain(coins);
        let steps = legs.steps_from(spot);
        let mut best = -legs.steps_to_exit(from);
        let mut candidates = Vec::new();
        for coin in members(coins) {
            let by_tree = (tree_gain - self.tree.first_legs(spot)[coin]).div_euclid(UNIT);
            let ceiling = legs.with_parity(spot, by_tree);
            if ceiling >= needed {
                candidates.push(Candidate { ceiling, coin });
            } else {
                best = best.max(ceiling);
            }
        }
        self.work += 2 + Work::from(coins.count_ones() / 3);
        let mut surcharges = *inherited;
        if !candidates.is_empty() && coins.count_ones() >= LEAST_COINS_TO_SHARPEN {
            self.work +=
                self.tree.sharpen(spot, members(coins), &mut candidates, needed, &mut surcharges);
        }
        candidates.sort_unstable();
        for Candidate { ceiling, coin } in candidates.into_iter().rev() {
            let ceiling = legs.with_parity(spot, ceiling);
            if ceiling <= best || ceiling < needed || best >= known {
                return best.max(ceiling.min(known));
            }
            let steps = i32::from(steps[coin]);
            let known = legs.with_parity(legs.coins[coin], self.tree.starting_on(coin, tree_gain));
            let gain =
                self.tour_with(coins, coin, known, needed.max(best + 1) + steps, &surcharges);
            best = best.max(ceiling.min(gain - steps));
        }
        best
    }
}
