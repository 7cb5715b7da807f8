//! The modal dialog, with its handling of the focus and of clicks outside it.

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::{Button, notices::DialogNotices};
use crate::web::{
    i18n::Text,
    platform::{self, Target, use_event},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: Text,
    pub on_close: Callback<()>,
    pub children: Html,
}

/// Draws a modal dialog, which is open for as long as it is rendered.
#[component]
pub fn Dialog(Props { title, on_close, children }: &Props) -> Html {
    platform::use_close_on_back(on_close.clone());
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let opener = platform::document().active_element();
        if let Some(dialog) = node.cast::<HtmlDialogElement>() {
            dialog.show_modal().ok();
        }
        // A dialog that is removed, not closed, does not hand the focus back by itself.
        || drop(Timeout::new(0, move || refocus(opener)).forget())
    });
    // One panel can lead to another, which removes the button that had the focus.
    let dialog = node.clone();
    use_effect_with(title.clone(), move |_| {
        let find = |selector| dialog.cast::<Element>()?.query_selector(selector).ok()?;
        refocus(find(":focus").or_else(|| find("[autofocus]")).or_else(|| find(".close")));
    });
    let closed = on_close.clone();
    use_event(Target::Node(node.clone()), "close", move |_| closed.emit(()));

    // WebKit lacks `closedby`, so these handlers close the dialog on a click outside it. A drag
    // that only ends outside, such as a selection, must not close the dialog.
    let began_outside = use_mut_ref(|| false);
    let pressed = began_outside.clone();
    let dialog = node.clone();
    let closed = on_close.clone();
    let onpointerdown =
        move |event: PointerEvent| *pressed.borrow_mut() = is_outside(&event, &dialog);
    let dialog = node.clone();
    let onclick = move |event: MouseEvent| {
        if began_outside.take() && is_outside(&event, &dialog) {
            closed.emit(());
        }
    };
    html! {
        <dialog ref={node} aria-label={title} {onpointerdown} {onclick}>
            <h2>{title}</h2>
            <Button label={t!("close")} icon="close" class="bare close" on_press={on_close} />
            {children.clone()}
            <DialogNotices />
        </dialog>
    }
}

/// Tests the event's coordinates, because the backdrop counts as the dialog's own element.
fn is_outside(event: &MouseEvent, dialog: &NodeRef) -> bool {
    dialog.cast::<Element>().is_some_and(|dialog| {
        let bounds = dialog.get_bounding_client_rect();
        let (x, y) = (f64::from(event.client_x()), f64::from(event.client_y()));
        x < bounds.left() || x > bounds.right() || y < bounds.top() || y > bounds.bottom()
    })
}

fn refocus(element: Option<Element>) {
    if let Some(element) = element {
        element.unchecked_into::<HtmlElement>().focus().ok();
    }
}
