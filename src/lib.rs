//! A snake in a maze of coins, traps and drills, where the aim is the route with the highest score.
//!
//! ```
//! use snake_labyrinth::{Game, Puzzle, TrapRule};
//!
//! let puzzle = Puzzle::new("o $ _".parse()?, TrapRule::Coins);
//! let game = Game::replay(&puzzle, &"EEEE".parse()?)?;
//! assert!(game.escaped());
//! assert_eq!(game.score(), 1006);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The items documented here are the stable interface. The hidden modules serve this package's
//! own binaries and tests.

// These panic on a closed pipe.
#![deny(clippy::print_stdout, clippy::print_stderr)]

#[doc(hidden)]
pub mod app;
mod checksum;
#[doc(hidden)]
pub mod classic;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod grid;
#[doc(hidden)]
pub mod labyrinth;
#[doc(hidden)]
pub mod saves;
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod web;
#[cfg(feature = "worker")]
#[doc(hidden)]
pub mod worker;

#[doc(inline)]
pub use grid::Direction;
#[doc(inline)]
pub use labyrinth::{Game, Map, Puzzle, Route, TrapRule};
