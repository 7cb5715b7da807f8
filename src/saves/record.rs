//! A record as text: its data, and the version of its kind that wrote it.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::{RawValue, to_raw_value};

/// One kind of thing that is kept.
pub trait Record: Clone + PartialEq + Serialize + DeserializeOwned {
    const KIND: &'static str;
    /// Raise it with any change of shape or meaning, and teach `migrations` the old one.
    const VERSION: u32 = 1;

    /// Whether it makes sense, beyond having the right shape.
    fn is_sound(&self) -> bool {
        true
    }

    /// What to keep of this and a `new` one for the same id.
    fn merge(self, _new: Self) -> Self {
        self
    }

    /// Whether it is something that the player earned or made.
    fn would_be_missed(&self) -> bool {
        false
    }
}

/// The data is left as text until the version has said what shape it has.
#[derive(Serialize, Deserialize)]
struct Versioned<'a> {
    version: u32,
    #[serde(borrow)]
    data: &'a RawValue,
}

pub fn encode<R: Record>(record: &R) -> String {
    let data = to_raw_value(record).expect("records are plain data");
    serde_json::to_string(&Versioned { version: R::VERSION, data: &data })
        .expect("it is JSON already")
}

pub fn decode<R: Record>(text: &str) -> Option<R> {
    decode_version(text, R::VERSION).filter(R::is_sound)
}

pub fn decode_version<T: DeserializeOwned>(text: &str, wanted: u32) -> Option<T> {
    let Versioned { version, data } = serde_json::from_str(text).ok()?;
    serde_json::from_str(data.get()).ok().filter(|_| version == wanted)
}
