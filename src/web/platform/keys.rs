//! Which key presses belong to the game, and what they mean.

use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::grid::Direction;

/// The key press, unless it is a browser shortcut, is being typed into a field, or a dialog is up.
pub fn for_game(event: &Event) -> Option<&KeyboardEvent> {
    let key = event.dyn_ref::<KeyboardEvent>()?;
    let is_shortcut = key.ctrl_key() || key.meta_key() || key.alt_key();
    let in_dialog = super::document().query_selector("dialog[open]").ok().flatten().is_some();
    let is_taken = key.default_prevented() || is_within(event, "input, textarea, select");
    (!is_shortcut && !in_dialog && !is_taken).then_some(key)
}

/// Whether the event happened in an element that matches `selector`.
pub fn is_within(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| target.closest(selector).ok().flatten().is_some())
}

pub fn arrow(key: &KeyboardEvent) -> Option<Direction> {
    among(["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"], &key.key())
}

/// An arrow, or WASD by its place on the keyboard whatever the layout prints there.
pub fn steering(key: &KeyboardEvent) -> Option<Direction> {
    arrow(key).or_else(|| among(["KeyW", "KeyD", "KeyS", "KeyA"], &key.code()))
}

/// The letter or symbol typed, in lower case.
pub fn letter(key: &KeyboardEvent) -> Option<char> {
    key.key().parse::<char>().ok().map(|letter| letter.to_ascii_lowercase())
}

/// `names` are in the order of [`Direction::ALL`].
fn among(names: [&str; 4], name: &str) -> Option<Direction> {
    names.iter().position(|&known| known == name).map(|index| Direction::ALL[index])
}
