use std::ops::Deref;

use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};
use serde::{Deserialize, Serialize};

use super::Route;
use crate::grid::Direction;

/// A route as it is stored: packed as in a link and written in Base64, three moves to a character.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct CompactRoute(pub Route);

impl From<&[Direction]> for CompactRoute {
    fn from(moves: &[Direction]) -> Self {
        Self(moves.iter().copied().collect())
    }
}

impl Deref for CompactRoute {
    type Target = [Direction];

    fn deref(&self) -> &[Direction] {
        &self.0
    }
}

impl TryFrom<String> for CompactRoute {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let bytes = STANDARD_NO_PAD.decode(text).map_err(|_| "a route is not Base64")?;
        Route::from_bytes(&bytes).map(Self).ok_or("a route has the wrong length")
    }
}

impl From<CompactRoute> for String {
    fn from(route: CompactRoute) -> Self {
        STANDARD_NO_PAD.encode(route.0.to_bytes())
    }
}
