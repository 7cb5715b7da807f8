//! Files in and out, with a word to the player when that fails.

use gloo_file::{Blob, File, ObjectUrl, futures::read_as_text};
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{HtmlAnchorElement, HtmlInputElement};
use yew::prelude::*;

use super::{Icon, Notifier, use_notifier};
use crate::{
    labyrinth::text::without_controls,
    web::{i18n::Text, platform},
};

const MEGABYTE: usize = 1 << 20;
/// Long enough for any browser to have begun the download.
const URL_LIFETIME_MS: u32 = 30_000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: Text,
    pub max_bytes: usize,
    pub on_text: Callback<String>,
}

#[component]
pub fn FileButton(Props { label, max_bytes, on_text }: &Props) -> Html {
    let (notifier, max_bytes, on_text) = (use_notifier(), *max_bytes, on_text.clone());
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            open_file(file.into(), max_bytes, on_text.clone(), notifier.clone());
        }
        // Or choosing the same file again would be no change.
        input.set_value("");
    };
    html! {
        <label class="button"><Icon name="open" />{label}<input type="file" class="unseen" {onchange} /></label>
    }
}

pub fn open_file(file: File, max_bytes: usize, on_text: Callback<String>, notifier: Notifier) {
    let name = without_controls(&file.name());
    if file.size() > max_bytes as u64 {
        return notifier.say(t!("file-too-large", name = name, megabytes = max_bytes / MEGABYTE));
    }
    spawn_local(async move {
        match read_as_text(&file).await {
            Ok(text) => on_text.emit(text),
            Err(_) => notifier.say(t!("file-unreadable", name = name)),
        }
    });
}

pub fn download(name: &str, text: &str) {
    let url = ObjectUrl::from(Blob::new(text));
    let anchor = platform::document().create_element("a").expect("that is an element's name");
    let anchor: HtmlAnchorElement = anchor.unchecked_into();
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    Timeout::new(URL_LIFETIME_MS, move || drop(url)).forget();
}
