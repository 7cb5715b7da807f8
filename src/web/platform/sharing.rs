//! Sends a text to the clipboard or to the system's share sheet.

use wasm_bindgen::prelude::*;
use web_sys::{DomException, ShareData};

use super::{device::has, window};

/// Copies a text to the clipboard. Returns false if the browser would not allow that.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    // There is no clipboard on a page served over plain HTTP.
    !JsValue::is_undefined(&clipboard)
        && wasm_bindgen_futures::JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

/// Opens the system's share sheet. Returns false if there is none, or it would not open.
pub async fn share(text: &str) -> bool {
    let navigator = window().navigator();
    let data = ShareData::new();
    if !has(&navigator, "share") {
        return false;
    }
    data.set_text(text);
    let outcome = wasm_bindgen_futures::JsFuture::from(navigator.share_with_data(&data)).await;
    // The player has closed the sheet, or it is open already.
    let was_open = |error: JsValue| {
        matches!(
            &*error.unchecked_into::<DomException>().name(),
            "AbortError" | "InvalidStateError"
        )
    };
    outcome.err().is_none_or(was_open)
}
