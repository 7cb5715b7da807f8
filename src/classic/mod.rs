//! Real-time Snake. The caller keeps the time and calls [`Game::tick`].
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
