//! This module finds what a known route is worth to a game that has strayed from it.

use super::Best;
use crate::{
    grid::{Direction, Position},
    labyrinth::{Game, Route},
};

/// Only this many joins are tried, because a long route can pass one cell very often and each try
/// replays the rest of the route.
const MOST_TRIES: usize = 8;

/// Returns the best way out for `game` that keeps to `known`, a route from the puzzle's start. The
/// snake either joins that route at a cell that the head is on or beside, or walks back to where
/// the two parted.
pub fn rejoin(game: &Game, known: &[Direction]) -> Option<Best> {
    rejoin_from(game, game.puzzle().map.start(), game.route(), known)
}

/// Does what [`rejoin`] does for a route from `fork`, where the game stood before its last moves,
/// `made`.
pub fn rejoin_from(
    game: &Game,
    fork: Position,
    made: &[Direction],
    known: &[Direction],
) -> Option<Best> {
    let size = game.grid().size();
    let head = game.body().head();
    let shared = made.iter().zip(known).take_while(|(one, other)| one == other).count();
    let walk_back = made[shared..].iter().rev().map(|direction| direction.opposite());
    let by_walking_back: Route = walk_back.chain(known[shared..].iter().copied()).collect();

    let cells = known.iter().scan(fork, |at, &direction| {
        *at = size.step(*at, direction)?;
        Some(*at)
    });
    let mut joins: Vec<(usize, Option<Direction>)> = (1..)
        .zip(cells)
        .filter_map(|(steps, at)| match head.line_to(at) {
            Some((direction, 1)) => Some((steps, Some(direction))),
            _ => (at == head).then_some((steps, None)),
        })
        .collect();
    joins.sort_unstable_by_key(|&(steps, _)| (steps.abs_diff(made.len()), steps));
    let by_joining = |&(steps, first): &(usize, Option<Direction>)| {
        first.into_iter().chain(known[steps..].iter().copied()).collect()
    };
    let routes = joins.iter().take(MOST_TRIES).map(by_joining).chain([by_walking_back]);
    routes.filter_map(|moves| Best::replayed(game, moves)).max_by_key(|best| best.score)
}
