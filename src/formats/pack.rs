//! A pack is a list of named maps. Printing a pack and reading it back loses nothing.

use std::fmt;

use super::text::{MAX_BYTES, Visibility, visibility, without_controls};
use crate::labyrinth::{Puzzle, TrapRule};

pub const MAX_PACK_MAPS: usize = 200;
/// A map's name or a pack's title has at most this many characters.
pub const MAX_NAME: usize = 60;
pub const MAX_TIP: usize = 120;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pack {
    title: String,
    maps: Vec<PackedMap>,
}

/// One map of a pack. A missing name or tip is an empty string.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PackedMap {
    pub name: String,
    pub tip: String,
    pub puzzle: Puzzle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PackError {
    #[error("a pack needs at least one map")]
    Empty,
    #[error("a pack has a limit of 200 maps, and of 1 MB as text")]
    TooLarge,
}

impl Pack {
    pub fn new(title: &str, maps: Vec<PackedMap>) -> Result<Self, PackError> {
        let pack = Self { title: tidy_name(title), maps };
        match pack.maps.len() {
            0 => Err(PackError::Empty),
            count if count > MAX_PACK_MAPS || pack.to_string().len() > MAX_BYTES => {
                Err(PackError::TooLarge)
            }
            _ => Ok(pack),
        }
    }

    pub fn of_one(map: PackedMap) -> Self {
        Self { title: String::new(), maps: vec![map] }
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    pub fn maps(&self) -> &[PackedMap] {
        &self.maps
    }

    /// Whether the pack has one map and no title. A player sees that as just a map with a name.
    pub fn is_one_map(&self) -> bool {
        self.maps.len() == 1 && self.title.is_empty()
    }
}

impl PackedMap {
    pub fn new(name: &str, tip: &str, puzzle: Puzzle) -> Self {
        Self { name: tidy_name(name), tip: tidy_tip(tip), puzzle }
    }

    /// Returns the lines that give the map's name and tip.
    pub fn caption(&self) -> String {
        let labels = [("Name", &self.name), ("Tip", &self.tip)].into_iter();
        labels
            .filter(|(_, text)| !text.is_empty())
            .map(|(label, text)| format!("{label}: {text}\n"))
            .collect()
    }
}

impl fmt::Display for Pack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.title.is_empty() {
            write!(f, "Pack: {}\n\n", self.title)?;
        }
        for (index, map) in self.maps.iter().enumerate() {
            let caption = map.caption();
            let Puzzle { map, trap_rule } = &map.puzzle;
            write!(f, "{}{caption}", if index > 0 { "\n" } else { "" })?;
            // A lone map with no caption and the default rule stays bare, as other programs expect.
            if !(self.is_one_map() && caption.is_empty() && *trap_rule == TrapRule::default()) {
                writeln!(f, "Traps: {}", trap_rule.name())?;
            }
            write!(f, "{map}")?;
        }
        Ok(())
    }
}

pub fn tidy_name(name: &str) -> String {
    tidy(name, MAX_NAME)
}

pub(super) fn tidy_tip(tip: &str) -> String {
    tidy(tip, MAX_TIP)
}

/// Makes `text` one trimmed line of at most `most` characters, or empty if nothing is visible.
fn tidy(text: &str, most: usize) -> String {
    let line: String = without_controls(text).trim_start().chars().take(most).collect();
    let is_seen = line.chars().any(|symbol| visibility(symbol) == Visibility::Visible);
    if is_seen { line.trim_end().to_owned() } else { String::new() }
}
