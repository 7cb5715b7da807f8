//! The content of a pack's link.

use super::{
    Link, LinkError, Purpose,
    envelope::{self, Version},
    read_puzzle, write_puzzle,
};
use crate::formats::{MAX_PACK_MAPS, Pack, PackedMap, text::MAX_BYTES};

/// A map takes a few bytes more here than as text, at the very most.
const MAX_CONTENT_BYTES: usize = MAX_BYTES + 8 * MAX_PACK_MAPS;

impl Pack {
    /// Returns the part of the URL after the `#`. A lone map with no title, name or tip gets the
    /// plain link, which every release opens.
    pub fn fragment(&self) -> String {
        if let [PackedMap { name, tip, puzzle }] = self.maps()
            && self.is_one_map()
            && name.is_empty()
            && tip.is_empty()
        {
            return Link { puzzle: puzzle.clone(), purpose: Purpose::Play }.fragment();
        }
        let mut content = Vec::new();
        write_text(self.title(), &mut content);
        for PackedMap { name, tip, puzzle } in self.maps() {
            write_text(name, &mut content);
            write_text(tip, &mut content);
            write_puzzle(puzzle, &mut content);
        }
        envelope::seal(Version::Pack, &content)
    }
}

pub fn read(fragment: &str) -> Result<Pack, LinkError> {
    let content = envelope::open(fragment, MAX_CONTENT_BYTES)?;
    let mut rest = &content[..];
    let mut maps = Vec::new();
    let title = read_text(&mut rest).ok_or(LinkError::Damaged)?;
    while !rest.is_empty() && maps.len() <= MAX_PACK_MAPS {
        maps.push(read_map(&mut rest).ok_or(LinkError::Damaged)?);
    }
    let error = if maps.is_empty() { LinkError::Damaged } else { LinkError::Oversized };
    Pack::new(title, maps).map_err(|_| error)
}

fn read_map(content: &mut &[u8]) -> Option<PackedMap> {
    Some(PackedMap::new(read_text(content)?, read_text(content)?, read_puzzle(content)?))
}

pub(super) fn write_text(text: &str, content: &mut Vec<u8>) {
    content.extend((text.len() as u16).to_be_bytes());
    content.extend(text.bytes());
}

pub(super) fn read_text<'a>(content: &mut &'a [u8]) -> Option<&'a str> {
    let length = u16::from_be_bytes(*content.split_off(..2)?.first_chunk()?);
    str::from_utf8(content.split_off(..usize::from(length))?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    const ONE_MAP: [u8; 9] = [0, 0, 0, 0, 0, 1, 0, 5, 6];

    fn opened(content: &[u8]) -> Result<usize, LinkError> {
        read(&envelope::seal(Version::Pack, content)).map(|pack| pack.maps().len())
    }

    #[test]
    fn the_limits_hold() {
        let of_maps = |count| [&[0, 0], &ONE_MAP.repeat(count)[..]].concat();
        assert_eq!(opened(&of_maps(200)), Ok(200));
        assert_eq!(opened(&of_maps(201)), Err(LinkError::Oversized));
        assert_eq!(opened(&of_maps(0)), Err(LinkError::Damaged));
        assert_eq!(opened(&vec![0; 20_000_000]), Err(LinkError::Oversized));
    }

    #[test]
    fn content_that_is_cut_or_not_text_is_damaged() {
        let whole = [&[0, 1, b'A'], &ONE_MAP[..]].concat();
        assert_eq!(opened(&whole), Ok(1));
        for length in 0..whole.len() {
            assert_eq!(opened(&whole[..length]), Err(LinkError::Damaged));
        }
        assert_eq!(opened(&[&[0, 1, 0xff], &ONE_MAP[..]].concat()), Err(LinkError::Damaged));
    }
}
