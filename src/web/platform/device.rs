//! Finds out what this browser is like and what it can do.

use wasm_bindgen::prelude::*;
use web_sys::MediaQueryList;

use super::{now, window};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportError)]
    fn report_error(error: &js_sys::Error);

    /// Colours the page as `system`, `light` or `dark`. `boot.js` defines it.
    #[wasm_bindgen(js_name = applyTheme)]
    pub fn apply_theme(name: &str);
}

pub fn cores() -> usize {
    window().navigator().hardware_concurrency() as usize
}

pub fn is_touch_screen() -> bool {
    window()
        .match_media("(pointer: coarse)")
        .is_ok_and(|query| query.is_some_and(|query| query.matches()))
}

/// Returns whether this is Safari, or another browser on iOS, which has Safari's engine.
pub fn is_safari() -> bool {
    let vendor = js_sys::Reflect::get(&window().navigator(), &"vendor".into());
    vendor.is_ok_and(|vendor| vendor == "Apple Computer, Inc.")
}

/// Reads `navigator.standalone`, which only iOS has.
pub fn is_home_screen_app() -> bool {
    js_sys::Reflect::get(&window().navigator(), &"standalone".into())
        .is_ok_and(|value| value.is_truthy())
}

/// Returns a random seed that is small enough to read out or type.
pub fn new_seed() -> u64 {
    u64::from(getrandom::u32().unwrap_or_else(|_| now() as u32) % 1_000_000_000)
}

pub fn prefers_reduced_motion() -> bool {
    thread_local! {
        static QUERY: Option<MediaQueryList> = window().match_media("(prefers-reduced-motion: reduce)").ok().flatten();
    }
    QUERY.with(|query| query.as_ref().is_some_and(MediaQueryList::matches))
}

pub(super) fn has(object: &JsValue, property: &str) -> bool {
    js_sys::Reflect::get(object, &property.into()).is_ok_and(|value| !value.is_undefined())
}

/// Hands over to `boot.js`, because after a panic no Rust can be trusted to run.
pub fn report_crash(message: &str) {
    report_error(&js_sys::Error::new(message));
}
