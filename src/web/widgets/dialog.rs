use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::Button;
use crate::web::platform::{self, Target, on_drop, use_event, use_guard};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    pub on_close: Callback<()>,
    pub children: Html,
}

/// A modal dialog, open for as long as it is rendered.
#[component]
pub fn Dialog(Props { title, on_close, children }: &Props) -> Html {
    let node = use_node_ref();
    let dialog = node.clone();
    use_guard((), move || {
        let opener = platform::document().active_element();
        if let Some(dialog) = dialog.cast::<HtmlDialogElement>() {
            dialog.show_modal().ok();
        }
        // A dialog that is removed, not closed, does not hand the focus back by itself.
        on_drop(move || drop(Timeout::new(0, move || refocus(opener)).forget()))
    });
    let closed = on_close.clone();
    use_event(Target::Node(node.clone()), "close", move |_| closed.emit(()));
    html! {
        <dialog ref={node} aria-label={title} closedby="any">
            <h2>{title}</h2>
            {Button::new("Close", on_close.clone()).icon("close").bare().class("close").html()}
            {children.clone()}
        </dialog>
    }
}

fn refocus(element: Option<Element>) {
    if let Some(element) = element {
        element.unchecked_into::<HtmlElement>().focus().ok();
    }
}
