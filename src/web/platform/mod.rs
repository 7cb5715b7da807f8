//! Thin adapters for the browser.
//!
//! Each module wraps one facility. `keys`, `pointers` and `presses` feed input to `app::input`,
//! `storage` backs the saves, and `worker` runs jobs. `dom` and `events` are the helpers on which
//! many of the others build.

mod animation;
pub mod clipboard;
mod clock;
mod device;
mod dom;
mod events;
mod focus;
mod keys;
pub mod language;
mod layers;
pub mod navigation;
mod pointers;
mod presses;
mod scrolling;
pub mod sharing;
pub mod sound;
mod storage;
mod worker;

pub use self::{
    animation::{Animation, finish_animations},
    clock::{epoch_ms, minutes_until_tomorrow, now, today},
    device::{
        apply_theme, cores, is_home_screen_app, is_safari, is_touch_screen, new_seed,
        prefers_reduced_motion, report_crash,
    },
    dom::{closest, context_2d, document, drop_focus, window},
    events::{Target, use_event, use_size},
    focus::use_kept_focus,
    keys::key_of,
    layers::{use_close_on_back, watch_history},
    pointers::{use_gestures, use_mouse},
    presses::{guard_presses, steering_has_ended},
    scrolling::{scroll_into_view, scroll_to_top, use_kept_place},
    storage::{ask_to_persist, guard_unsaved, is_persistent, saves},
    worker::Worker,
};
