//! This module is real-time Snake. The caller keeps the time and calls [`Game::tick`].
//!
//! [`Settings`] hold the player's choices, `layouts` draws the walls, and `free_cells` tracks where
//! a mouse may appear. The [`Autopilot`] can steer in place of a player.
//!
//! ```
//! use snake_labyrinth::{Direction, classic::{Ending, Field, Game, Variant}};
//!
//! let mut game = Game::new(Field::Small, Variant::Plain, 7);
//! game.steer(Direction::North);
//! while game.ending().is_none() {
//!     game.tick();
//! }
//! assert!(matches!(game.ending(), Some(Ending::HitWall(_))));
//! ```

mod autopilot;
mod free_cells;
mod game;
mod layouts;
mod settings;

pub use autopilot::Autopilot;
pub use game::{Ending, Game};
pub use settings::{Field, Settings, Speed, Variant};
