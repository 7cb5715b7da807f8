//! Keeps the keyboard's focus across renders.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::document;

/// A render that moves or removes the focused element drops the focus to the page. This hook gives
/// the focus back to that element, or else to the first of `fallbacks` that exists.
#[hook]
pub fn use_kept_focus(fallbacks: &'static [&'static str]) {
    // On a busy page Yew renders again before the effect runs, and by then the focus is gone.
    let before = use_mut_ref(|| None);
    before.replace_with(|earlier| focused().or(earlier.take()));
    use_effect(move || {
        if let Some(before) = before.take().filter(|_| focused().is_none()) {
            let fallback = || {
                fallbacks.iter().find_map(|selector| document().query_selector(selector).ok()?)
            };
            let heir = Some(before).filter(|before| before.is_connected()).or_else(fallback);
            if let Some(heir) = heir {
                heir.unchecked_into::<HtmlElement>().focus().ok();
            }
        }
    });
}

fn focused() -> Option<Element> {
    document().active_element().filter(|element| element.tag_name() != "BODY")
}
