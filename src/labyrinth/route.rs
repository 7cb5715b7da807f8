//! A route is the list of a game's moves. `formats` reads and writes its text.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use crate::grid::Direction;

/// The most moves a route may have.
pub const MAX_MOVES: usize = 100_000;

/// A list of moves, written as the letters `NSEO`.
///
/// ```
/// use snake_labyrinth::Route;
///
/// let route: Route = "n, e w".parse().unwrap();
/// assert_eq!(route.to_string(), "NEO");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Route(Vec<Direction>);

impl Deref for Route {
    type Target = [Direction];

    fn deref(&self) -> &[Direction] {
        &self.0
    }
}

impl FromIterator<Direction> for Route {
    fn from_iter<I: IntoIterator<Item = Direction>>(moves: I) -> Self {
        Self(moves.into_iter().collect())
    }
}

impl Route {
    pub(crate) fn push(&mut self, direction: Direction) {
        self.0.push(direction);
    }

    pub(crate) fn truncate(&mut self, steps: usize) {
        self.0.truncate(steps);
    }
}
