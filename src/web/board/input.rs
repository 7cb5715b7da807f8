//! Passes the board's pointers, wheel and keys to its viewport, which says what they mean.

use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::{
    app::{
        input::{Point, gestures::Gesture},
        viewport::{Change, Framing, Intent, Usage, Viewport},
    },
    web::platform::{self, Target, use_event, use_gestures, use_mouse},
};

/// Listens to the board's input. `frame` is the room for the board, and `view` is the part of that
/// room that shows the map.
#[hook]
pub fn use_input(
    frame: &NodeRef,
    view: &NodeRef,
    viewport: &UseReducerHandle<Viewport>,
    framing: Framing,
    on_intent: &Callback<Intent>,
) {
    let dispatcher = viewport.dispatcher();
    let on_intent = on_intent.clone();
    let follow = Callback::from(move |intents: Vec<Intent>| {
        for intent in intents {
            match intent {
                Intent::Look(change) => dispatcher.dispatch((change, framing)),
                intent => on_intent.emit(intent),
            }
        }
    });
    // Each handle gives the latest state, which matters as input can come faster than renders.
    let [for_drags, for_gestures, for_mouse, for_wheel, for_keys] =
        [(); 5].map(|()| viewport.clone());
    let dragged = view.clone();
    let touched = view.clone();
    let drag_from =
        move |(point, pointer)| for_drags.drag_from(in_view(&dragged, point), pointer, framing);
    let on_gesture = follow.reform(move |gesture: Gesture| {
        for_gestures.on_gesture(gesture.map(|point| in_view(&touched, point)), framing)
    });
    use_gestures(frame.clone(), drag_from.into(), on_gesture);
    let hovered = view.clone();
    let on_hover = follow.clone();
    let last_hover = use_mut_ref(|| None);
    let hover = move |(point, is_pressed): (Option<Point>, bool)| {
        let intent = for_mouse.on_hover(point.map(|point| in_view(&hovered, point)), framing);
        let has_changed = last_hover.replace(Some(intent.clone())).as_ref() != Some(&intent);
        // A click points first, so that it walks at once, where a finger's first tap only points.
        if framing.usage == Usage::Steering && (has_changed || is_pressed) {
            on_hover.emit(vec![intent]);
        }
    };
    use_mouse(view.clone(), hover.into());
    use_event(Target::Node(frame.clone()), "contextmenu", move |event| {
        if framing.usage == Usage::Painting {
            event.prevent_default();
        }
    });
    use_event(Target::Node(view.clone()), "wheel", move |event| {
        let wheel: &WheelEvent = event.unchecked_ref();
        if !for_wheel.camera(framing).shows_all() && !wheel.ctrl_key() {
            event.prevent_default();
            let from = (wheel.delta_x(), wheel.delta_y());
            for_wheel.dispatch((Change::Pan { from, to: (0.0, 0.0), zoom: 1.0 }, framing));
        }
    });
    use_event(Target::Window, "keydown", move |event| {
        let intents = platform::key_of(event).map(|key| for_keys.on_key(&key, framing));
        if let Some(intents) = intents.filter(|intents| !intents.is_empty()) {
            event.prevent_default();
            follow.emit(intents);
        }
    });
}

/// Measures a point of the window from the view's top left corner, which a zoom can move.
fn in_view(view: &NodeRef, (x, y): Point) -> Point {
    let bounds = view.cast::<Element>().map(|view| view.get_bounding_client_rect());
    bounds.map_or((x, y), |bounds| (x - bounds.left(), y - bounds.top()))
}
