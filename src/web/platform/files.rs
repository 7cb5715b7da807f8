//! Opening and downloading text files.

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, File, HtmlAnchorElement, Url};
use yew::Callback;

use crate::{labyrinth::text, web::widgets::notify};

const MEGABYTE: usize = 1 << 20;
/// Long enough for any browser to have begun the download.
const URL_LIFETIME_MS: u32 = 30_000;

/// Hands over the file's text, or tells the player why not. A file past the limit is never read.
pub fn read_text(file: File, max_bytes: usize, on_text: Callback<String>) {
    let name = file.name();
    if file.size() > max_bytes as f64 {
        return notify(format!("{name} is larger than the limit of {} MB.", max_bytes / MEGABYTE));
    }
    spawn_local(async move {
        match JsFuture::from(file.array_buffer()).await {
            Ok(buffer) => on_text.emit(text::decode(&js_sys::Uint8Array::new(&buffer).to_vec())),
            Err(_) => notify(format!("{name} could not be read.")),
        }
    });
}

pub fn download(name: &str, text: &str) {
    let start = || {
        let blob = Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into())).ok()?;
        let url = Url::create_object_url_with_blob(&blob).ok()?;
        let anchor: HtmlAnchorElement =
            super::document().create_element("a").ok()?.unchecked_into();
        anchor.set_href(&url);
        anchor.set_download(name);
        anchor.click();
        Timeout::new(URL_LIFETIME_MS, move || drop(Url::revoke_object_url(&url))).forget();
        Some(())
    };
    if start().is_none() {
        notify("The download could not be started.".to_owned());
    }
}
