//! A puzzle, with or without moves, or a pack, as the part of a URL after the `#`.
//!
//! ```
//! use snake_labyrinth::{Puzzle, TrapRule, formats::link::{Link, Purpose}};
//!
//! let puzzle = Puzzle::new("o$_".parse().unwrap(), TrapRule::Score);
//! let link = Link { puzzle, purpose: Purpose::Play };
//! assert_eq!(link.fragment().parse(), Ok(link));
//! ```
//!
//! This file packs a puzzle and its moves into bytes. `label` adds a name and a tip, and `pack`
//! packs several maps. `envelope` compresses and checks the bytes, and `base62` writes them as
//! letters and digits. `docs/formats.md` gives the layout.

mod base62;
mod envelope;
mod label;
mod pack;

use std::str::FromStr;

use self::envelope::Version;
pub use self::label::Label;
use super::Pack;
use crate::{
    grid::{Cell, Grid, Size},
    labyrinth::{Game, MAX_MOVES, MAX_SIDE, Map, Puzzle, Route, TrapRule},
};

/// Some chat apps and mail programs cut a URL that is longer than this.
pub const SAFE_URL_LENGTH: usize = 2000;

const MAX_CONTENT_BYTES: usize = 4 + (MAX_SIDE as usize).pow(2) + 4 + MAX_MOVES / 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub puzzle: Puzzle,
    pub purpose: Purpose,
}

/// What a link of any version holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Linked {
    Puzzle(Link, Label),
    Pack(Pack),
}

/// What the receiver is invited to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Purpose {
    Play,
    /// The receiver watches these moves.
    Watch(Route),
    /// The receiver tries to beat the score of these moves, without seeing them first.
    Beat(Route),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("This link is cut off: its end is missing. Copy all of it, or ask for it again.")]
    CutOff,
    #[error("This link is damaged: some of it has changed on the way. Ask for it again.")]
    Damaged,
    #[error(
        "This link is too large: the limits are a map of 256 by 256, 100,000 moves and a pack of 1 MB."
    )]
    Oversized,
    #[error("This link was made by a newer version of the game. Reload the page to update.")]
    NewerVersion,
}

impl Link {
    /// Returns the part of the URL after the `#`, which has only letters and digits.
    pub fn fragment(&self) -> String {
        envelope::seal(Version::Puzzle, &self.content())
    }

    fn content(&self) -> Vec<u8> {
        let (purpose, route) = match &self.purpose {
            Purpose::Play => (0, None),
            Purpose::Watch(route) => (1, Some(route)),
            Purpose::Beat(route) => (2, Some(route)),
        };
        let mut content = vec![purpose];
        write_puzzle(&self.puzzle, &mut content);
        if let Some(route) = route {
            content.extend(route.to_bytes());
        }
        content
    }

    pub fn url(&self, base: &str) -> String {
        url(base, &self.fragment())
    }

    fn unpack(content: &[u8]) -> Option<Self> {
        let (&purpose, mut rest) = content.split_first()?;
        let puzzle = read_puzzle(&mut rest)?;
        let game = || Game::replay(&puzzle, &Route::from_bytes(rest)?).ok();
        let purpose = match purpose {
            0 if rest.is_empty() => Purpose::Play,
            1 => Purpose::Watch(game()?.route().clone()),
            2 => Purpose::Beat(game().filter(Game::escaped)?.route().clone()),
            _ => return None,
        };
        Some(Self { puzzle, purpose })
    }
}

impl FromStr for Link {
    type Err = LinkError;

    /// Reads a fragment of version 1. Its moves, if any, are checked to be legal.
    fn from_str(fragment: &str) -> Result<Self, LinkError> {
        let content = envelope::open(fragment, MAX_CONTENT_BYTES)?;
        Self::unpack(&content)
            .filter(|_| Version::of(fragment) == Version::Puzzle)
            .ok_or(LinkError::Damaged)
    }
}

