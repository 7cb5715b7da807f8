//! The id under which the saves file all that they know of a puzzle.

use super::checksum::crc32;
use crate::labyrinth::Puzzle;

impl Puzzle {
    /// Returns a short name for the puzzle. It must never change: saved games are filed under it.
    #[doc(hidden)]
    pub fn id(&self) -> String {
        let grid = self.map.grid();
        let codes: Vec<u8> = grid.cells().iter().map(|&cell| cell as u8).collect();
        let size = grid.size();
        let rule = self.trap_rule.name();
        format!("{}x{}-{:08x}-{rule}", size.width, size.height, crc32(&codes))
    }
}
