//! Starts Web Workers and exchanges JSON messages with them.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent};
use yew::Callback;

use crate::app::jobs::{Progress, Request};

#[wasm_bindgen]
extern "C" {
    /// This function is defined in `static/scripts/workers.js`.
    #[wasm_bindgen(catch, js_namespace = workers, js_name = start)]
    fn start_worker() -> Result<web_sys::Worker, JsValue>;
}

/// This is a running Web Worker, which ends when it is dropped.
pub struct Worker {
    inner: web_sys::Worker,
    _listeners: [EventListener; 2],
}

impl Worker {
    /// Starts a worker. `on_reply` gets `None` if the worker cannot start, or dies.
    pub fn start(on_reply: Callback<Option<Progress>>) -> Option<Self> {
        let Ok(inner) = start_worker() else {
            on_reply.emit(None);
            return None;
        };
        let listen = |name: &'static str| {
            let on_reply = on_reply.clone();
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&inner, name, options, move |event: &Event| {
                // A worker's error must not be reported as a crash of the page.
                event.prevent_default();
                let json =
                    event.dyn_ref::<MessageEvent>().and_then(|message| message.data().as_string());
                on_reply.emit(json.and_then(|json| serde_json::from_str(&json).ok()));
            })
        };
        Some(Self { _listeners: [listen("message"), listen("error")], inner })
    }

    pub fn send(&self, request: &Request) {
        let json = serde_json::to_string(request).expect("requests are plain data");
        self.inner.post_message(&json.into()).ok();
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.inner.terminate();
    }
}
