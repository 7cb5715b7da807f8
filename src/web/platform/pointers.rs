//! Hooks that turn pointer events into gestures and mouse positions.

use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::{Target, closest, use_event};
use crate::app::input::{
    Point,
    gestures::{Drag, Gesture, Pointer, Tracker},
};

pub(super) fn point_of(event: &MouseEvent) -> Point {
    (event.client_x().into(), event.client_y().into())
}

type DragFrom = Callback<(Point, Pointer), Option<Drag>>;

/// Reports the gestures that begin in `node`, except on its buttons. `drag_from` says what a drag
/// from a point means.
#[hook]
pub fn use_gestures(node: NodeRef, drag_from: DragFrom, on_gesture: Callback<Gesture>) {
    let tracker = use_mut_ref(Tracker::default);
    let watched = tracker.clone();
    let handler = move |event: &Event| {
        let gesture = track(&mut tracker.borrow_mut(), event.unchecked_ref(), &drag_from);
        if let Some(gesture) = gesture {
            on_gesture.emit(gesture);
        }
    };
    let target = Target::Node(node);
    use_event(target.clone(), "pointerdown", handler.clone());
    use_event(target.clone(), "pointermove", handler.clone());
    use_event(target.clone(), "pointerup", handler.clone());
    use_event(target.clone(), "pointercancel", handler);
    // Otherwise the browser takes a swipe for a fling, and the next tap only stops that.
    use_event(target, "touchmove", move |event| {
        if watched.borrow().is_dragging() && event.cancelable() {
            event.prevent_default();
        }
    });
}

/// Reports where the mouse is over `node` while it drags nothing, and whether it has just been
/// pressed.
#[hook]
pub fn use_mouse(node: NodeRef, on_change: Callback<(Option<Point>, bool)>) {
    let handler = move |event: &Event| {
        let mouse: &PointerEvent = event.unchecked_ref();
        match event.type_().as_str() {
            _ if mouse.pointer_type() != "mouse" => {}
            "pointerleave" => on_change.emit((None, false)),
            "pointerdown" => on_change.emit((Some(point_of(mouse)), true)),
            _ if mouse.buttons() == 0 => on_change.emit((Some(point_of(mouse)), false)),
            _ => {}
        }
    };
    use_event(Target::Node(node.clone()), "pointerdown", handler.clone());
    use_event(Target::Node(node.clone()), "pointermove", handler.clone());
    use_event(Target::Node(node), "pointerleave", handler);
}

fn track(tracker: &mut Tracker, event: &PointerEvent, drag_from: &DragFrom) -> Option<Gesture> {
    let id = event.pointer_id();
    let at = point_of(event);
    match event.type_().as_str() {
        "pointerdown" if closest(event, "a, button").is_none() => {
            let pointer = match event.button() {
                0 if event.pointer_type() == "mouse" => Pointer::LeftButton,
                0 => Pointer::Finger,
                2 => Pointer::RightButton,
                _ => return None,
            };
            let drag = drag_from.emit((at, pointer))?;
            // A drag goes on when it leaves the element.
            event.target()?.dyn_ref::<Element>()?.set_pointer_capture(id).ok();
            tracker.down(id, at, event.is_primary(), drag)
        }
        "pointermove" => tracker.moved(id, at),
        "pointerup" => tracker.up(id),
        "pointercancel" => tracker.cancel(id),
        _ => None,
    }
}
