use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent};
use yew::Callback;

use crate::app::jobs::{Progress, Request};

#[wasm_bindgen]
extern "C" {
    /// In `static/scripts/workers.js`.
    #[wasm_bindgen(catch, js_namespace = workers, js_name = start)]
    fn start_worker() -> Result<web_sys::Worker, JsValue>;
}

/// A running Web Worker. Dropping this ends it.
pub struct Worker {
    inner: web_sys::Worker,
    _listeners: [EventListener; 2],
}

impl Worker {
    /// `on_reply` gets `None` if the worker cannot start, or dies.
    pub fn start(on_reply: Callback<Option<Progress>>) -> Option<Self> {
        let inner = start_worker().map_err(|_| on_reply.emit(None)).ok()?;
        let listen = |name: &'static str| {
            let (on_reply, options) =
                (on_reply.clone(), EventListenerOptions::enable_prevent_default());
            EventListener::new_with_options(&inner, name, options, move |event: &Event| {
                // A dead worker is no crash of the page's.
                event.prevent_default();
                let json = event.dyn_ref::<MessageEvent>().and_then(|it| it.data().as_string());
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
