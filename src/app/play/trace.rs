//! The player can draw a route with a finger. The snake follows the finger's movement since the
//! finger took hold of the head, so it does not matter where on the head that was.

use crate::{
    grid::Direction,
    labyrinth::{Event, Game},
};

/// The finger has to be this many cells ahead of the snake. The lead is over a half, so that a
/// finger can wobble along the edge of a cell.
const LEAD: f64 = 0.65;
/// A move that has to be meant, such as a turn back or a step on a trap, needs this longer lead.
const DELIBERATE_LEAD: f64 = 0.85;
/// A quick movement is followed in parts of at most this many cells.
const PART: f64 = 0.125;

/// An offset is a distance to the east and to the south, in cells.
pub type Offset = (f64, f64);

/// A trace holds the finger's offset from the snake's head.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Trace(Offset);

impl Trace {
    pub fn parts(movement: Offset) -> impl Iterator<Item = Offset> {
        let count = (movement.0.abs().max(movement.1.abs()) / PART).ceil();
        std::iter::repeat_n((movement.0 / count, movement.1 / count), count as usize)
    }

    pub fn move_finger(&mut self, by: Offset) {
        self.0 = (self.0.0 + by.0, self.0.1 + by.1);
    }

    /// Returns the move by which the snake catches up with a finger that has just moved `by` so
    /// much.
    pub fn next_move(&mut self, game: &Game, by: Offset) -> Option<Direction> {
        let is_due = |&way: &Direction| {
            let Ok(effect) = game.effect(way) else { return false };
            let (ahead, aside) = seen_from(way, self.0);
            let (speed, drift) = seen_from(way, by);
            let turns_back = game.route().last() == Some(&way.opposite());
            if turns_back || !matches!(effect.event, Event::Floor | Event::Coin | Event::Drill) {
                ahead >= DELIBERATE_LEAD && aside <= 0.5 && speed >= drift
            } else {
                ahead >= LEAD
            }
        };
        let lead = |way: &Direction| seen_from(*way, self.0).0;
        let way =
            Direction::ALL.into_iter().filter(is_due).max_by(|a, b| lead(a).total_cmp(&lead(b)))?;
        let (dx, dy) = way.offset();
        self.move_finger((f64::from(-dx), f64::from(-dy)));
        Some(way)
    }
}

/// Returns how far an offset goes in a direction, and how far to either side of that direction.
fn seen_from(way: Direction, (x, y): Offset) -> (f64, f64) {
    let (dx, dy) = (f64::from(way.offset().0), f64::from(way.offset().1));
    (x * dx + y * dy, (x * dy + y * dx).abs())
}
