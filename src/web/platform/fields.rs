//! Text areas that refuse a huge text before it is laid out or copied into WebAssembly's memory.

use js_sys::JsString;
use wasm_bindgen::prelude::*;
use web_sys::{ClipboardEvent, HtmlTextAreaElement};
use yew::prelude::*;

#[wasm_bindgen]
extern "C" {
    type Pasted;
    /// `DataTransfer.getData`, leaving the text on the JavaScript side.
    #[wasm_bindgen(method, js_name = getData)]
    fn text(this: &Pasted, format: &str) -> JsString;
}

/// The `input` and `paste` listeners of a text area. `on_text` gets `None` for a refused text.
pub fn limited(
    max_length: usize,
    on_text: &Callback<Option<String>>,
) -> (Callback<InputEvent>, Callback<Event>) {
    let on_input = on_text.reform(move |event: InputEvent| {
        let area: HtmlTextAreaElement = event.target_unchecked_into();
        (area.text_length() as usize <= max_length).then(|| area.value())
    });
    let on_text = on_text.clone();
    let on_paste = move |event: Event| {
        let pasted = event.unchecked_ref::<ClipboardEvent>().clipboard_data();
        let text = pasted.map(|pasted| pasted.unchecked_into::<Pasted>().text("text/plain"));
        if text.is_some_and(|text| text.length() as usize > max_length) {
            event.prevent_default();
            on_text.emit(None);
        }
    };
    (on_input, on_paste.into())
}

/// Focuses a text area with the caret at `line` and `column`, both counted from 1.
pub fn put_caret(area: &HtmlTextAreaElement, line: usize, column: usize) {
    let text = area.value();
    let mut lines = text.split_inclusive('\n');
    let before: usize = lines.by_ref().take(line - 1).map(|line| line.encode_utf16().count()).sum();
    let within: usize =
        lines.next().unwrap_or_default().chars().take(column - 1).map(char::len_utf16).sum();
    let caret = (before + within) as u32;
    // Focusing scrolls to the caret, so that has to be in place first.
    area.set_selection_range(caret, caret).ok();
    area.focus().ok();
}