impl FromStr for Linked {
    type Err = LinkError;

    fn from_str(fragment: &str) -> Result<Self, LinkError> {
        match Version::of(fragment) {
            Version::Puzzle => fragment.parse().map(|link| Self::Puzzle(link, Label::default())),
            Version::Labelled | Version::Helped => label::read(fragment),
            Version::Pack => pack::read(fragment).map(Self::Pack),
        }
    }
}

/// Returns the whole address, for a page served at `base`.
pub fn url(base: &str, fragment: &str) -> String {
    format!("{}#{fragment}", base.split('#').next().unwrap_or(base))
}

fn write_puzzle(Puzzle { map, trap_rule }: &Puzzle, content: &mut Vec<u8>) {
    let Size { width, height } = map.grid().size();
    content.extend([*trap_rule as u8, (width - 1) as u8, (height - 1) as u8]);
    content.extend(map.grid().cells().iter().map(|&cell| cell as u8));
}

/// Takes a puzzle off the front of `content`.
fn read_puzzle(content: &mut &[u8]) -> Option<Puzzle> {
    let &[trap_rule, last_x, last_y] = content.split_off(..3)?.first_chunk()?;
    let size = Size::new(u16::from(last_x) + 1, u16::from(last_y) + 1);
    let mut grid = Grid::filled(size, Cell::Floor);
    for (at, &code) in size.positions().zip(content.split_off(..size.area())?) {
        grid[at] = *Cell::ALL.get(usize::from(code))?;
    }
    Some(Puzzle::new(Map::new(grid)?, *TrapRule::ALL.get(usize::from(trap_rule))?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_that_inflates_past_the_limit_is_oversized() {
        let bomb = envelope::seal(Version::Puzzle, &vec![0; 50_000_000]);
        assert!(bomb.len() < MAX_CONTENT_BYTES);
        assert_eq!(bomb.parse::<Link>(), Err(LinkError::Oversized));
    }

    /// Random text never gets past the checksum, so this mangles the content behind it.
    #[test]
    fn mangled_content_is_refused_or_is_a_legal_game() {
        let mut dice = crate::grid::Dice::new(1);
        for _ in 0..200_000 {
            let mut content = vec![1, 0, 2, 1, 5, 2, 3, 4, 1, 6, 0, 0, 0, 3, 0b10_01_01];
            for _ in 0..=dice.below(3) {
                let at = dice.below(content.len());
                let limit = [8, 256][dice.below(2)];
                content[at] = dice.below(limit) as u8;
            }
            content.truncate(content.len() - dice.below(8) / 7 * dice.below(15));
            if let Some(Link { puzzle, purpose: Purpose::Watch(route) | Purpose::Beat(route) }) =
                Link::unpack(&content)
            {
                assert!(Game::replay(&puzzle, &route).is_ok());
            }
        }
    }

    #[test]
    fn well_sealed_nonsense_is_damaged() {
        let contents: [&[u8]; 8] = [
            &[],
            &[0, 0, 1, 0, 5],                        // too few cells
            &[0, 0, 1, 0, 5, 5],                     // two starts
            &[0, 0, 1, 0, 5, 7],                     // no such cell
            &[0, 2, 1, 0, 5, 6],                     // no such trap rule
            &[1, 0, 1, 0, 5, 6, 0, 0, 0, 1, 0],      // a move off the map
            &[1, 0, 1, 0, 5, 6, 255, 255, 255, 255], // moves that are not there
            &[2, 0, 1, 0, 5, 6, 0, 0, 0, 0],         // a challenge that does not get out
        ];
        for content in contents {
            assert_eq!(
                envelope::seal(Version::Puzzle, content).parse::<Link>(),
                Err(LinkError::Damaged)
            );
        }
        assert!(
            envelope::seal(Version::Puzzle, &[2, 0, 1, 0, 5, 6, 0, 0, 0, 1, 1])
                .parse::<Link>()
                .is_ok()
        );
    }
}
