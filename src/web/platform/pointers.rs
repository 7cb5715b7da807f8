use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::{Target, closest, use_event};
use crate::app::input::{
    Point,
    gestures::{Drag, Gesture, Tracker},
};

pub(super) fn point_of(event: &MouseEvent) -> Point {
    (event.client_x().into(), event.client_y().into())
}

/// Reports the gestures that begin in `node`, except on its buttons.
#[hook]
pub fn use_gestures(node: NodeRef, drag: Drag, on_gesture: Callback<Gesture>) {
    let tracker = use_mut_ref(Tracker::default);
    let watched = tracker.clone();
    let handler = move |event: &Event| {
        let gesture = track(&mut tracker.borrow_mut(), event.unchecked_ref(), drag);
        gesture.into_iter().for_each(|gesture| on_gesture.emit(gesture));
    };
    let target = Target::Node(node);
    use_event(target.clone(), "pointerdown", handler.clone());
    use_event(target.clone(), "pointermove", handler.clone());
    use_event(target.clone(), "pointerup", handler.clone());
    use_event(target.clone(), "pointercancel", handler);
    // Otherwise the browser takes a swipe for a fling, and the next tap only stops that.
    use_event(target, "touchmove", move |event| {
        if drag != Drag::Pan && watched.borrow().is_dragging() && event.cancelable() {
            event.prevent_default();
        }
    });
}

fn track(tracker: &mut Tracker, event: &PointerEvent, drag: Drag) -> Option<Gesture> {
    let (id, at) = (event.pointer_id(), point_of(event));
    let is_mouse = event.pointer_type() == "mouse";
    let drag = if is_mouse && matches!(drag, Drag::Swipe { .. }) { Drag::Pan } else { drag };
    match event.type_().as_str() {
        "pointerdown" if event.button() == 0 && closest(event, "a, button").is_none() => {
            // A drag goes on when it leaves the element.
            event.target()?.dyn_ref::<Element>()?.set_pointer_capture(id).ok();
            tracker.down(id, at, event.is_primary(), drag);
        }
        "pointermove" => return tracker.moved(id, at, drag),
        "pointerup" => return tracker.up(id),
        "pointercancel" => tracker.cancel(id),
        _ => {}
    }
    None
}
