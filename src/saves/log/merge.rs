//! Merges two logs of the same puzzle. Their order makes no difference, and nor does merging again.

use super::{GivenUp, Log, Try};

impl Log {
    /// Merges two logs. The later board stays, and a route that was under way on the other is kept
    /// as given up.
    pub fn merged(self, other: Self) -> Self {
        let is_later = (self.changed_at, &self.board, &self.address)
            >= (other.changed_at, &other.board, &other.address);
        let (mut later, earlier) = if is_later { (self, other) } else { (other, self) };
        for attempt in &earlier.tries {
            later.add_try(attempt.clone());
        }
        for route in &earlier.given_up {
            later.add_given_up(route.clone());
        }
        if let Some(moves) = earlier.open_route().filter(|moves| !later.contains(moves)) {
            later.add_given_up(GivenUp { ended_at: earlier.changed_at, moves: moves.into() });
        }
        later.has_seen_help |= earlier.has_seen_help;
        later
    }

    /// Whether a log from outside keeps to what the other methods rely on.
    pub fn is_sound(&self) -> bool {
        let line = self.board.line();
        line.steps <= line.moves.len() && self.tries.is_sorted() && self.given_up.is_sorted()
    }

    /// Adds a try. One that is there already keeps its first ending, and has help only if both had.
    pub(crate) fn add_try(&mut self, mut new: Try) {
        if let Some(index) = self.tries.iter().position(|old| old.moves == new.moves) {
            let old = self.tries.remove(index);
            new.ended_at = new.ended_at.min(old.ended_at);
            new.day = new.day.into_iter().chain(old.day).min();
            new.had_help &= old.had_help;
        }
        self.tries.insert(self.tries.partition_point(|old| *old < new), new);
    }

    /// Adds a given-up route. One that is there already is listed once, at the later of its two
    /// times.
    pub(crate) fn add_given_up(&mut self, mut new: GivenUp) {
        if let Some(index) = self.given_up.iter().position(|old| old.moves == new.moves) {
            new.ended_at = new.ended_at.max(self.given_up.remove(index).ended_at);
        }
        self.given_up.insert(self.given_up.partition_point(|old| *old < new), new);
    }
}
