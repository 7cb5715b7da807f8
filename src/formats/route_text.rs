//! Routes as letters, such as `EESO`.

use std::{fmt, fmt::Write, str::FromStr};

use super::text::describe_symbol;
use crate::{
    grid::Direction,
    labyrinth::{MAX_MOVES, Route},
};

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
        Ok(Self::from_iter(moves))
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|direction| f.write_char(direction.letter()))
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
    pub(crate) fn is_separator(symbol: char) -> bool {
        symbol == ',' || symbol.is_whitespace()
    }
}
