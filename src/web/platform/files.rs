//! Opening and downloading text files.

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File, HtmlAnchorElement, Url};

use crate::labyrinth::text;

/// Long enough for any browser to have begun the download.
const URL_LIFETIME_MS: u32 = 30_000;

pub enum ReadError {
    TooLarge,
    Unreadable,
}

/// A file past the limit is never read.
pub async fn read_text(file: &File, max_bytes: usize) -> Result<String, ReadError> {
    if file.size() > max_bytes as f64 {
        return Err(ReadError::TooLarge);
    }
    let buffer = JsFuture::from(file.array_buffer()).await.map_err(|_| ReadError::Unreadable)?;
    Ok(text::decode(&js_sys::Uint8Array::new(&buffer).to_vec()))
}

/// `None` if it could not be started.
pub fn download(name: &str, text: &str) -> Option<()> {
    let blob = Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into())).ok()?;
    let url = Url::create_object_url_with_blob(&blob).ok()?;
    let anchor: HtmlAnchorElement = super::document().create_element("a").ok()?.unchecked_into();
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    Timeout::new(URL_LIFETIME_MS, move || drop(Url::revoke_object_url(&url))).forget();
    Some(())
}
