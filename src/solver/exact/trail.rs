//! The path that the search has walked, indexed by spot and hashed by stretch.

use crate::solver::{
    hash::scramble,
    maze::{Kind, Maze, Spot},
};

/// A time is an index into the trail. The body that the maze began with comes first, from its tip.
pub type Time = u32;

pub struct Trail {
    spots: Vec<Spot>,
    /// A running hash of the moves, so that any stretch hashes in one operation.
    hashes: Vec<u64>,
    /// For each time, this holds the previous time at which the same spot was entered.
    earlier_visits: Vec<Option<Time>>,
    last_visits: Vec<Option<Time>>,
}

impl Trail {
    pub fn new(maze: &Maze) -> Self {
        let mut trail = Self {
            spots: Vec::new(),
            hashes: Vec::new(),
            earlier_visits: Vec::new(),
            last_visits: vec![None; maze.area()],
        };
        for &spot in maze.body.iter() {
            trail.push(spot);
        }
        trail
    }

    pub fn head(&self) -> Spot {
        self.spots[self.now() as usize]
    }

    /// Returns where the head was before its last step.
    pub fn neck(&self) -> Option<Spot> {
        self.spots.iter().rev().nth(1).copied()
    }

    pub fn now(&self) -> Time {
        self.spots.len() as Time - 1
    }

    pub fn last_visit(&self, spot: Spot) -> Option<Time> {
        self.last_visits[spot]
    }

    /// Returns what is on a spot now.
    pub fn kind_at(&self, maze: &Maze, spot: Spot) -> Kind {
        if self.last_visit(spot).is_some() { Kind::Floor } else { maze.kinds[spot] }
    }

    pub fn since(&self, time: Time) -> &[Spot] {
        &self.spots[time as usize..]
    }

    pub fn push(&mut self, to: Spot) {
        let last = self.spots.last().zip(self.hashes.last());
        let hash = last.map_or(0, |(&from, hash)| {
            hash.wrapping_add(scramble((from as u64) << 20 | to as u64))
        });
        self.hashes.push(hash);
        self.spots.push(to);
        let now = self.now();
        self.earlier_visits.push(self.last_visits[to].replace(now));
    }

    pub fn pop(&mut self) {
        let head = self.spots.pop().expect("the body is never popped");
        self.last_visits[head] = self.earlier_visits.pop().flatten();
        self.hashes.pop();
    }

    /// Returns a hash of the shape of the first `segments` behind the head.
    pub fn tail_hash(&self, segments: usize) -> u64 {
        let now = self.now() as usize;
        self.hashes[now].wrapping_sub(self.hashes[now - segments])
    }
}
