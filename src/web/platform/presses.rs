//! Stops the clicks, taps and held keys that were meant for a control that has since gone.

use std::cell::RefCell;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::{Element, EventTarget, Node};
use yew::prelude::*;

use super::{closest, dom::open_dialog, now, pointers::point_of};
use crate::app::input::{
    Point,
    presses::{Aim, Area},
};

const STEERING_SURFACES: &str = ".pad, .board-frame.steers";
const CONTROLS: &str = "a, button, label, summary, dialog";

#[derive(Default)]
struct Guard {
    press: Option<Press>,
    /// The pointer now down was left over from `press`, so its click is too.
    is_left_over: bool,
    key_target: Option<EventTarget>,
}

struct Press {
    control: Element,
    at: Point,
    dialog: Option<Element>,
    aim: Aim,
}

thread_local! {
    static GUARD: RefCell<Guard> = RefCell::default();
}

/// Installs the guard, which sees each event before any component does, for the life of the page.
pub fn guard_presses() {
    let listen = |name: &'static str, stops: fn(&mut Guard, &Event) -> bool| {
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        let handler = move |event: &Event| {
            if GUARD.with_borrow_mut(|guard| stops(guard, event)) {
                event.stop_propagation();
                event.prevent_default();
            }
        };
        EventListener::new_with_options(&super::window(), name, options, handler).forget();
    };
    listen("pointerdown", Guard::stops_pointer);
    listen("click", Guard::stops_click);
    listen("keydown", Guard::stops_key);
}

/// Starts the guard's wait again, as a walk can reach the exit well after the tap that began it.
pub fn steering_has_ended() {
    GUARD.with_borrow_mut(|guard| {
        if let Some(press) = &mut guard.press {
            press.aim.linger(now());
        }
    });
}

impl Guard {
    fn stops_pointer(&mut self, event: &Event) -> bool {
        let pointer: &PointerEvent = event.unchecked_ref();
        // The time is when the finger came down, since the first tap's work may have kept this
        // event waiting.
        let at = point_of(pointer);
        let time = event.time_stamp();
        let mut claimant = self.press.as_mut().filter(|press| press.has_gone(event));
        let is_claimed = claimant.as_mut().is_some_and(|press| press.aim.claims(at, time));
        // A mouse says by itself whether its click is a double one.
        let is_mouse_on_button = pointer.pointer_type() == "mouse"
            && claimant.is_some_and(|press| !press.aim.is_steering())
            && closest(event, STEERING_SURFACES).is_none();
        self.is_left_over = is_claimed;
        if is_claimed && is_mouse_on_button {
            self.press = None;
        } else if !is_claimed {
            self.press = Press::of(event, at);
        }
        is_claimed && !is_mouse_on_button
    }

    fn stops_click(&mut self, event: &Event) -> bool {
        let clicks = event.unchecked_ref::<MouseEvent>().detail();
        match &self.press {
            // A click with no count comes from the keyboard, a screen reader or a script.
            _ if clicks == 0 => false,
            Some(press) => self.is_left_over || press.has_gone(event),
            None => self.is_left_over && clicks > 1,
        }
    }

    fn stops_key(&mut self, event: &Event) -> bool {
        self.press = None;
        self.is_left_over = false;
        let key = event.dyn_ref::<KeyboardEvent>();
        if !key.is_some_and(KeyboardEvent::repeat) {
            self.key_target = event.target();
            return false;
        }
        // A new screen or dialog takes the focus. Tab moves it on purpose, and arrows only steer.
        key.is_some_and(|key| matches!(key.key().as_str(), "Enter" | " "))
            && event.target() != self.key_target
    }
}

impl Press {
    fn of(event: &Event, at: Point) -> Option<Self> {
        let surface = closest(event, STEERING_SURFACES);
        let aim = match &surface {
            Some(surface) => Aim::steering(area_of(surface), event.time_stamp()),
            None => Aim::at_button(at, event.time_stamp()),
        };
        let control = surface.or_else(|| closest(event, CONTROLS))?;
        Some(Self { control, at, dialog: open_dialog(), aim })
    }

    /// Returns whether `event` misses the control because the control was removed, moved or covered
    /// by a dialog.
    fn has_gone(&self, event: &Event) -> bool {
        let target = event.target().and_then(|target| target.dyn_into::<Node>().ok());
        !self.control.contains(target.as_ref())
            && (!area_of(&self.control).contains(self.at) || open_dialog() != self.dialog)
    }
}

fn area_of(element: &Element) -> Area {
    // The browser gives a finger that lands just outside a control to that control.
    const REACH: f64 = 16.0;
    let bounds = element.get_bounding_client_rect();
    Area {
        top_left: (bounds.left() - REACH, bounds.top() - REACH),
        bottom_right: (bounds.right() + REACH, bounds.bottom() + REACH),
    }
}
