//! The product without a screen.
//!
//! Each [`Screen`] is plain state. It is handed an action and a [`Context`], saves what has to be
//! saved, and returns events. It knows no browser and no wording: `web` draws it and supplies both.

pub mod address;
pub mod best_route;
pub mod challenge;
pub mod classic;
mod credit;
pub mod cues;
pub mod daily;
pub mod drawing;
pub mod editor;
pub mod game_review;
pub mod help;
pub mod home;
pub mod inbox;
pub mod input;
pub mod jobs;
pub mod loading;
pub mod map_list;
mod mazes;
pub mod opened_puzzle;
pub mod own_maps;
pub mod pack;
pub mod pack_editor;
pub mod play;
pub mod progress;
pub mod ratings;
pub mod route_search;
pub mod storage;
pub mod viewport;

use std::{
    cell::{OnceCell, RefCell},
    collections::HashMap,
};

use self::{cues::Cue, drawing::Clip, editor::OpenMap};
use crate::{labyrinth::Route, puzzles::calendar::Day, saves::Saves};

/// All that a screen knows of the world outside.
pub struct Context<'a> {
    pub saves: &'a Saves,
    pub memory: &'a TabMemory,
    pub today: Day,
    /// Since 1970. It dates changes, and says which of two came later.
    pub epoch_ms: u64,
    /// On a clock that never goes back.
    pub now_ms: f64,
    /// The player has asked for less motion, so no replay starts by itself.
    pub prefers_stillness: bool,
    /// On iOS such an app has storage of its own, apart from Safari's.
    pub is_home_screen_app: bool,
    pub new_seed: &'a dyn Fn() -> u64,
}

/// What outlives a screen, but not its tab.
#[derive(Default)]
pub struct TabMemory {
    /// The maps that were open last, so that leaving one does not cost its undo.
    open_maps: RefCell<Vec<OpenMap>>,
    /// The cells that were last copied or cut in the editor.
    clipboard: RefCell<Option<Clip>>,
    /// The moves that one screen hands to the game that it leads to.
    handover: RefCell<Option<Handover>>,
    /// What the careful players score on each puzzle that they have tried, by its id.
    modelled_scores: RefCell<HashMap<String, Option<i32>>>,
    /// Tells this tab's edits from another's.
    writer: OnceCell<u32>,
}

enum Handover {
    /// These moves stood under a map in the editor.
    Pasted(Route),
    /// The player goes on from these moves of a shared route.
    GoOnFrom(Route),
}

pub trait Screen: Clone {
    type Action: Clone;
    type Event;

    fn apply(&mut self, action: Self::Action, context: &Context) -> Vec<Self::Event>;

    /// Another tab may have saved something, or the date changed.
    fn refresh(&mut self, _context: &Context) -> Vec<Self::Event> {
        Vec::new()
    }

    /// Whether a question from the browser would spoil a game against the clock.
    fn is_urgent(&self) -> bool {
        false
    }

    fn cue(_event: &Self::Event) -> Option<Cue> {
        None
    }
}
