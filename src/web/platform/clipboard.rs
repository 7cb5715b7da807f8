//! The text of copy, cut and paste events.

use js_sys::JsString;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{ClipboardEvent, DataTransfer, Event};

use super::closest;

// This binding leaves the text in JavaScript until it is known to fit WebAssembly's memory.
#[wasm_bindgen]
extern "C" {
    type Pasted;
    #[wasm_bindgen(method, js_name = getData)]
    fn text(this: &Pasted, format: &str) -> JsString;

    // It throws where there is no clipboard, as on a page served over plain HTTP.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = readText)]
    fn read_text() -> Result<js_sys::Promise, JsValue>;
}

pub fn pasted(event: &Event) -> Option<JsString> {
    event.unchecked_ref::<ClipboardEvent>().clipboard_data().map(plain_text)
}

pub fn plain_text(data: DataTransfer) -> JsString {
    data.unchecked_into::<Pasted>().text("text/plain")
}

/// Reads the clipboard. Returns `None` if the browser or the player does not allow that.
pub async fn read() -> Option<JsString> {
    let read_text = read_text().ok()?;
    Some(JsFuture::from(read_text).await.ok()?.unchecked_into())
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
