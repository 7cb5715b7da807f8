//! Writes bytes as letters and digits, in blocks of 8 bytes to 11 digits. Blocks keep the time
//! linear, and let the head of a cut-off text be read.

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// A block of `n` bytes takes `WIDTHS[n]` digits.
const WIDTHS: [usize; 9] = [0, 2, 3, 5, 6, 7, 9, 10, 11];

pub const BLOCK_DIGITS: usize = WIDTHS[8];

pub fn encoded_len(bytes: usize) -> usize {
    bytes / 8 * BLOCK_DIGITS + WIDTHS[bytes % 8]
}

pub fn encode(bytes: &[u8]) -> String {
    let mut text = String::new();
    for block in bytes.chunks(8) {
        let value = block.iter().fold(0, |value, &byte| value << 8 | u64::from(byte));
        let digit = |place| char::from(DIGITS[(value / 62u64.pow(place) % 62) as usize]);
        text.extend((0..WIDTHS[block.len()] as u32).rev().map(digit));
    }
    text
}

pub fn decode(text: &[u8]) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    for block in text.chunks(BLOCK_DIGITS) {
        let length = WIDTHS.iter().position(|&width| width == block.len())?;
        let value = block.iter().try_fold(0u64, |value, digit| {
            value.checked_mul(62)?.checked_add(DIGITS.iter().position(|d| d == digit)? as u64)
        })?;
        let value = value.to_be_bytes();
        let (unused, used) = value.split_at(8 - length);
        if unused.iter().any(|&byte| byte != 0) {
            return None;
        }
        bytes.extend(used);
    }
    Some(bytes)
}
