use gloo_events::{EventListener, EventListenerOptions};
use serde::de::DeserializeOwned;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, WorkerOptions, WorkerType};
use yew::Callback;

use crate::app::jobs::Request;

/// A running Web Worker. Dropping this ends it.
pub struct Worker {
    inner: web_sys::Worker,
    _listeners: [EventListener; 2],
}

impl Worker {
    /// `on_reply` gets `None` if the worker cannot start, or dies.
    pub fn start<R: DeserializeOwned + 'static>(
        request: &Request,
        on_reply: Callback<Option<R>>,
    ) -> Option<Self> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let Some(inner) =
            script_url().and_then(|url| web_sys::Worker::new_with_options(&url, &options).ok())
        else {
            on_reply.emit(None);
            return None;
        };
        let listen = |name: &'static str| {
            let on_reply = on_reply.clone();
            EventListener::new_with_options(
                &inner,
                name,
                EventListenerOptions::enable_prevent_default(),
                move |event| {
                    // A dead worker is no crash of the page's.
                    event.prevent_default();
                    let json = event
                        .dyn_ref::<MessageEvent>()
                        .and_then(|message| message.data().as_string());
                    on_reply.emit(json.and_then(|json| serde_json::from_str(&json).ok()));
                },
            )
        };
        let worker = Self { _listeners: [listen("message"), listen("error")], inner };
        worker.send(request);
        Some(worker)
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

/// `index.html` names the worker of its own release.
fn script_url() -> Option<String> {
    super::document().query_selector("meta[name=worker]").ok()??.get_attribute("content")
}
