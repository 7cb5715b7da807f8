//! This module holds the rules of the turn-based game.
//!
//! A [`Puzzle`] is a [`Map`] and a [`TrapRule`]. A [`Game`] is a puzzle plus a [`Route`], and
//! everything else is derived from those two. [`Game::effect`] says what a move does. `idea`
//! describes what a route does, `stars` grades its score, `reach` notices an exit that is cut off,
//! and `cpu` has the modes that play without planning.

pub mod cpu;
mod game;
mod idea;
mod map;
mod puzzle;
mod reach;
mod route;
mod stars;

pub use self::{
    game::{
        COIN_POINTS, DRILLS_PER_PICKUP, Effect, Event, Game, IllegalMove, Misstep, Refusal,
        START_SCORE, Tally,
    },
    idea::{Idea, Plan, plan_of},
    map::{MAX_SIDE, Map},
    puzzle::{Puzzle, TrapRule},
    route::{MAX_MOVES, Route},
    stars::{CLOSE, MOST_STARS, stars},
};
