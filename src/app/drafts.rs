//! The editor's draft, as a game sees it.

use crate::{
    checksum::crc32,
    labyrinth::{PackedMap, Puzzle, log::Log},
    saves::{CURRENT, Draft, DraftNotes, Filed, OwnMap, Saves},
};

/// Whether the editor holds this puzzle.
pub fn holds(puzzle: &Puzzle, saves: &Saves) -> bool {
    notes(saves).is_some_and(|notes| notes.puzzle == Some(puzzle.id()))
}

/// Only if they are about the draft that is saved now.
pub fn notes(saves: &Saves) -> Option<DraftNotes> {
    let checksum = crc32(saves.load::<Draft>(CURRENT)?.map.text.as_bytes());
    saves.load::<DraftNotes>(CURRENT).filter(|notes| notes.checksum == checksum)
}

/// Puts the puzzle in the editor. Says where the work that was there has gone, if anywhere.
pub fn open(map: PackedMap, saves: &Saves) -> Option<Filed> {
    let (puzzle, id) = (&map.puzzle, map.puzzle.id());
    // The editor can show the best route, and notes that as help only in a log that exists.
    if saves.load::<Log>(&id).is_none() {
        saves.save(&id, &Log::default());
    }
    // The player's own text, with its title and notes, is worth more than a printed copy.
    if holds(puzzle, saves) {
        return None;
    }
    let filed_as = saves.load(CURRENT).and_then(|draft| saves.file_away(&draft));
    saves.save(CURRENT, &Draft { map: own(&map), is_edited: false });
    saves.delete::<DraftNotes>(CURRENT);
    filed_as
}

/// As text for the editor, which has its own control for the trap rule.
pub fn own(map: &PackedMap) -> OwnMap {
    OwnMap { text: format!("{}{}", map.caption(), map.puzzle.map), trap_rule: map.puzzle.trap_rule }
}
