//! The wrapping that gets a link's content through a chat app: version, length, checksum, DEFLATE.

use miniz_oxide::{
    deflate::compress_to_vec,
    inflate::{TINFLStatus, decompress_to_vec_with_limit},
};

use super::{LinkError, base62};
use crate::formats::checksum::crc32;

const MARK: u8 = b'm';
/// This is the default level. Higher ones take several times as long on a large maze, and gain
/// little.
const COMPRESSION: u8 = 6;

/// The kind of content that a link holds. A link gives its version as one digit.
#[derive(Clone, Copy, PartialEq)]
pub enum Version {
    Puzzle = 1,
    Pack = 2,
    Labelled = 3,
    /// The content is as for `Labelled`, and its moves had help.
    Helped = 4,
}

impl Version {
    pub fn of(fragment: &str) -> Self {
        match fragment.get(..2) {
            Some("m2") => Self::Pack,
            Some("m3") => Self::Labelled,
            Some("m4") => Self::Helped,
            _ => Self::Puzzle,
        }
    }
}

pub fn seal(version: Version, content: &[u8]) -> String {
    let packed = compress_to_vec(content, COMPRESSION);
    let [_, length @ ..] = (packed.len() as u32).to_be_bytes();
    let checksum = crc32(&packed).to_be_bytes();
    let sealed = [&length[..], &[length_check(length)], &checksum, &packed].concat();
    format!("{}{}{}", char::from(MARK), version as u8, base62::encode(&sealed))
}

pub fn open(fragment: &str, max_content: usize) -> Result<Vec<u8>, LinkError> {
    // DEFLATE never doubles its input, even in base 62.
    if fragment.len() > 2 * max_content {
        return Err(LinkError::Oversized);
    }
    let digits = match without_tail(fragment).as_bytes() {
        [] if !fragment.is_empty() => return Err(LinkError::Damaged),
        [] | [MARK] => return Err(LinkError::CutOff),
        [MARK, b'1'..=b'4', digits @ ..] => digits,
        [MARK, b'5'..=b'9', ..] => return Err(LinkError::NewerVersion),
        _ => return Err(LinkError::Damaged),
    };
    let (head, body) = digits.split_at_checked(base62::BLOCK_DIGITS).ok_or(LinkError::CutOff)?;
    let head = base62::decode(head).and_then(|head| <[u8; 8]>::try_from(head).ok());
    let [a, b, c, check, checksum @ ..] = head.ok_or(LinkError::Damaged)?;
    if check != length_check([a, b, c]) {
        return Err(LinkError::Damaged);
    }
    // The length says where the link ends, so even a word stuck to it does no harm.
    let length = base62::encoded_len(u32::from_be_bytes([0, a, b, c]) as usize);
    let body = body.get(..length).ok_or(LinkError::CutOff)?;
    let packed = base62::decode(body).filter(|bytes| crc32(bytes).to_be_bytes() == checksum);
    let packed = packed.ok_or(LinkError::Damaged)?;
    decompress_to_vec_with_limit(&packed, max_content).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => LinkError::Oversized,
        _ => LinkError::Damaged,
    })
}

/// Drops what sentences and chat apps add: a query, escapes such as `%20`, words, punctuation.
fn without_tail(fragment: &str) -> &str {
    let end = fragment.find(|c: char| "?&#%".contains(c) || c.is_whitespace());
    fragment[..end.unwrap_or(fragment.len())].trim_end_matches(|c: char| !c.is_ascii_alphanumeric())
}

/// Returns the byte that tells a damaged length from a link that is shorter than it says.
fn length_check(length: [u8; 3]) -> u8 {
    crc32(&length) as u8
}
