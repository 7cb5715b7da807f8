use std::{fmt, fmt::Write, ops::Deref, str::FromStr};

use serde::{Deserialize, Serialize};

use super::text::describe_symbol;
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

/// Why a text is not a list of moves. Moves count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RouteError {
    #[error("move {number} is {}, but moves are N, S, E and O (or W)", describe_symbol(*.symbol))]
    UnknownLetter { number: usize, symbol: char },
    #[error("the route is longer than the limit of 100,000 moves")]
    TooLong,
}

impl FromStr for Route {
    type Err = RouteError;

    fn from_str(text: &str) -> Result<Self, RouteError> {
        let mut moves = Vec::new();
        for symbol in text.chars().filter(|&c| !Self::is_separator(c)) {
            if moves.len() == MAX_MOVES {
                return Err(RouteError::TooLong);
            }
            let unknown = RouteError::UnknownLetter { number: moves.len() + 1, symbol };
            moves.push(Direction::from_letter(symbol).ok_or(unknown)?);
        }
        Ok(Self(moves))
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|direction| f.write_char(direction.letter()))
    }
}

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

impl TryFrom<String> for Route {
    type Error = RouteError;

    fn try_from(text: String) -> Result<Self, RouteError> {
        text.parse()
    }
}

impl From<Route> for String {
    fn from(route: Route) -> Self {
        route.to_string()
    }
}

impl Route {
    /// Packs the moves: four bytes for their number, and then four moves to a byte.
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let pack = |four: &[Direction]| four.iter().rfold(0, |byte, &way| byte << 2 | way as u8);
        let count = (self.len() as u32).to_be_bytes();
        count.into_iter().chain(self.chunks(4).map(pack)).collect()
    }

    /// Unpacks what [`Self::to_bytes`] gave, or returns `None` if the length is wrong.
    pub(super) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (&count, packed) = bytes.split_first_chunk()?;
        let count = u32::from_be_bytes(count) as usize;
        let nth = |n: usize| Direction::ALL[usize::from(packed[n / 4] >> (n % 4 * 2) & 3)];
        (packed.len() == count.div_ceil(4)).then(|| (0..count).map(nth).collect())
    }

    pub(crate) fn is_separator(symbol: char) -> bool {
        symbol == ',' || symbol.is_whitespace()
    }

    pub(super) fn push(&mut self, direction: Direction) {
        self.0.push(direction);
    }

    pub(super) fn truncate(&mut self, steps: usize) {
        self.0.truncate(steps);
    }
}
