//! Hooks that listen to DOM events and to changes of an element's size.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, EventTarget, ResizeObserver};
use yew::{functional::Hook, prelude::*};

#[derive(Clone, PartialEq)]
pub enum Target {
    Window,
    Document,
    /// This is the media query for an upright window, which fires `change` when the device turns.
    Orientation,
    Node(NodeRef),
}

/// Listens for as long as the component lives. Unlike Yew's own listeners, these can prevent
/// scrolling.
pub fn use_event(
    target: Target,
    name: &'static str,
    handler: impl Fn(&Event) + 'static,
) -> impl Hook<Output = ()> {
    use_boxed_event(target, name, Callback::from(move |event| handler(&event)))
}

#[hook]
fn use_boxed_event(target: Target, name: &'static str, handler: Callback<Event>) {
    let latest = use_mut_ref(Callback::noop);
    *latest.borrow_mut() = handler;
    let listen = move |target: &EventTarget| {
        let latest = latest.clone();
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(target, name, options, move |event| {
            let handler = latest.borrow().clone();
            handler.emit(event.clone());
        })
    };
    // Yew may show a screen before it runs its effects, and a key pressed in between must count.
    use_memo((), |()| match target {
        Target::Window => Some(listen(&super::window())),
        Target::Document => Some(listen(&super::document())),
        Target::Orientation => {
            super::window().match_media("(orientation: portrait)").ok()?.map(|query| listen(&query))
        }
        Target::Node(_) => None,
    });
    use_effect_with(target, move |target| {
        let listener = match target {
            Target::Node(node) => node.get().map(|node| listen(&node)),
            Target::Window | Target::Document | Target::Orientation => None,
        };
        || drop(listener)
    });
}

/// Returns an element's width and height in CSS pixels, which are zero until it is laid out.
#[hook]
pub fn use_size(node: NodeRef) -> (f64, f64) {
    let size = use_state_eq(|| (0.0, 0.0));
    let set_size = size.setter();
    use_effect_with(node, |node| {
        let element: Element = node.cast().expect("the node is an element, and always drawn");
        let measured = element.clone();
        let measure =
            move || set_size.set((measured.client_width().into(), measured.client_height().into()));
        measure();
        let on_resize = Closure::<dyn Fn()>::new(measure);
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok();
        if let Some(observer) = &observer {
            observer.observe(&element);
        }
        move || {
            if let Some(observer) = &observer {
                observer.disconnect();
            }
            drop(on_resize);
        }
    });
    *size
}
