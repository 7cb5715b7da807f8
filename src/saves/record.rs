//! A record as text: its data, and the version of its kind that wrote it.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::{RawValue, to_raw_value};

use super::{Saves, compressed::Compressed, key, kinds::Kind, room::Spare};

/// A record that may be compressed is left readable up to this many bytes.
const MOST_PLAIN_BYTES: usize = 2000;

/// One kind of thing that is kept.
pub trait Record: Kind + Clone + PartialEq + Serialize + DeserializeOwned {
    /// Raise the version with any change of shape or meaning, and teach `migrations` the old one.
    const VERSION: u32 = 1;
    /// What a full store gives up to make room for such a record, in order.
    const OUTRANKS: &'static [Spare] = &Spare::ALL;
    /// Whether a long record is compressed. That gains nothing on one that is compact already.
    const COMPRESSES: bool = false;

    /// Whether the record makes sense, beyond having the right shape.
    fn is_sound(&self) -> bool {
        true
    }

    /// Returns what to keep of this record and a `new` one with the same id.
    fn merge(self, _new: Self) -> Self {
        self
    }

    /// Adds a copy from elsewhere to the saves. Returns its key, and whether anything changed.
    fn add_to(self, saves: &Saves, id: &str) -> (String, bool) {
        (key::<Self>(id), saves.merge(id, self))
    }

    /// Whether the record is something that the player earned or made.
    fn would_be_missed(&self) -> bool {
        false
    }
}

/// A record as it is stored. The data stays text until the version has said what shape it has.
#[derive(Serialize, Deserialize)]
struct Versioned<'a> {
    version: u32,
    #[serde(borrow, skip_serializing_if = "Option::is_none")]
    data: Option<&'a RawValue>,
    /// The compressed text of `data`, which is then left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    compressed: Option<Compressed>,
}

pub fn encode<R: Record>(record: &R) -> String {
    let data = to_raw_value(record).expect("records are plain data");
    let versioned = if R::COMPRESSES && data.get().len() > MOST_PLAIN_BYTES {
        Versioned { version: R::VERSION, data: None, compressed: Some(Compressed::new(data.get())) }
    } else {
        Versioned { version: R::VERSION, data: Some(&data), compressed: None }
    };
    serde_json::to_string(&versioned).expect("the data is JSON already")
}

pub fn decode<R: Record>(text: &str) -> Option<R> {
    decode_version(text, R::VERSION).filter(R::is_sound)
}

pub fn decode_version<T: DeserializeOwned>(text: &str, wanted: u32) -> Option<T> {
    match serde_json::from_str(text).ok()? {
        Versioned { version, .. } if version != wanted => None,
        Versioned { data: Some(data), .. } => serde_json::from_str(data.get()).ok(),
        Versioned { compressed, .. } => serde_json::from_str(&compressed?.text()?).ok(),
    }
}
