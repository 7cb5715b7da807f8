//! The transposition table: ceilings that the search has proven, in bounded memory.

use super::{cache::Cache, walls::WallSet};
use crate::solver::hash::scramble;

const WAYS: usize = 4;

/// Two independent hashes of a position: one chooses the bucket, and the other confirms a match.
#[derive(Clone, Copy, Default)]
pub struct Key {
    pub index: u64,
    pub check: u64,
}

/// An entry says: "From this position with this score, no route ends above `score + gain`."
#[derive(Clone, Copy, Default)]
pub struct Entry {
    /// The hash of the position, and of as much of its tail as the proof relied on.
    pub check: u64,
    pub score: i32,
    pub gain: i16,
    pub tail: TailSpan,
    pub drills: u8,
}

/// How many segments of the tail an entry relies on.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct TailSpan(u8);

/// The entries fill one cache line, so that a miss reads no other.
#[derive(Clone, Copy, Default)]
#[repr(C, align(64))]
struct Bucket {
    entries: [Entry; WAYS],
    /// For each entry, this holds the walls that its proof relied on being whole.
    walls: [WallSet; WAYS],
}

pub struct TranspositionTable {
    buckets: Cache<Bucket>,
    stored: usize,
}

impl Key {
    /// Returns the key of one feature of a position. The top bits keep the two hashes apart from
    /// each other and from the trail's.
    pub fn of(feature: u64) -> Self {
        Self { index: scramble(feature | 1 << 62), check: scramble(feature | 1 << 63) }
    }
}

impl std::ops::BitXor for Key {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self { index: self.index ^ other.index, check: self.check ^ other.check }
    }
}

impl TailSpan {
    pub const WHOLE: Self = Self(u8::MAX);

    pub fn of(segments: usize) -> Self {
        u8::try_from(segments).map_or(Self::WHOLE, Self)
    }

    /// Returns the number of segments, or `None` for the whole tail, however long.
    pub fn segments(self) -> Option<usize> {
        (self != Self::WHOLE).then_some(self.0.into())
    }
}

impl TranspositionTable {
    pub fn new(most_bytes: usize) -> Self {
        Self { buckets: Cache::new(most_bytes), stored: 0 }
    }

    /// Returns the entries that may be about the position with this index, each with its walls.
    pub fn candidates(&self, index: u64) -> impl Iterator<Item = (&Entry, &WallSet)> {
        let bucket = self.buckets.get(index);
        bucket.entries.iter().zip(&bucket.walls)
    }

    /// Stores `entry` in place of an outdated entry, or else of a vacant one, or else of any.
    pub fn store(
        &mut self,
        index: u64,
        entry: Entry,
        walls: WallSet,
        is_outdated: impl Fn(&Entry, &WallSet) -> bool,
    ) {
        self.buckets.grow_towards(self.stored / 2);
        let bucket = self.buckets.get_mut(index);
        let outdated = (0..WAYS).find(|&way| is_outdated(&bucket.entries[way], &bucket.walls[way]));
        self.stored = self.stored.wrapping_add(outdated.is_none().into());
        let vacant = || bucket.entries.iter().position(|entry| entry.check == 0);
        let way = outdated.or_else(vacant).unwrap_or(self.stored % WAYS);
        bucket.entries[way] = entry;
        bucket.walls[way] = walls;
    }
}
