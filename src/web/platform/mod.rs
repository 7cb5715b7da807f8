//! Thin adapters for the browser.

mod animation;
mod events;
pub mod files;
mod keys;
pub mod language;
mod parts;
mod pointers;
mod presses;
pub mod sound;
mod storage;
mod worker;

use wasm_bindgen::prelude::*;
use web_sys::{
    CanvasRenderingContext2d, Document, DomException, Element, Event, HtmlCanvasElement,
    HtmlElement, MediaQueryList, ShareData, Window,
};

pub use self::{
    animation::Animation,
    events::{Target, use_event, use_size},
    keys::key_of,
    parts::Part,
    pointers::use_gestures,
    presses::{guard_presses, steering_has_ended},
    storage::{ask_to_persist, guard_waiting_maps, is_persistent, saves},
    worker::Worker,
};
use crate::app::calendar::Day;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportError)]
    fn report_error(error: &js_sys::Error);
}

pub fn window() -> Window {
    web_sys::window().expect("the page runs in a window")
}

pub fn document() -> Document {
    window().document().expect("a window has a document")
}

pub fn context_2d(canvas: &HtmlCanvasElement) -> Option<CanvasRenderingContext2d> {
    Some(canvas.get_context("2d").ok()??.unchecked_into())
}

/// Milliseconds on a clock that never goes back.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

pub fn today() -> Day {
    let now = js_sys::Date::new_0();
    let year = now.get_full_year().min(9999) as u16;
    Day::new(year, now.get_month() as u8 + 1, now.get_date() as u8)
        .expect("the browser's date is one")
}

/// By the local clock, so a day on which that changes is an hour longer or shorter.
pub fn minutes_until_tomorrow() -> u32 {
    let now = js_sys::Date::new_0();
    let (year, month, day) = (now.get_full_year(), now.get_month() as i32, now.get_date() as i32);
    let midnight = js_sys::Date::new_with_year_month_day(year, month, day + 1);
    ((midnight.get_time() - now.get_time()) / 60_000.0).ceil() as u32
}

/// Small enough to read out or type.
pub fn new_seed() -> u64 {
    u64::from(getrandom::u32().unwrap_or_else(|_| now() as u32) % 1_000_000_000)
}

pub fn prefers_reduced_motion() -> bool {
    thread_local! {
        static QUERY: Option<MediaQueryList> = window().match_media("(prefers-reduced-motion: reduce)").ok().flatten();
    }
    QUERY.with(|query| query.as_ref().is_some_and(MediaQueryList::matches))
}

/// What follows the `#` in the address.
pub fn fragment() -> String {
    let hash = window().location().hash().unwrap_or_default();
    hash.strip_prefix('#').unwrap_or_default().to_owned()
}

/// This page's address, without a query or a fragment.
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

pub fn drop_focus() {
    document().active_element().map(|focused| focused.unchecked_into::<HtmlElement>().blur());
}

pub fn go_instead(href: &str) {
    window().location().replace(href).ok();
}

/// Changes the address without a new step in the history, and without a `hashchange`.
pub fn replace_address(href: &str) {
    if let Ok(history) = window().history() {
        history.replace_state_with_url(&JsValue::NULL, "", Some(href)).ok();
    }
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

pub fn reload() {
    window().location().reload().ok();
}

/// The nearest element around the event's target that matches `selector`.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

fn open_dialog() -> Option<Element> {
    document().query_selector("dialog[open]").ok()?
}

/// False if the browser would not allow it.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    // There is no clipboard on a page served over plain HTTP.
    !JsValue::is_undefined(&clipboard)
        && wasm_bindgen_futures::JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

/// Opens the system's share sheet. False if there is none, or it would not open.
pub async fn share(text: &str) -> bool {
    let (navigator, data) = (window().navigator(), ShareData::new());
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

fn has(object: &JsValue, property: &str) -> bool {
    js_sys::Reflect::get(object, &property.into()).is_ok_and(|value| !value.is_undefined())
}

/// Hands over to `boot.js`, because after a panic no Rust can be trusted to run.
pub fn report_crash(message: &str) {
    report_error(&js_sys::Error::new(message));
}
