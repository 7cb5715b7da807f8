//! The snake's body, which both games move in the same way.

use std::collections::VecDeque;

use super::{Direction, Position, Size};

/// The cells that a snake covers, head first. A move or a look-up takes constant time at any
/// length.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Body {
    size: Size,
    segments: VecDeque<Position>,
    /// This holds the `clock` at which the head last entered each cell, or 0 if it never has. A
    /// cell's age is therefore the number of the segment on it.
    entered: Vec<u32>,
    /// The clock starts at 1 and counts the moves.
    clock: u32,
    heading: Direction,
    wake: [Option<Position>; 2],
    grew: bool,
}

impl Body {
    /// Returns a snake that has a head and no tail.
    #[doc(hidden)]
    pub fn new(size: Size, head: Position, heading: Direction) -> Self {
        let mut entered = vec![0; size.area()];
        entered[size.index(head)] = 1;
        let segments = VecDeque::from([head]);
        Self { size, segments, entered, clock: 1, heading, wake: [None; 2], grew: false }
    }

    /// Returns the position of the head.
    pub fn head(&self) -> Position {
        self.segments[0]
    }

    /// Returns the direction of the last move, or the way that the snake faces before its first.
    pub fn heading(&self) -> Direction {
        self.heading
    }

    /// Returns the number of segments behind the head.
    pub fn tail_len(&self) -> usize {
        self.segments.len() - 1
    }

    /// Returns the position of each segment, from the head to the tip of the tail.
    pub fn segments(&self) -> impl DoubleEndedIterator<Item = Position> {
        self.segments.iter().copied()
    }

    #[doc(hidden)]
    pub fn moves_made(&self) -> u32 {
        self.clock - 1
    }

    /// Returns the last two cells that the tip has left, nearest first. A gliding tail is drawn as
    /// coming from them.
    #[doc(hidden)]
    pub fn wake(&self) -> impl Iterator<Item = Position> {
        self.wake.into_iter().flatten()
    }

    /// Returns whether the last move added a segment, and so left the tip where it was.
    #[doc(hidden)]
    pub fn grew(&self) -> bool {
        self.grew
    }

    #[doc(hidden)]
    pub fn has_visited(&self, at: Position) -> bool {
        self.entered[self.size.index(at)] != 0
    }

    /// Returns the number of the segment on `at`, if there is one. The head is segment 0.
    ///
    /// # Panics
    ///
    /// This panics if `at` is outside the grid.
    pub fn segment_at(&self, at: Position) -> Option<usize> {
        let age = (self.clock - self.entered[self.size.index(at)]) as usize;
        (age < self.segments.len()).then_some(age)
    }

    /// Returns the length of the tail that would remain if the head moved to `to` and bit it, or
    /// `None` if that move is no bite. The tip moves away in time, so entering its cell is no bite.
    ///
    /// # Panics
    ///
    /// This panics if `to` is outside the grid.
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
