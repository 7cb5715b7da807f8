//! Text that is stored in few characters, since a browser gives a site only about five million.

use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};
use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};
use serde::{Deserialize, Serialize};

/// Higher levels take several times as long on a large maze, and gain little.
const LEVEL: u8 = 4;
/// No record holds this much text, so anything larger is damage.
const MAX_BYTES: usize = 16 << 20;

/// UTF-8 text as raw DEFLATE, written in Base64.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Compressed(String);

impl Compressed {
    pub fn new(text: &str) -> Self {
        Self(STANDARD_NO_PAD.encode(compress_to_vec(text.as_bytes(), LEVEL)))
    }

    /// Returns the text, or `None` if what was stored is damaged.
    pub fn text(&self) -> Option<String> {
        let bytes = STANDARD_NO_PAD.decode(&self.0).ok()?;
        String::from_utf8(decompress_to_vec_with_limit(&bytes, MAX_BYTES).ok()?).ok()
    }

    /// Returns how many characters of storage the text takes.
    pub fn stored_length(&self) -> usize {
        self.0.len()
    }
}
