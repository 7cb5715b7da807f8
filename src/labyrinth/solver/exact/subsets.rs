//! For few coins: the exact best tour of the easier game, for every set of coins left.

use super::outlook::{HOPELESS, Legs, UNIT};
use crate::labyrinth::{COIN_POINTS, solver::Work};

const SETS_PER_STEP: usize = 256;

pub struct Subsets {
    legs: Legs,
    /// For each set, as a bit mask, a row with the best gain of starting on each of its coins.
    table: Vec<i32>,
    filled: usize,
}

impl Subsets {
    pub fn new(legs: Legs) -> Self {
        let count = legs.to_exit.len();
        Self { legs, table: Vec::with_capacity(count << count), filled: 0 }
    }

    pub fn is_ready(&self) -> bool {
        self.filled == 1 << self.legs.to_exit.len()
    }

    /// Fills in some more sets. Each needs only smaller ones.
    pub fn fill(&mut self) -> Work {
        let count = self.legs.to_exit.len();
        let sets = self.filled..(self.filled + SETS_PER_STEP).min(1 << count);
        for set in sets.clone() {
            for coin in 0..count {
                let value = if set & 1 << coin == 0 {
                    HOPELESS
                } else {
                    let rest = &self.table[(set ^ 1 << coin) * count..][..count];
                    let onward = rest
                        .iter()
                        .zip(&self.legs.between[coin])
                        .map(|(value, steps)| value - UNIT * steps);
                    UNIT * COIN_POINTS + onward.fold(-UNIT * self.legs.to_exit[coin], i32::max)
                };
                self.table.push(value);
            }
        }
        self.filled = sets.end;
        (sets.len() * count) as Work
    }

    pub fn values(&self, is_left: &[bool], values: &mut Vec<i32>) -> Work {
        let set = is_left.iter().rfold(0, |set, &left| set << 1 | usize::from(left));
        values.extend(&self.table[set * is_left.len()..][..is_left.len()]);
        8
    }
}
