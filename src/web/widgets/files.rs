//! Opens and downloads files, and tells the player when a file cannot be read.

use gloo_file::{Blob, File, ObjectUrl, futures::read_as_text};
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{FileList, HtmlAnchorElement, HtmlInputElement};
use yew::prelude::*;

use super::{Icon, Notifier, use_notifier};
use crate::{
    app::inbox::TextFile,
    formats::text::without_controls,
    puzzles::calendar::Day,
    web::{i18n::Text, platform},
};

const MEGABYTE: usize = 1 << 20;
/// A download's URL lives long enough for any browser to have begun the download.
const URL_LIFETIME_MS: u32 = 30_000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: Text,
    pub max_bytes: usize,
    #[prop_or_default]
    pub multiple: bool,
    pub on_files: Callback<Vec<TextFile>>,
}

#[component]
pub fn FileButton(Props { label, max_bytes, multiple, on_files }: &Props) -> Html {
    let notifier = use_notifier();
    let max_bytes = *max_bytes;
    let on_files = on_files.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(files) = input.files() {
            open_files(&files, max_bytes, on_files.clone(), notifier.clone());
        }
        // The input is cleared, or choosing the same file again would not count as a change.
        input.set_value("");
    };
    html! {
        <label class="button"><Icon name="open" />{label}<input type="file" class="unseen" multiple={*multiple} {onchange} /></label>
    }
}

/// Reads the files, and says which of them cannot be read. `on_files` gets the others, if there
/// are any.
pub fn open_files(
    files: &FileList,
    max_bytes: usize,
    on_files: Callback<Vec<TextFile>>,
    notifier: Notifier,
) {
    let files = Vec::from_iter((0..files.length()).filter_map(|index| files.get(index)));
    spawn_local(async move {
        let mut texts = Vec::new();
        for file in files {
            match read(&file.into(), max_bytes).await {
                Ok(text) => texts.push(text),
                Err(reason) => notifier.say(reason),
            }
        }
        if !texts.is_empty() {
            on_files.emit(texts);
        }
    });
}

async fn read(file: &File, max_bytes: usize) -> Result<TextFile, Text> {
    let name = without_controls(&file.name());
    if file.size() > max_bytes as u64 {
        return Err(t!("file-too-large", name = name, megabytes = max_bytes / MEGABYTE));
    }
    match read_as_text(file).await {
        Ok(text) => Ok(TextFile { name, text }),
        Err(_) => Err(t!("file-unreadable", name = name)),
    }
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

pub fn download_backup(day: Day, backup: &str) {
    download(&format!("snake-labyrinth-{day}.json"), backup);
}
