//! What the player has earned, and what is left half done.

use super::{
    Context,
    address::{Address, Mode, Source},
    calendar::Day,
};
use crate::{
    labyrinth::{Difficulty, levels::Level},
    saves::{BestRoutes, CURRENT, DailyResult, Saves, Unfinished},
};

pub fn level_stars(level: &Level, saves: &Saves) -> u8 {
    saves.load::<BestRoutes>(&level.puzzle().id()).map_or(0, |best| best.stars(level.par))
}

pub fn daily_stars(day: Day, saves: &Saves) -> u8 {
    saves.load(&day.to_string()).map_or(0, |DailyResult { stars }| stars)
}

/// A maze counts on its own day and the next, so that a game may run past midnight.
pub(super) fn record_daily(day: Day, stars: u8, context: &Context) {
    if day == context.today || day == context.today.before() {
        context.saves.improve(&day.to_string(), DailyResult { stars });
    }
}

/// Days in a row. Today's maze being still to do does not break it.
pub fn streak(context: &Context) -> usize {
    let is_done = |&day: &Day| daily_stars(day, context.saves) > 0;
    let earlier = std::iter::successors(Some(context.today.before()), |day| Some(day.before()));
    usize::from(is_done(&context.today)) + earlier.take_while(is_done).count()
}

/// The endless mazes that were left half way, the latest first.
pub fn unfinished_endless(context: &Context) -> Vec<(Difficulty, u64)> {
    let endless = |source| match source {
        Source::Endless(difficulty, seed) => Some((difficulty, seed)),
        _ => None,
    };
    unfinished(context).filter_map(endless).collect()
}

pub(super) fn unfinished(context: &Context) -> impl Iterator<Item = Source> {
    let Unfinished { addresses } = context.saves.load(CURRENT).unwrap_or_default();
    addresses.into_iter().filter_map(|href| {
        match Address::parse(href.strip_prefix('#')?, context.today) {
            Address::Game(source, _) => Some(source),
            _ => None,
        }
    })
}

/// Only a generated maze is noted, because every other has a place to be found again.
pub(super) fn note_unfinished(source: &Source, is_unfinished: bool, saves: &Saves) {
    if source.recipe().is_none() {
        return;
    }
    let href = source.href(Mode::Manual);
    let Unfinished { addresses: before } = saves.load(CURRENT).unwrap_or_default();
    let others = before.iter().filter(|&other| *other != href).cloned();
    let addresses: Vec<_> = is_unfinished.then(|| href.clone()).into_iter().chain(others).collect();
    if addresses != before {
        saves.save(CURRENT, &Unfinished { addresses });
    }
}
