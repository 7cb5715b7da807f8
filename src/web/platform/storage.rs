//! Keeps the saves in the browser's local storage.

use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::StorageManager;

use crate::saves::{Saves, Store};

/// The store holds `None` where the browser blocks storage.
struct LocalStore(Option<web_sys::Storage>);

pub fn saves() -> Rc<Saves> {
    thread_local! {
        static SAVES: Rc<Saves> = Rc::new(Saves::new(
            LocalStore(super::window().local_storage().ok().flatten()),
        ));
    }
    SAVES.with(Rc::clone)
}

/// Tries once more to write unsaved changes as the tab closes, and asks the player first if
/// anything would still be lost.
pub fn guard_unsaved() {
    let options = EventListenerOptions::enable_prevent_default();
    let on_close = |event: &web_sys::Event| {
        saves().catch_up();
        if saves().is_behind() {
            event.prevent_default();
        }
    };
    EventListener::new_with_options(&super::window(), "beforeunload", options, on_close).forget();
}

/// Asks the browser not to erase the saves by itself. The browser is free to refuse.
pub async fn ask_to_persist() {
    if let Some(Ok(answer)) = storage_manager().map(|manager| manager.persist()) {
        JsFuture::from(answer).await.ok();
    }
}

pub async fn is_persistent() -> bool {
    let Some(Ok(answer)) = storage_manager().map(|manager| manager.persisted()) else {
        return false;
    };
    JsFuture::from(answer).await.is_ok_and(|answer| answer.is_truthy())
}

/// Returns the storage manager, which a page served over plain HTTP does not have.
fn storage_manager() -> Option<StorageManager> {
    Some(super::window().navigator().storage()).filter(|manager| !JsValue::is_undefined(manager))
}

impl Store for LocalStore {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.0.as_ref().is_some_and(|storage| storage.set_item(key, value).is_ok())
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = &self.0 {
            storage.remove_item(key).ok();
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }
}
