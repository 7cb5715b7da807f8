//! Routes in few bytes, for links and for the saves.

use std::ops::Deref;

use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};
use serde::{Deserialize, Serialize};

use crate::{grid::Direction, labyrinth::Route};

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
}
