use std::collections::VecDeque;

use super::{Direction, Position, Size};

/// The cells a snake covers, head first. Every operation takes constant time at any length.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Body {
    size: Size,
    segments: VecDeque<Position>,
    /// The `clock` when the head last entered each cell, or 0. A cell's age is its segment number.
    entered: Vec<u32>,
    clock: u32,
    heading: Direction,
    wake: [Option<Position>; 2],
    grew: bool,
}

impl Body {
    /// A head with no tail.
    #[doc(hidden)]
    pub fn new(size: Size, head: Position, heading: Direction) -> Self {
        let mut entered = vec![0; size.area()];
        entered[size.index(head)] = 1;
        let segments = VecDeque::from([head]);
        Self { size, segments, entered, clock: 1, heading, wake: [None; 2], grew: false }
    }

    pub fn head(&self) -> Position {
        self.segments[0]
    }

    pub fn heading(&self) -> Direction {
        self.heading
    }

    pub fn tail_len(&self) -> usize {
        self.segments.len() - 1
    }

    pub fn segments(&self) -> impl DoubleEndedIterator<Item = Position> {
        self.segments.iter().copied()
    }

    #[doc(hidden)]
    pub fn moves_made(&self) -> u32 {
        self.clock - 1
    }

    /// The last two cells that the tip has left, nearest first: where a gliding tail comes from.
    #[doc(hidden)]
    pub fn wake(&self) -> impl Iterator<Item = Position> {
        self.wake.into_iter().flatten()
    }

    /// Whether the last move added a segment, and so left the tip where it was.
    #[doc(hidden)]
    pub fn grew(&self) -> bool {
        self.grew
    }

    #[doc(hidden)]
    pub fn has_visited(&self, at: Position) -> bool {
        self.entered[self.size.index(at)] != 0
    }

    /// Which segment lies on `at`; the head is 0.
    pub fn segment_at(&self, at: Position) -> Option<usize> {
        let age = (self.clock - self.entered[self.size.index(at)]) as usize;
        (age < self.segments.len()).then_some(age)
    }

    /// The tail that would be left in front of the bite if the head moved to `to`. The tip moves
    /// away in time, so entering its cell is no bite.
    pub fn bite_at(&self, to: Position) -> Option<usize> {
        self.segment_at(to).filter(|&segment| segment < self.tail_len())
    }

    /// Moves the head to the neighbouring cell `to`, leaving at most `tail_len` segments behind it.
    #[doc(hidden)]
    pub fn advance(&mut self, heading: Direction, to: Position, tail_len: usize) {
        self.clock += 1;
        self.entered[self.size.index(to)] = self.clock;
        self.heading = heading;
        self.segments.push_front(to);
        let dropped = |nth: usize| self.segments.get(tail_len + nth).copied();
        self.grew = dropped(1).is_none();
        if !self.grew {
            self.wake = [dropped(1), dropped(2).or(self.wake[0])];
        }
        self.segments.truncate(tail_len + 1);
    }
}
