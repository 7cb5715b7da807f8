//! Short cuts to the window, the document and their elements.

use wasm_bindgen::JsCast;
use web_sys::{
    CanvasRenderingContext2d, Document, Element, Event, HtmlCanvasElement, HtmlElement, Window,
};

pub fn window() -> Window {
    web_sys::window().expect("the page runs in a window")
}

pub fn document() -> Document {
    window().document().expect("a window has a document")
}

pub fn context_2d(canvas: &HtmlCanvasElement) -> Option<CanvasRenderingContext2d> {
    Some(canvas.get_context("2d").ok()??.unchecked_into())
}

pub fn drop_focus() {
    if let Some(focused) = document().active_element() {
        focused.unchecked_into::<HtmlElement>().blur().ok();
    }
}

/// Returns the nearest element around the event's target that matches `selector`.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

pub(super) fn open_dialog() -> Option<Element> {
    document().query_selector("dialog[open]").ok()?
}
