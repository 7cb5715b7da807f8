//! Makes Back close an open dialog or review before it leaves the screen.
//!
//! Opening such a layer adds an entry to the history, at the same address. Going back from that
//! entry closes the top layer. A layer that is closed in another way leaves the entry in place,
//! because removing it takes time and would race with the player's next action. Going back from it
//! then goes back once more.

use std::cell::RefCell;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsValue;
use web_sys::History;
use yew::prelude::*;

use super::{navigation, window};

/// These are the states of the added entry and of the one before it.
const ADDED: &str = "layer";
const BELOW: &str = "below layer";

#[derive(Default)]
struct Layers {
    /// Each open layer has a callback that closes it. The top one is last.
    open: Vec<Callback<()>>,
    was_on_added_entry: bool,
    /// This address is to replace the entry below, as soon as the history has gone back to it.
    replacement: Option<String>,
}

thread_local! {
    static LAYERS: RefCell<Layers> = RefCell::default();
}

/// Calls `on_close` when the player goes back, for as long as the component is drawn.
#[hook]
pub fn use_close_on_back(on_close: Callback<()>) {
    use_effect_with((), move |()| {
        LAYERS.with_borrow_mut(|layers| layers.open.push(on_close.clone()));
        add_entry();
        move || LAYERS.with_borrow_mut(|layers| layers.open.retain(|open| *open != on_close))
    });
}

pub fn watch_history() {
    LAYERS.with_borrow_mut(|layers| layers.was_on_added_entry = is_on(ADDED));
    EventListener::new(&window(), "popstate", |_| on_arrival()).forget();
}

/// Goes to an address, which takes the place of this screen in the history.
pub(super) fn replace_screen(href: &str) {
    if is_on(ADDED) {
        LAYERS.with_borrow_mut(|layers| layers.replacement = Some(href.to_owned()));
        navigation::go_back();
    } else {
        window().location().replace(href).ok();
    }
}

fn on_arrival() {
    let (has_gone_back, replacement, open) = LAYERS.with_borrow_mut(|layers| {
        let has_gone_back = layers.was_on_added_entry && is_on(BELOW);
        layers.was_on_added_entry = is_on(ADDED);
        (has_gone_back, layers.replacement.take(), layers.open.clone())
    });
    match (replacement, open.split_last()) {
        // Replacing fires `popstate` at once, and this listener cannot be entered twice.
        (Some(href), _) => drop(Timeout::new(0, move || replace_screen(&href)).forget()),
        _ if !has_gone_back => {}
        (None, None) => navigation::go_back(),
        (None, Some((top, others))) => {
            if !others.is_empty() {
                add_entry();
            }
            top.emit(());
        }
    }
}

fn add_entry() {
    if let Some(history) = history().filter(|_| !is_on(ADDED)) {
        history.replace_state(&BELOW.into(), "").ok();
        history.push_state(&ADDED.into(), "").ok();
    }
    LAYERS.with_borrow_mut(|layers| layers.was_on_added_entry = true);
}

fn is_on(entry: &str) -> bool {
    history().and_then(|history| history.state().ok()) == Some(JsValue::from(entry))
}

fn history() -> Option<History> {
    window().history().ok()
}
