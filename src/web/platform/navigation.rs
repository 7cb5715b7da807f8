//! The address bar and the history.

use wasm_bindgen::JsValue;

use super::window;

/// Returns what follows the `#` in the address.
pub fn fragment() -> String {
    let hash = window().location().hash().unwrap_or_default();
    hash.strip_prefix('#').unwrap_or_default().to_owned()
}

/// Returns this page's address, without a query or a fragment.
pub fn page_url() -> String {
    let href = window().location().href().unwrap_or_default();
    href.split(['?', '#']).next().unwrap_or_default().to_owned()
}

pub fn go_to(href: &str) {
    window().location().set_hash(href).ok();
}

pub fn go_back() {
    window().history().and_then(|history| history.back()).ok();
}

pub fn go_instead(href: &str) {
    super::layers::replace_screen(href);
}

/// Changes the address without a new step in the history, and without a `hashchange`.
pub fn replace_address(href: &str) {
    if let Ok(history) = window().history() {
        history.replace_state_with_url(&history.state().unwrap_or_default(), "", Some(href)).ok();
    }
}

/// Changes the address with a new step in the history, but without a `hashchange`.
pub fn push_address(href: &str) {
    if let Ok(history) = window().history() {
        history.push_state_with_url(&JsValue::NULL, "", Some(href)).ok();
    }
}

pub fn reload() {
    window().location().reload().ok();
}
