//! A snake in a maze of coins, traps and drills, where the aim is the route with the highest score.
//!
//! Step a game:
//!
//! ```
//! use snake_labyrinth::{Direction, Event, Game, Puzzle, Refusal, TrapRule};
//!
//! let mut game = Game::new(&Puzzle::new("o$#\n#._".parse()?, TrapRule::Coins));
//! assert_eq!(game.step(Direction::East)?.event, Event::Coin);
//! assert_eq!(game.step(Direction::East), Err(Refusal::Wall));
//! let game = game.continued(&[Direction::South, Direction::East])?;
//! assert!(game.escaped());
//! assert_eq!(game.score(), 1007);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Read its board:
//!
//! ```
//! use snake_labyrinth::{Cell, Direction, Game, Position, Puzzle, TrapRule};
//!
//! let puzzle = Puzzle::new("o$$_".parse()?, TrapRule::Coins);
//! let game = Game::new(&puzzle).continued(&[Direction::East])?;
//! assert_eq!(game.body().head(), Position::new(1, 0));
//! assert!(game.grid().find(Cell::Coin).eq([Position::new(2, 0)]));
//! assert_eq!(puzzle.map.exit(), Position::new(3, 0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Solve a puzzle within a time, or use a [`Solver`] to work on it a little at a time:
//!
//! ```
//! use std::time::Duration;
//!
//! use snake_labyrinth::{Game, Puzzle, TrapRule, solve};
//!
//! let puzzle = Puzzle::new("o._\n.$.".parse()?, TrapRule::Coins);
//! let findings = solve(&Game::new(&puzzle), Duration::from_secs(60));
//! assert_eq!(findings.proven_score(), Some(1006));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `examples/bot.rs` is a small player that uses only these items. All the types can be sent
//! between threads.
//!
//! Reading a [`Map`] fails with [`MapErrors`], reading a [`Route`] with [`RouteError`], one move with
//! [`Refusal`], and a list of moves with [`IllegalMove`].
//!
//! The items documented here are the stable interface. The hidden modules serve this package's
//! own binaries and tests.

// These panic on a closed pipe.
#![deny(clippy::print_stdout, clippy::print_stderr)]

#[doc(hidden)]
pub mod analysis;
#[doc(hidden)]
pub mod app;
#[doc(hidden)]
pub mod classic;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod formats;
#[doc(hidden)]
pub mod grid;
#[doc(hidden)]
pub mod labyrinth;
#[doc(hidden)]
pub mod puzzles;
#[doc(hidden)]
pub mod saves;
#[doc(hidden)]
pub mod solver;
#[cfg(not(target_arch = "wasm32"))]
mod timed;
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod web;
#[cfg(feature = "worker")]
#[doc(hidden)]
pub mod worker;

#[cfg(not(target_arch = "wasm32"))]
pub use self::timed::solve;
#[doc(inline)]
pub use self::{
    formats::{RouteError, text::MapErrors},
    grid::{Body, Cell, Direction, Grid, Position, Size},
    labyrinth::{Effect, Event, Game, IllegalMove, Map, Puzzle, Refusal, Route, TrapRule},
    solver::{Best, Findings, Solver},
};

// Unit tests share the generators of the integration tests, which name the crate from outside.
#[cfg(test)]
extern crate self as snake_labyrinth;
#[cfg(test)]
#[allow(dead_code, reason = "the integration tests use the rest")]
#[path = "../tests/common/mod.rs"]
mod common;
