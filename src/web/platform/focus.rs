use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::document;

/// A render that moves or removes the focused element drops the focus to the page. This gives it back,
/// or else to the first of `fallbacks` that is there.
#[hook]
pub fn use_kept_focus(fallbacks: &'static [&'static str]) {
    let before = focused();
    use_effect(move || {
        if let Some(before) = before.filter(|_| focused().is_none()) {
            let fallback = || {
                fallbacks.iter().find_map(|selector| document().query_selector(selector).ok()?)
            };
            let heir = Some(before).filter(|before| before.is_connected()).or_else(fallback);
            heir.map(|heir| heir.unchecked_into::<HtmlElement>().focus());
        }
    });
}

fn focused() -> Option<Element> {
    document().active_element().filter(|element| element.tag_name() != "BODY")
}
