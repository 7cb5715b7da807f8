//! This module decides when the player has to be told what help does, before any is shown.

use super::{
    Context,
    address::{Address, Source},
    progress,
};
use crate::{formats::link::Purpose, labyrinth::Puzzle, puzzles::daily::Daily};

/// A stake is what the first help on a puzzle would change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stake {
    /// The puzzle is a daily maze whose crown can still be won.
    Crown,
    /// The puzzle is a challenge that has not been finished, and the reply would carry a label.
    Challenge,
}

/// Returns what is at stake on a puzzle, however it has been opened.
pub fn at_stake(puzzle: &Puzzle, context: &Context) -> Option<Stake> {
    let log = progress::log(puzzle, context.saves);
    if log.has_seen_help {
        return None;
    }
    let daily = Daily::with_puzzle(puzzle, context);
    if daily.is_some_and(|daily| !daily.earned(context.saves).has_crown) {
        return Some(Stake::Crown);
    }
    let source = Address::source_of(log.address()?, context.today)?;
    let is_challenge =
        matches!(source, Source::Link { link, .. } if matches!(link.purpose, Purpose::Beat(_)));
    (is_challenge && log.tries().is_empty()).then_some(Stake::Challenge)
}
