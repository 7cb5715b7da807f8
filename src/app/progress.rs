//! What the logs say that the player has earned, and has left half way.

use std::{cmp::Reverse, rc::Rc};

use super::{
    Context,
    address::{Address, Source},
    mazes,
    play::Stage,
};
use crate::{
    labyrinth::{
        Game, Puzzle,
        levels::Level,
        log::{Help, Log, Scores},
    },
    saves::{Credit, Saves},
};

#[derive(Clone, Debug, PartialEq)]
pub struct HalfWay {
    /// How it was opened, and which maze that is.
    pub source: Source,
    pub maze: Source,
    /// As it was left. `None` for a generated maze that has only a credit.
    pub game: Option<Rc<Game>>,
    pub changed_at: u64,
}

pub fn log(puzzle: &Puzzle, saves: &Saves) -> Log {
    saves.load(&puzzle.id()).unwrap_or_default()
}

pub fn scores(puzzle: &Puzzle, saves: &Saves) -> Scores {
    log(puzzle, saves).scores(puzzle)
}

pub fn level_stars(level: &Level, saves: &Saves) -> u8 {
    scores(&level.puzzle(), saves).stars(level.par, Help::Unaided)
}

pub fn all_logs(saves: &Saves) -> Vec<Log> {
    saves.ids::<Log>().iter().filter_map(|id| saves.load(id)).collect()
}

/// The latest first.
pub fn left_half_way(logs: &[Log], context: &Context) -> Vec<HalfWay> {
    let Context { saves, today, .. } = *context;
    let logged = |log: &Log| {
        let source = Address::source_of(log.address()?, today)?;
        let stage = Stage::known(&source, context)?;
        let game = Game::new(&stage.puzzle).continued(log.moves()).ok()?;
        let maze = source.claim(today).unwrap_or(stage.maze);
        Some(HalfWay { source, maze, game: Some(Rc::new(game)), changed_at: log.changed_at() })
    };
    let mut list = Vec::from_iter(logs.iter().filter(|log| log.is_half_way()).filter_map(logged));
    list.sort_unstable_by_key(|it| Reverse(it.changed_at));
    let is_half_way =
        |id: &String| saves.load(id).is_some_and(|it: Credit| it.is_half_way && it.stars == 0);
    for maze in saves
        .ids::<Credit>()
        .into_iter()
        .filter(is_half_way)
        .filter_map(|id| mazes::source(&id, today))
    {
        if mazes::load(&maze, saves).is_none() && list.iter().all(|it| it.maze != maze) {
            list.push(HalfWay { source: maze.clone(), maze, game: None, changed_at: 0 });
        }
    }
    list
}

impl HalfWay {
    /// Takes it off the list. Its moves stay.
    pub fn dismiss(&self, saves: &Saves) {
        if let Some(game) = &self.game {
            let mut log = log(game.puzzle(), saves);
            log.list_at(None);
            log.stamp(None);
            saves.save(&game.puzzle().id(), &log);
        }
        let id = mazes::id(&self.maze);
        if let Some(credit) = saves.load::<Credit>(&id) {
            saves.save(&id, &Credit { is_half_way: false, ..credit });
        }
    }
}
