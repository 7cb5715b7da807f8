//! This module is the whole product, apart from its display.
//!
//! Each [`Screen`] is plain state. It is handed an action and a [`Context`], saves what has to be
//! saved, and returns events. It knows no browser and no wording: `web` draws it and supplies both.
//!
//! [`address`] says which screen is open. The main screens are in [`home`], [`play`], [`classic`],
//! [`editor`], [`pack`] and [`pack_editor`]. They hand slow work to [`jobs`], and share modules
//! such as [`progress`], [`best_route`] and [`own_maps`], which read and write what is saved.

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

/// A context is all that a screen knows of the world outside.
pub struct Context<'a> {
    pub saves: &'a Saves,
    pub memory: &'a TabMemory,
    pub today: Day,
    /// This is the time since 1970. It dates changes, and says which of two came later.
    pub epoch_ms: u64,
    /// This is the time on a clock that never goes back.
    pub now_ms: f64,
    /// The player has asked for less motion, so no replay starts by itself.
    pub prefers_stillness: bool,
    /// On iOS a home screen app has storage of its own, apart from Safari's.
    pub is_home_screen_app: bool,
    pub new_seed: &'a dyn Fn() -> u64,
}

/// This memory outlives a screen, but not the browser tab.
#[derive(Default)]
pub struct TabMemory {
    /// The maps that were open last are kept, so that leaving one does not lose its undo history.
    open_maps: RefCell<Vec<OpenMap>>,
    /// These cells were last copied or cut in the editor.
    clipboard: RefCell<Option<Clip>>,
    /// One screen hands these moves to the game that it leads to.
    handover: RefCell<Option<Handover>>,
    /// The model players score this on each puzzle that they have tried. The key is the puzzle's
    /// id.
    modelled_scores: RefCell<HashMap<String, Option<i32>>>,
    /// This number tells this tab's edits from another tab's.
    writer: OnceCell<u32>,
}

enum Handover {
    /// These moves stood under a map in the editor.
    Pasted(Route),
    /// The player goes on from these moves of a shared route.
    GoOnFrom(Route, Option<Box<play::Practice>>),
}

pub trait Screen: Clone {
    type Action: Clone;
    type Event;

    fn apply(&mut self, action: Self::Action, context: &Context) -> Vec<Self::Event>;

    /// Updates the screen, since another tab may have saved something or the date may have changed.
    fn refresh(&mut self, _context: &Context) -> Vec<Self::Event> {
        Vec::new()
    }

    /// Returns whether a question from the browser would spoil a game against the clock.
    fn is_urgent(&self) -> bool {
        false
    }

    fn cue(_event: &Self::Event) -> Option<Cue> {
        None
    }
}
