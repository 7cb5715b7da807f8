//! Files in and out, with a word to the player when that fails.

use wasm_bindgen_futures::spawn_local;
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use crate::web::widgets::{Icon, Notifier, use_notifier};
use crate::web::{
    i18n::Text,
    platform::files::{self, ReadError},
};

const MEGABYTE: usize = 1 << 20;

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
            open_file(file, max_bytes, on_text.clone(), notifier.clone());
        }
        // Or choosing the same file again would be no change.
        input.set_value("");
    };
    html! {
        <label class="button"><Icon name="open" />{label}<input type="file" class="unseen" {onchange} /></label>
    }
}

pub fn open_file(file: File, max_bytes: usize, on_text: Callback<String>, notifier: Notifier) {
    spawn_local(async move {
        let (name, megabytes) = (file.name(), max_bytes / MEGABYTE);
        match files::read_text(&file, max_bytes).await {
            Ok(text) => on_text.emit(text),
            Err(ReadError::TooLarge) => {
                notifier.say(t!("file-too-large", name = name, megabytes = megabytes))
            }
            Err(ReadError::Unreadable) => notifier.say(t!("file-unreadable", name = name)),
        }
    });
}

pub fn download(name: &str, text: &str, notifier: &Notifier) {
    if files::download(name, text).is_none() {
        notifier.say(t!("download-failed"));
    }
}
