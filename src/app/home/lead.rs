//! This module chooses the one maze that the opening screen leads with.

use std::rc::Rc;

use crate::{
    app::{address::Source, progress, progress::HalfWay},
    labyrinth::{Game, MOST_STARS},
    puzzles::{levels, levels::Level},
    saves::{Saves, log::Log},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Lead {
    /// `source` says how to open the game, and `maze` says which maze that is.
    pub source: Source,
    pub maze: Source,
    pub game: Rc<Game>,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    FirstLevel,
    InProgress,
    NextLevel,
    /// Every level is finished, but this one not at par.
    StarsLeft,
    AllPerfect,
}

impl Lead {
    /// Leads with the latest maze left half way, or with the next level if there is none or another
    /// maze has been finished since. `stars` holds the stars of each level.
    pub(super) fn find(half_way: &[HalfWay], logs: &[Log], stars: &[u8], saves: &Saves) -> Self {
        let last_finish = logs
            .iter()
            .filter(|log| !log.tries().is_empty() && !log.is_half_way())
            .map(|log| log.changed_at)
            .max();
        let latest = half_way.first().filter(|left| Some(left.changed_at) >= last_finish);
        latest.and_then(Self::going_on_with).unwrap_or_else(|| {
            let (level, reason) = next_level(stars, saves);
            let source = Source::Level(level);
            let game = Rc::new(Game::new(&level.puzzle()));
            let begun =
                half_way.iter().find(|left| left.source == source).and_then(Self::going_on_with);
            begun.unwrap_or(Self { maze: source.clone(), source, game, reason })
        })
    }

    fn going_on_with(HalfWay { source, maze, game, .. }: &HalfWay) -> Option<Self> {
        Some(Self {
            source: source.clone(),
            maze: maze.clone(),
            game: game.clone()?,
            reason: Reason::InProgress,
        })
    }
}

/// Returns the next level after the one that was played last. Skipped levels come round again.
fn next_level(stars: &[u8], saves: &Saves) -> (&'static Level, Reason) {
    let mut onwards = Vec::from_iter(levels::all().zip(stars.iter().copied()));
    let finished = onwards.iter().filter(|&&(_, stars)| stars > 0);
    let played_at = finished
        .map(|(level, _)| (progress::log(&level.puzzle(), saves).changed_at, level.number()));
    let last = played_at.max().map_or(0, |(_, number)| number);
    onwards.rotate_left(last);
    let with_under =
        |least| onwards.iter().find(|(_, stars)| *stars < least).map(|&(level, _)| level);
    match (with_under(1), with_under(MOST_STARS)) {
        (Some(level), _) if stars.iter().all(|&stars| stars == 0) => (level, Reason::FirstLevel),
        (Some(level), _) => (level, Reason::NextLevel),
        (None, Some(level)) => (level, Reason::StarsLeft),
        (None, None) => (onwards[0].0, Reason::AllPerfect),
    }
}
