//! A record as text: its data, and the version of its kind that wrote it.

use serde::{
    Deserialize, Serialize,
    de::{DeserializeOwned, IgnoredAny},
};

/// One kind of thing that is kept.
pub trait Record: Clone + PartialEq + Serialize + DeserializeOwned {
    const KIND: &'static str;
    /// Raise it with any change of shape or meaning, and teach [`Self::migrate`] the old one.
    const VERSION: u32 = 1;

    /// Reads the text of another version. The store keeps that text until the record changes.
    fn migrate(_version: u32, _text: &str) -> Option<Self> {
        None
    }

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

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    data: T,
}

pub fn encode<R: Record>(record: &R) -> String {
    let versioned = Versioned { version: R::VERSION, data: record };
    serde_json::to_string(&versioned).expect("records are plain data")
}

pub fn decode<R: Record>(text: &str) -> Option<R> {
    let version = version_of(text)?;
    let record = if version == R::VERSION { data_of(text) } else { R::migrate(version, text) };
    record.filter(R::is_sound)
}

pub fn data_of<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_json::from_str::<Versioned<T>>(text).ok().map(|versioned| versioned.data)
}

fn version_of(text: &str) -> Option<u32> {
    serde_json::from_str::<Versioned<IgnoredAny>>(text).ok().map(|versioned| versioned.version)
}
