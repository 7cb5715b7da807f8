//! A puzzle and the setting it is played in.

use std::rc::Rc;

use crate::{
    app::{address::Source, jobs::GeneratedMaze},
    checksum::crc32,
    labyrinth::{Game, Help, Map, PackedMap, Puzzle, TrapRule, link::Purpose},
};

#[derive(Debug, PartialEq)]
pub struct Stage {
    pub source: Source,
    pub puzzle: Puzzle,
    /// Known in advance, and proven.
    pub par: Option<i32>,
    /// Somebody's moves, shown in place of a game by hand.
    pub shared: Option<Rc<Game>>,
    /// Somebody's moves to beat, hidden until the player is out.
    pub rival: Option<Rc<Game>>,
}

impl Stage {
    /// `None` if the source has a [recipe](Source::recipe), until its maze is given.
    pub fn new(source: &Source, maze: Option<&GeneratedMaze>) -> Option<Self> {
        let plain =
            |puzzle, par| Self { source: source.clone(), puzzle, par, shared: None, rival: None };
        Some(match source {
            Source::Standard(rule) => plain(Puzzle::new(Map::standard(), *rule), None),
            Source::Level(level) => plain(level.puzzle(), Some(level.par)),
            Source::Packed(..) => plain(source.packed_map()?.puzzle.clone(), None),
            Source::Daily(_) | Source::Endless(..) => {
                let GeneratedMaze { map, par } = maze?;
                plain(Puzzle::new(map.clone(), TrapRule::default()), Some(*par))
            }
            Source::Link { link, .. } => {
                let stage = plain(link.puzzle.clone(), None);
                let game = |route| Game::replay(&link.puzzle, route).ok().map(Rc::new);
                match &link.purpose {
                    Purpose::Play => stage,
                    Purpose::Watch(route) => Self { shared: Some(game(route)?), ..stage },
                    Purpose::Beat(route) => Self { rival: Some(game(route)?), ..stage },
                }
            }
        })
    }

    /// A level, a daily or an endless maze: one to be solved, with the CPU modes out of the way.
    pub fn is_set_puzzle(&self) -> bool {
        self.par.is_some() || self.source.pack().is_some()
    }

    /// With its name and its tip, if its maker gave it any.
    pub fn packed_map(&self) -> PackedMap {
        self.source
            .packed_map()
            .cloned()
            .unwrap_or_else(|| PackedMap::new("", "", self.puzzle.clone()))
    }

    /// A daily maze or a challenge. Results on these are compared with other people's, so help
    /// outlasts a restart, and the best unaided result is the one that is shared.
    pub fn is_contest(&self) -> bool {
        self.contest_id().is_some()
    }

    pub(super) fn is_assisted(&self, help: Help) -> bool {
        match help {
            Help::Never => false,
            Help::EarlierAttempt => self.is_contest(),
            Help::ThisAttempt => true,
        }
    }

    /// What the game in progress is saved under.
    pub(in crate::app) fn save_id(&self) -> String {
        let id = self.puzzle.id();
        match &self.rival {
            Some(rival) => {
                format!("{id}-against-{:08x}", crc32(rival.route().to_string().as_bytes()))
            }
            None => id,
        }
    }

    /// What a contest's own best routes are saved under, apart from the puzzle's.
    pub(super) fn contest_id(&self) -> Option<String> {
        match self.source {
            Source::Daily(daily) => Some(format!("daily-{}", daily.id())),
            _ => self.rival.is_some().then(|| self.save_id()),
        }
    }
}
