//! The page: Yew components that draw the state of `app` and send it actions, over thin adapters
//! for the browser.
//!
//! `root` picks a screen by the address: `home` (with `settings`), `levels`, `calendar`, `game`,
//! `classic`, `editor`, `pack` or `pack_editor`. `screen` runs a screen's state, `solver` runs its
//! tasks in workers, and `inbox` takes in pasted and dropped maps. The screens are drawn with
//! `board`, `widgets` and `map_list`, and worded by `i18n` and `words`. `platform` holds the
//! adapters.

// This module comes first, so that the others can use its `t!` macro.
#[macro_use]
mod i18n;

mod board;
mod calendar;
mod classic;
mod editor;
mod game;
mod home;
mod inbox;
mod levels;
mod map_list;
mod pack;
mod pack_editor;
mod platform;
mod root;
mod screen;
mod settings;
mod solver;
mod widgets;
mod words;

pub fn start() {
    let root = platform::document().get_element_by_id("app").expect("index.html has an #app");
    yew::set_custom_panic_hook(Box::new(|panic| platform::report_crash(&panic.to_string())));
    platform::guard_presses();
    platform::sound::start_on_any_tap();
    platform::guard_unsaved();
    platform::watch_history();
    yew::Renderer::<root::Root>::with_root(root).render();
}
