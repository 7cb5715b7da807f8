//! What the editor can be asked to do, and what it says has happened.

use super::shelf;
use crate::{
    app::{address::Mode, jobs::task, viewport::Intent},
    grid::Cell,
    labyrinth::TrapRule,
    saves::Filed,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Panel {
    Share,
    Shelf,
}

#[derive(Clone, Debug)]
pub enum Action {
    Type(String),
    OpenFile(String),
    OpenKept(String),
    /// One map of a text that holds several, by its index.
    OpenEntry(usize),
    /// Puts all of them on the shelf.
    KeepEntries,
    OpenEmptyRoom,
    OpenStandardMap,
    /// Gives up a text that is too long to show.
    Clear,
    SetTrapRule(TrapRule),
    ChooseBrush(Cell),
    ChooseMode(Mode),
    Draw(Intent),
    /// For a map that was printed with a space after each symbol.
    CloseUp,
    ShowRoute(bool),
    SetColumns(u16),
    SetRows(u16),
    Undo,
    Redo,
    Play,
    Open(Panel),
    ClosePanel,
    Shelf(shelf::Action),
    Search(task::Action),
    ScoreHabits(task::Action),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// Work that was about to be written over is now among the player's maps.
    DraftFiled(Filed),
    /// Another tab has taken over the draft, and what is in this one is kept among the maps.
    Displaced(Filed),
    TooManyLines,
    /// There is no room to store a map under its new name.
    NotRenamed,
    /// Shrinking the map moved its start or its exit, or cut off coins, traps and drills.
    Shrunk {
        moved_doors: Vec<Cell>,
        lost_items: usize,
    },
    GoTo(String),
}
