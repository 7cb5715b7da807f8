//! The one maze that the opening screen leads with.

use std::rc::Rc;

use crate::{
    app::{
        Context,
        address::{Address, Source},
        play::Stage,
        progress,
    },
    labyrinth::{
        Game, History, MOST_STARS, Puzzle, TrapRule,
        levels::{self, Level},
    },
    saves::{CURRENT, LastPlayed},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Lead {
    pub source: Source,
    /// As the player will find it.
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
    pub(super) fn find(context: &Context) -> Self {
        let last = context.saves.load::<LastPlayed>(CURRENT);
        let last = last
            .and_then(|last| Some((Address::source_of(&last.address, context.today)?, last.map)));
        let in_progress = |(source, map): &(Source, Option<String>)| {
            let game = saved_game(source, map.as_deref(), context)?;
            Some(Self { source: source.clone(), game, reason: Reason::InProgress })
        };
        last.as_ref().and_then(in_progress).unwrap_or_else(|| {
            let after = match last {
                Some((Source::Level(level), _)) => level.number(),
                _ => 0,
            };
            Self::level_after(after, context)
        })
    }

    /// Levels that were skipped come round again after the last.
    fn level_after(number: usize, context: &Context) -> Self {
        let onwards = levels::all().skip(number).chain(levels::all().take(number));
        let stars: Vec<(&'static Level, u8)> =
            onwards.map(|level| (level, progress::level_stars(level, context.saves))).collect();
        let with_under = |least| stars.iter().find(|(_, stars)| *stars < least).map(|it| it.0);
        let (level, reason) = match (with_under(1), with_under(MOST_STARS)) {
            (Some(level), _) if stars.iter().all(|it| it.1 == 0) => (level, Reason::FirstLevel),
            (Some(level), _) => (level, Reason::NextLevel),
            (None, Some(level)) => (level, Reason::StarsLeft),
            (None, None) => (stars[0].0, Reason::AllPerfect),
        };
        let source = Source::Level(level);
        match saved_game(&source, None, context) {
            Some(game) => Self { source, game, reason: Reason::InProgress },
            None => Self { source, game: Rc::new(Game::new(&level.puzzle())), reason },
        }
    }
}

/// Only one that is begun and not finished.
fn saved_game(source: &Source, map: Option<&str>, context: &Context) -> Option<Rc<Game>> {
    let (puzzle, id) = match Stage::new(source, None) {
        Some(stage) => (stage.puzzle.clone(), stage.save_id()),
        None => {
            let puzzle = Puzzle::new(map?.parse().ok()?, TrapRule::default());
            (puzzle.clone(), puzzle.id())
        }
    };
    let history = context.saves.load::<History>(&id)?;
    let game = Game::new(&puzzle).continued(history.moves()).ok()?;
    (game.steps() > 0 && !game.escaped()).then(|| Rc::new(game))
}
