//! This module reads from the logs what the player has earned, and has left half way.

use std::{cmp::Reverse, collections::BTreeSet, rc::Rc};

use super::{
    Context,
    address::{Address, EditorPage, Source},
    credit, mazes,
    opened_puzzle::OpenedPuzzle,
    own_maps,
};
use crate::{
    formats::text,
    labyrinth::{Game, Puzzle},
    puzzles::levels::Level,
    saves::{
        Document, OwnMap, Saves,
        log::{Log, Scores},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub struct HalfWay {
    /// `source` says how the game was opened, and `maze` says which maze that is.
    pub source: Source,
    pub maze: Source,
    /// This is the game as it was left, or `None` for a generated maze that has only a credit.
    pub game: Option<Rc<Game>>,
    pub changed_at: u64,
}

pub fn log(puzzle: &Puzzle, saves: &Saves) -> Log {
    saves.load(&puzzle.id()).unwrap_or_default()
}

pub fn scores(puzzle: &Puzzle, saves: &Saves) -> Scores {
    log(puzzle, saves).scores(puzzle)
}

pub fn note_help(puzzle: &Puzzle, saves: &Saves) {
    let mut log = log(puzzle, saves);
    log.has_seen_help = true;
    saves.save(&puzzle.id(), &log);
}

pub fn level_stars(level: &Level, saves: &Saves) -> u8 {
    scores(&level.puzzle(), saves).stars(level.par)
}

pub fn all_logs(saves: &Saves) -> Vec<Log> {
    saves.ids::<Log>().iter().filter_map(|id| saves.load(id)).collect()
}

/// Returns the games that were left half way, the latest first.
pub fn left_half_way(logs: &[Log], context: &Context) -> Vec<HalfWay> {
    let Context { saves, today, .. } = *context;
    let half_way = logs.iter().filter(|log| log.is_half_way());
    let addresses = BTreeSet::from_iter(half_way.filter_map(Log::address));
    let mut list =
        Vec::from_iter(addresses.into_iter().filter_map(|address| HalfWay::at(address, context)));
    list.sort_unstable_by_key(|listed| Reverse(listed.changed_at));
    for maze in credit::credited_mazes(saves, today) {
        let is_listed = list.iter().any(|listed| listed.maze == maze);
        if credit::is_half_way(&maze, saves) && mazes::load(&maze, saves).is_none() && !is_listed {
            list.push(HalfWay { source: maze.clone(), maze, game: None, changed_at: 0 });
        }
    }
    list
}

impl HalfWay {
    /// A game on one of the player's maps has the address of that map in the editor. So its log
    /// needs no copy of the map, and only the game on the map as it now is gets listed.
    fn at(address: &str, context: &Context) -> Option<Self> {
        let Context { saves, today, .. } = *context;
        let source = match Address::parse(address.strip_prefix('#')?, today) {
            Address::Game(source, _) => source,
            Address::Editor(EditorPage::Map(id)) => {
                let own = saves.load::<Document<OwnMap>>(&id).filter(|own| !own.is_binned)?.content;
                Source::named(own_maps::packed(&own, &text::read_all(&own.text))?)
            }
            _ => return None,
        };
        let opened = OpenedPuzzle::known(&source, context)?;
        let log = log(&opened.puzzle, saves);
        if !log.is_half_way() || log.address() != Some(address) {
            return None;
        }
        let game = Game::new(&opened.puzzle).continued(log.moves()).ok()?;
        let maze = source.claim(today).unwrap_or(opened.maze);
        Some(Self { source, maze, game: Some(Rc::new(game)), changed_at: log.changed_at })
    }

    /// Takes the game off the list. Its moves stay in the log.
    pub fn dismiss(&self, saves: &Saves) {
        if let Some(game) = &self.game {
            let mut log = log(game.puzzle(), saves);
            log.list_at(None);
            log.stamp(0);
            saves.save(&game.puzzle().id(), &log);
        }
        credit::dismiss(&self.maze, saves);
    }
}
