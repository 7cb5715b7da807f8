//! Makes room in a full store, by giving up what would be missed least.
//!
//! Maps, packs and tries are never given up, and nor is anything that a star or a streak rests on.

use super::{BestRoute, Maze, Record, Report, Saves, Versions, encode, key, log::Log};

/// What a full store can do without.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spare {
    /// Generated mazes and the solver's routes, which can be made again.
    Remakeable,
    OldVersions,
    GivenUpRoutes,
}

/// A record's key, and the smaller text that it is to have, or `None` if it is to go.
type Cut = (String, Option<String>);

impl Spare {
    pub const ALL: [Self; 3] = [Self::Remakeable, Self::OldVersions, Self::GivenUpRoutes];
}

impl Saves {
    /// Makes room for one record that the store has just refused.
    pub(super) fn make_room_for(&self, key: &str, spares: &[Spare]) {
        self.give_up(spares, || {
            self.buffer.retry(key);
            usize::from(self.buffer.is_waiting(key))
        });
    }

    /// Makes room for all that waits. What can be made again is dropped, even if it is waiting.
    pub(super) fn make_room_for_all(&self) {
        if self.is_behind() {
            for key in self.remakeable_keys() {
                self.buffer.remove(&key);
            }
            self.give_up(&Spare::ALL[1..], || {
                self.buffer.flush();
                self.count_unsaved()
            });
        }
    }

    /// Gives up `spares` in turn, until nothing is left waiting. `retry` stores what it can, and
    /// returns how many records still wait. If that number never falls, all is put back.
    fn give_up(&self, spares: &[Spare], retry: impl Fn() -> usize) {
        let waiting_before = retry();
        let mut waiting = waiting_before;
        let mut originals = Vec::new();
        let mut is_missed = false;
        for &spare in spares {
            if waiting == 0 {
                break;
            }
            for batch in self.cuts(spare) {
                for (key, smaller) in batch {
                    originals.extend(self.buffer.read(&key).map(|text| (key.clone(), text)));
                    match smaller {
                        Some(text) => self.buffer.write(key, text),
                        None => self.buffer.remove(&key),
                    }
                }
                is_missed |= spare != Spare::Remakeable;
                waiting = retry();
                if waiting == 0 {
                    break;
                }
            }
        }
        if waiting == waiting_before {
            for (key, text) in originals {
                self.buffer.write(key, text);
            }
        } else if is_missed {
            self.reports.borrow_mut().untaken.push(Report::MadeRoom);
        }
    }

    /// Returns the cuts in batches. What can be made again goes all at once, so that the next move
    /// does not find the store full again. Otherwise the largest records are cut first.
    fn cuts(&self, spare: Spare) -> Vec<Vec<Cut>> {
        match spare {
            Spare::Remakeable => {
                let keys = self.remakeable_keys().into_iter();
                let stored = keys.filter(|key| !self.buffer.is_waiting(key));
                vec![stored.map(|key| (key, None)).collect()]
            }
            Spare::OldVersions => self.cuts_of(Versions::barest),
            Spare::GivenUpRoutes => self.cuts_of(|mut log: Log| {
                log.given_up.clear();
                log
            }),
        }
    }

    fn cuts_of<R: Record>(&self, shrink: impl Fn(R) -> R) -> Vec<Vec<Cut>> {
        let mut cuts = Vec::new();
        for id in self.ids::<R>() {
            let Some(record) = self.load::<R>(&id) else { continue };
            let smaller = shrink(record.clone());
            if smaller != record {
                cuts.push((key::<R>(&id), Some(encode(&smaller))));
            }
        }
        cuts.sort_by_cached_key(|(key, _)| std::cmp::Reverse(self.buffer.size(key)));
        cuts.into_iter().map(|cut| vec![cut]).collect()
    }

    fn remakeable_keys(&self) -> Vec<String> {
        let mut keys = Vec::new();
        for id in self.ids::<Maze>() {
            // A daily's stars are found through its maze, and so is any game that is left half way.
            let puzzle = self.load::<Maze>(&id).and_then(|maze| maze.puzzle());
            let log = puzzle.and_then(|puzzle| self.load::<Log>(&puzzle.id()));
            if log.is_none_or(|log| !Maze::is_daily(&id) && !log.is_half_way()) {
                keys.push(key::<Maze>(&id));
            }
        }
        for id in self.ids::<BestRoute>() {
            // The stars on a map of a pack are measured against its best route.
            if self.load::<Log>(&id).is_none_or(|log| log.tries().is_empty()) {
                keys.push(key::<BestRoute>(&id));
            }
        }
        keys
    }
}
