//! Turns pointer events into taps, swipes, drags and pinches.

use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::{Target, use_event};
use crate::grid::Direction;

/// A pointer that moves less than this many pixels is tapping.
const TAP_SLOP: f64 = 10.0;
const SWIPE_LENGTH: f64 = 22.0;

/// CSS pixels from the top left of the window.
pub type Point = (f64, f64);

/// What dragging with one pointer means. Two pointers always pan and pinch.
#[derive(Clone, Copy, PartialEq)]
pub enum Drag {
    /// One swipe for each touch. A mouse pans instead.
    Swipe,
    /// A swipe for each change of direction, without lifting the finger.
    Steer,
    Draw,
    Pan,
}

#[derive(Clone, Copy)]
pub enum Gesture {
    Tap(Point),
    Swipe(Direction),
    /// `is_new` for the first part of a line.
    Draw {
        from: Point,
        to: Point,
        is_new: bool,
    },
    /// Moved by this many pixels, and spread by this factor.
    Pan {
        by: Point,
        zoom: f64,
    },
}

#[derive(Default)]
struct Tracker {
    pointers: Vec<(i32, Point)>,
    anchor: Point,
    has_moved: bool,
    swiped: Option<Direction>,
    /// A second pointer has joined since the first went down.
    was_pinch: bool,
}

impl Tracker {
    fn down(&mut self, id: i32, at: Point, is_primary: bool) {
        if is_primary {
            *self = Self { anchor: at, ..Self::default() };
        }
        self.pointers.push((id, at));
        self.was_pinch |= self.pointers.len() > 1;
    }

    fn moved(&mut self, id: i32, to: Point, drag: Drag) -> Option<Gesture> {
        let index = self.pointers.iter().position(|&(known, _)| known == id)?;
        let from = std::mem::replace(&mut self.pointers[index].1, to);
        let by = (to.0 - from.0, to.1 - from.1);
        if let [first, second] = self.pointers[..] {
            let (_, other) = if index == 0 { second } else { first };
            let zoom = distance(to, other).max(1.0) / distance(from, other).max(1.0);
            return Some(Gesture::Pan { by: (by.0 / 2.0, by.1 / 2.0), zoom });
        }
        let is_new = !self.has_moved;
        self.has_moved |= distance(to, self.anchor) > TAP_SLOP;
        match drag {
            _ if self.was_pinch => None,
            Drag::Pan => self.has_moved.then_some(Gesture::Pan { by, zoom: 1.0 }),
            Drag::Draw => self.has_moved.then_some(Gesture::Draw {
                from: if is_new { self.anchor } else { from },
                to,
                is_new,
            }),
            Drag::Swipe if self.swiped.is_some() => None,
            Drag::Swipe | Drag::Steer => self.swipe(to),
        }
    }

    fn swipe(&mut self, to: Point) -> Option<Gesture> {
        let (dx, dy) = (to.0 - self.anchor.0, to.1 - self.anchor.1);
        let direction = match (dx.abs() > dy.abs(), dx > 0.0, dy > 0.0) {
            _ if dx.abs().max(dy.abs()) < SWIPE_LENGTH => return None,
            (true, true, _) => Direction::East,
            (true, false, _) => Direction::West,
            (false, _, true) => Direction::South,
            (false, _, false) => Direction::North,
        };
        self.anchor = to;
        (self.swiped.replace(direction) != Some(direction)).then_some(Gesture::Swipe(direction))
    }

    fn up(&mut self, id: i32) -> Option<Gesture> {
        let index = self.pointers.iter().position(|&(known, _)| known == id)?;
        self.pointers.remove(index);
        (!self.has_moved && !self.was_pinch).then_some(Gesture::Tap(self.anchor))
    }

    fn handle(&mut self, event: &PointerEvent, drag: Drag) -> Option<Gesture> {
        let (id, at) = (event.pointer_id(), (event.client_x().into(), event.client_y().into()));
        match event.type_().as_str() {
            "pointerdown" if event.button() == 0 => {
                // A drag goes on when it leaves the element.
                event.target()?.dyn_ref::<Element>()?.set_pointer_capture(id).ok();
                self.down(id, at, event.is_primary());
                None
            }
            "pointermove" if drag == Drag::Swipe && event.pointer_type() == "mouse" => {
                self.moved(id, at, Drag::Pan)
            }
            "pointermove" => self.moved(id, at, drag),
            "pointerup" => self.up(id),
            "pointercancel" => self.up(id).and(None),
            _ => None,
        }
    }
}

fn distance(a: Point, b: Point) -> f64 {
    ((a.0 - b.0).powi(2) + (a.1 - b.1).powi(2)).sqrt()
}

#[hook]
pub fn use_gestures(node: NodeRef, drag: Drag, on_gesture: Callback<Gesture>) {
    let tracker = use_mut_ref(Tracker::default);
    let watched = tracker.clone();
    let handler = move |event: &Event| {
        let gesture = tracker.borrow_mut().handle(event.unchecked_ref(), drag);
        gesture.into_iter().for_each(|gesture| on_gesture.emit(gesture));
    };
    let target = Target::Node(node);
    use_event(target.clone(), "pointerdown", handler.clone());
    use_event(target.clone(), "pointermove", handler.clone());
    use_event(target.clone(), "pointerup", handler.clone());
    use_event(target.clone(), "pointercancel", handler);
    // Otherwise the browser takes a swipe for a fling, and the next tap only stops that.
    use_event(target, "touchmove", move |event| {
        if drag != Drag::Pan && watched.borrow().has_moved && event.cancelable() {
            event.prevent_default();
        }
    });
}
