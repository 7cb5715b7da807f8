//! The goal is the next thing on a route that a player could miss.

use super::course::Course;
use crate::{
    grid::{Direction, Position},
    labyrinth::{Event, Game},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Goal {
    pub at: Position,
    /// This is a coin, a trap, a drill or the exit.
    pub event: Event,
    /// The route gets there in this many moves.
    pub moves: usize,
    /// The way there bites the tail on purpose.
    pub bites: bool,
}

impl Goal {
    /// Returns the first thing that `moves` meet once they have made a choice. What lies along a
    /// corridor before that cannot be missed.
    pub fn of(game: &Game, moves: &[Direction]) -> Option<Self> {
        let course = Course::of(game, moves)?;
        let forced = forced_moves(game, moves);
        let stop = course.plan().find(|stop| stop.number > forced).or(course.plan().last())?;
        let bites =
            course.all(Event::Bite).any(|bite| bite.number < stop.number && bite.points < 0);
        Some(Self { at: stop.at, event: stop.event, moves: stop.number, bites })
    }
}

/// Counts the first moves that have no alternative but turning back.
fn forced_moves(game: &Game, moves: &[Direction]) -> usize {
    let mut game = game.without_history();
    let is_forced = |&&way: &&Direction| {
        let back = (game.steps() > 0).then(|| game.body().heading().opposite());
        let is_other_way =
            |other| other != way && Some(other) != back && game.effect(other).is_ok();
        !Direction::ALL.into_iter().any(is_other_way) && game.step(way).is_ok()
    };
    moves.iter().take_while(is_forced).count()
}
