//! The editor's draft, as a game sees it.

use crate::{
    labyrinth::{History, PackedMap, Puzzle, text},
    saves::{CURRENT, Draft, Filed, OwnMap, Saves},
};

/// Whether the editor holds this puzzle.
pub fn holds(puzzle: &Puzzle, saves: &Saves) -> bool {
    saves.load(CURRENT).is_some_and(|Draft { map, .. }| {
        map.trap_rule == puzzle.trap_rule && text::read(&map.text).map.as_ref() == Some(&puzzle.map)
    })
}

/// Puts the puzzle in the editor. Says where the work that was there has gone, if anywhere.
pub fn open(map: PackedMap, saves: &Saves) -> Option<Filed> {
    let (puzzle, id) = (&map.puzzle, map.puzzle.id());
    // The editor can show the best route, and notes that as help only on a game that exists.
    if saves.load::<History>(&id).is_none() {
        saves.save(&id, &History::default());
    }
    // The player's own text, with its title and notes, is worth more than a printed copy.
    if holds(puzzle, saves) {
        return None;
    }
    let filed_as = saves.load(CURRENT).and_then(|draft| saves.file_away(&draft));
    saves.save(CURRENT, &Draft { map: own(&map), is_edited: false });
    filed_as
}

/// As text for the editor, which has its own control for the trap rule.
pub fn own(map: &PackedMap) -> OwnMap {
    OwnMap { text: format!("{}{}", map.caption(), map.puzzle.map), trap_rule: map.puzzle.trap_rule }
}
