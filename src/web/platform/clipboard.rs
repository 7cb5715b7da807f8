//! The text of copy, cut and paste events.

use js_sys::JsString;
use wasm_bindgen::prelude::*;
use web_sys::{ClipboardEvent, Event};

use super::closest;

// This binding leaves the text in JavaScript until it is known to fit WebAssembly's memory.
#[wasm_bindgen]
extern "C" {
    type Pasted;
    #[wasm_bindgen(method, js_name = getData)]
    fn text(this: &Pasted, format: &str) -> JsString;
}

pub fn pasted(event: &Event) -> Option<JsString> {
    let data = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?;
    Some(data.unchecked_into::<Pasted>().text("text/plain"))
}

/// Returns whether the event is for the page as a whole: it is in no field, and nothing has
/// answered it.
pub fn is_for_page(event: &Event) -> bool {
    !event.default_prevented() && closest(event, "input, textarea").is_none()
}

/// Answers a copy or a cut with this text.
pub fn answer(event: &Event, text: &str) {
    if let Some(data) = event.unchecked_ref::<ClipboardEvent>().clipboard_data() {
        data.set_data("text/plain", text).ok();
        event.prevent_default();
    }
}
