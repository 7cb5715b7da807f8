//! Turns the browser's keyboard events into `app`'s [`Key`].

use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::closest;
use crate::app::input::keys::{Focus, Key};

/// Unlike a switch that is on, a chosen option does nothing when it is pressed again.
const CHOSEN_OPTION: &str = ":is(.choice, .palette, .review) [aria-pressed=true]";

/// Returns the event's key, or `None` if something else has already answered the event.
pub fn key_of(event: &Event) -> Option<Key> {
    let key = event.dyn_ref::<KeyboardEvent>().filter(|key| !key.default_prevented())?;
    let is_within = |selector| closest(event, selector).is_some();
    let focus = if is_within("#map-text") {
        Focus::MapText
    } else if super::dom::open_dialog().is_some()
        || is_within("input:not([type=range]), textarea, select")
    {
        Focus::Elsewhere
    } else if is_within("a, summary, button:not([aria-disabled])") && !is_within(CHOSEN_OPTION) {
        Focus::Button
    } else if is_within(".board") {
        Focus::Board
    } else {
        Focus::Page
    };
    Some(Key {
        name: key.key(),
        code: key.code(),
        shift: key.shift_key(),
        command: key.ctrl_key() || key.meta_key(),
        alt: key.alt_key(),
        is_repeat: key.repeat(),
        focus,
    })
}
