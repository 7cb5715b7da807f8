//! Small sets of walls, which record what a snake has drilled and what a proof relies on.

use crate::solver::maze::{Kind, Maze};

/// The set has a bit for each wall. On a map with more than 256 walls, several share a bit, so two
/// sets may seem to meet when they do not, but never the reverse.
#[derive(Clone, Copy, Default)]
pub struct WallSet([u64; 4]);

impl WallSet {
    const CAPACITY: usize = 256;

    /// Returns the bit of the wall on each spot.
    pub fn bits(maze: &Maze) -> Vec<u8> {
        let mut bits = vec![0; maze.area()];
        for (rank, wall) in maze.spots(Kind::Wall).enumerate() {
            bits[wall] = (rank % Self::CAPACITY) as u8;
        }
        bits
    }

    /// Returns the bits that several walls share.
    pub fn shared(maze: &Maze) -> Self {
        let mut shared = Self::default();
        for rank in Self::CAPACITY..maze.spots(Kind::Wall).count() {
            shared.insert((rank % Self::CAPACITY) as u8);
        }
        shared
    }

    pub fn complement(&self) -> Self {
        Self(self.0.map(|word| !word))
    }

    pub fn insert(&mut self, bit: u8) {
        self.0[usize::from(bit / 64)] |= 1 << (bit % 64);
    }

    pub fn extend(&mut self, other: &Self) {
        self.0 = std::array::from_fn(|word| self.0[word] | other.0[word]);
    }

    /// Counts the bits of this set that `other` lacks.
    pub fn count_outside(&self, other: &Self) -> u32 {
        self.0.iter().zip(&other.0).map(|(own, other)| (own & !other).count_ones()).sum()
    }
}
