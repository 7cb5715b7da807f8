//! The rules of the turn-based game. A game is a [`Puzzle`] plus a [`Route`], and everything else
//! is derived from those two. [`Game::effect`] says what a move does, and `cpu` has the modes that
//! play without planning.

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
