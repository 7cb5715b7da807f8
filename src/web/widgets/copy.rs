//! Buttons that copy a text to the clipboard and say whether that worked.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::Button;
use crate::{
    formats::text,
    labyrinth::Map,
    web::{i18n::Text, platform::sharing},
};

const CONFIRMATION_MS: u32 = 2_000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: Text,
    pub text: AttrValue,
}

#[component]
pub fn CopyButton(Props { label, text }: &Props) -> Html {
    // The state holds the text that was last tried, and whether copying it worked.
    let tried = use_state(|| None::<(AttrValue, bool)>);
    let forget = tried.setter();
    let has_copied = matches!(*tried, Some((_, true)));
    use_effect_with(has_copied, move |&has_copied| {
        let timer = has_copied.then(|| Timeout::new(CONFIRMATION_MS, move || forget.set(None)));
        || drop(timer)
    });
    let (label, icon) = match &*tried {
        Some((last, true)) if last == text => (t!("copied"), Some("check")),
        Some((last, false)) if last == text => (t!("copy-blocked"), None),
        _ => (label.clone(), Some("copy")),
    };
    let text = text.clone();
    let on_press = move |()| {
        let tried = tried.clone();
        let text = text.clone();
        wasm_bindgen_futures::spawn_local(async move {
            let copied = sharing::copy(&text).await;
            tried.set(Some((text, copied)));
        });
    };
    html! { <span class="copy" aria-live="polite"><Button {label} {icon} {on_press} /></span> }
}

#[derive(PartialEq, Properties)]
pub struct MapProps {
    pub map: Map,
}

#[component]
pub fn CopyProgramInput(MapProps { map }: &MapProps) -> Html {
    html! { <CopyButton label={t!("copy-program-input")} text={text::with_header(map) + "\n"} /> }
}
