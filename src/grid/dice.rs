//! The source of every seeded random choice.

use rand::Rng;
use rand_pcg::Pcg32;

/// Dice give seeded random numbers that are the same on every platform and in every release.
///
/// People share seeds, so this uses only PCG's raw output: `rand` is free to change how it samples
/// ranges and shuffles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        const STREAM: u64 = 0x5a4e_414b;
        Self(Pcg32::new(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15), STREAM))
    }

    /// Returns a number in `0..limit`, uniform to within `limit` parts in 2³².
    pub fn below(&mut self, limit: usize) -> usize {
        ((u64::from(self.0.next_u32()) * limit as u64) >> 32) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
