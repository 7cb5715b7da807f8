//! What the editor can be asked to do, and what it says has happened.

use super::{shelf, tools};
use crate::{
    app::{address::EditorPage, jobs::task},
    grid::Cell,
    labyrinth::TrapRule,
};

#[derive(Clone, Debug)]
pub enum Action {
    /// The address has changed, as by Back.
    Show(EditorPage),
    Open(String),
    Type {
        text: String,
        /// All of the text was selected.
        replaces_all: bool,
    },
    OpenFile(String),
    /// One map of a text that holds several, by its index.
    OpenEntry(usize),
    /// Makes a pack of all of them.
    KeepEntries,
    OpenEmptyRoom,
    OpenStandardMap,
    Duplicate,
    /// Takes the open map out of the bin.
    Restore,
    SetTrapRule(TrapRule),
    Draw(tools::Action),
    ReplaceSymbol(char, Cell),
    /// Draws the route of one of the plans that reach par, or none.
    ShowPlan(Option<usize>),
    SetColumns(u16),
    SetRows(u16),
    Undo,
    Redo,
    Play,
    /// Plays the moves that stand under the map.
    ReplayMoves,
    ShowShare(bool),
    ShowShelf(bool),
    Shelf(shelf::Action),
    Search(task::Action),
    Analyze(task::Action),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The address has to follow. After a new step, Back leads to the map that was open.
    At {
        href: String,
        is_new_step: bool,
    },
    /// A new text has started another map, and the one that was open is as it was.
    StartedAnother,
    TooManyLines,
    /// Shrinking the map moved its start or its exit, or cut off coins, traps and drills.
    Shrunk {
        moved_doors: Vec<Cell>,
        lost_items: usize,
    },
    GoTo(String),
}
