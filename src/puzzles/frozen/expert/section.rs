//! A section is a cut across a maze. One for the columns and one for the rows make a floor plan.

use std::ops::Range;

use super::floor_plan::one_of;
use crate::grid::Dice;

/// `#` is a line of wall, `=` a street, and `.` the inside of a room.
pub struct Section(&'static str);

impl Section {
    pub fn pick(choices: &[&'static str], length: u16, dice: &mut Dice) -> Self {
        let fits = |choice: &&str| choice.len() == usize::from(length);
        Self(one_of(&choices.iter().copied().filter(fits).collect::<Vec<_>>(), dice))
    }

    pub fn is_wall(&self, line: u16) -> bool {
        self.symbol(line) == b'#'
    }

    pub fn is_street(&self, line: u16) -> bool {
        self.symbol(line) == b'='
    }

    /// Returns the range of lines inside each room.
    pub fn rooms(&self) -> Vec<Range<u16>> {
        let inside: Vec<_> =
            (0..self.0.len() as u16).filter(|&line| self.symbol(line) == b'.').collect();
        inside
            .chunk_by(|line, next| line + 1 == *next)
            .map(|run| run[0]..run[0] + run.len() as u16)
            .collect()
    }

    fn symbol(&self, line: u16) -> u8 {
        self.0.as_bytes()[usize::from(line)]
    }
}
