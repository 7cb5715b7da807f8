//! The editor's draft, as a game sees it.

use crate::{
    labyrinth::{Puzzle, text},
    saves::{CURRENT, Draft, Filed, OwnMap, Saves},
};

/// Whether the editor holds this puzzle.
pub fn holds(puzzle: &Puzzle, saves: &Saves) -> bool {
    saves.load(CURRENT).is_some_and(|Draft { map, .. }| {
        map.trap_rule == puzzle.trap_rule && text::read(&map.text).map.as_ref() == Some(&puzzle.map)
    })
}

/// Puts the puzzle in the editor. Says where the work that was there has gone, if anywhere.
pub fn open(puzzle: &Puzzle, saves: &Saves) -> Option<Filed> {
    // The player's own text, with its title and notes, is worth more than a printed copy.
    if holds(puzzle, saves) {
        return None;
    }
    let filed_as = saves.load(CURRENT).and_then(|draft| saves.file_away(&draft));
    let map = OwnMap { text: puzzle.map.to_string(), trap_rule: puzzle.trap_rule };
    saves.save(CURRENT, &Draft { map, is_edited: false });
    filed_as
}
