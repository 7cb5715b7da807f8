//! What the player has earned, and what is left half done.

use super::{
    Context,
    address::{Address, Mode, Source},
};
use crate::{
    labyrinth::{Difficulty, levels::Level},
    saves::{BestRoutes, CURRENT, Saves, Unfinished},
};

pub fn level_stars(level: &Level, saves: &Saves) -> u8 {
    saves.load::<BestRoutes>(&level.puzzle().id()).map_or(0, |best| best.stars(level.par))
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
    addresses.into_iter().filter_map(|href| Address::source_of(&href, context.today))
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
