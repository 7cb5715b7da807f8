//! Two logs of one puzzle as one. The order makes no difference, and nor does doing it again.

use super::{Finish, Help, Log, Try};

impl Log {
    /// The later board stays, except that one whose log has a finish comes first. The other becomes a try.
    pub fn merged(self, other: Self) -> Self {
        let is_ahead = (self.has_finish(), &self.board) >= (other.has_finish(), &other.board);
        let (mut kept, behind) = if is_ahead { (self, other) } else { (other, self) };
        let displaced = behind.open_try();
        behind.tries.into_iter().for_each(|it| kept.add(it));
        if let Some(displaced) = displaced.filter(|it| !kept.contains(&it.moves)) {
            kept.add(displaced);
        }
        kept.has_seen_help |= behind.has_seen_help;
        kept.search = kept.search.max(behind.search);
        for route in behind.found {
            if let Err(index) = kept.found.binary_search(&route) {
                kept.found.insert(index, route);
            }
        }
        kept
    }

    /// Whether a log from outside keeps to what the other methods rely on.
    pub fn is_sound(&self) -> bool {
        self.board.steps <= self.board.moves.len() && self.tries.is_sorted()
    }

    pub(crate) fn add(&mut self, mut new: Try) {
        if let Some(index) = self.tries.iter().position(|old| old.is_same_as(&new)) {
            new = self.tries.remove(index).joined_with(new);
        }
        self.tries.insert(self.tries.partition_point(|old| *old < new), new);
    }
}

impl Try {
    fn is_same_as(&self, other: &Self) -> bool {
        self == other || self.finish.and(other.finish).is_some() && self.moves == other.moves
    }

    /// With the least help and the earliest date. The number is the one that a shared result would give.
    fn joined_with(self, other: Self) -> Self {
        let Some((one, two)) = self.finish.zip(other.finish) else { return self };
        let (_, number) =
            (one.help > Help::Clean, self.number).min((two.help > Help::Clean, other.number));
        let day = one.day.into_iter().chain(two.day).min();
        Self { number, finish: Some(Finish { help: one.help.min(two.help), day }), ..self }
    }
}
