//! Sends a text to the clipboard or to the system's share sheet.

use wasm_bindgen::prelude::*;
use web_sys::ShareData;

use super::{device::has, window};

/// Copies a text to the clipboard. Returns false if the browser would not allow that.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    // There is no clipboard on a page served over plain HTTP.
    !JsValue::is_undefined(&clipboard)
        && wasm_bindgen_futures::JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

pub fn has_share_sheet() -> bool {
    has(&window().navigator(), "share")
}

/// Opens the system's share sheet, which the player is free to close again.
pub async fn share(text: &str) {
    let data = ShareData::new();
    data.set_text(text);
    wasm_bindgen_futures::JsFuture::from(window().navigator().share_with_data(&data)).await.ok();
}
