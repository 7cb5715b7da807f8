use yew::prelude::*;

use super::Button;
use crate::web::platform::{self, use_value};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub text: AttrValue,
}

#[component]
pub fn CopyButton(Props { label, text }: &Props) -> Html {
    // The text that was last tried, and whether that worked.
    let (tried, set_tried) = use_value(|| None::<(AttrValue, bool)>);
    let on_press = {
        let (tried, text) = (set_tried, text.clone());
        Callback::from(move |()| {
            let (tried, text) = (tried.clone(), text.clone());
            wasm_bindgen_futures::spawn_local(async move {
                let copied = platform::copy(&text).await;
                tried.emit(Some((text, copied)));
            });
        })
    };
    let button = match &tried {
        Some((last, true)) if last == text => Button::new("Copied", on_press).icon("check"),
        Some((last, false)) if last == text => {
            Button::new("Blocked: select the text to copy it", on_press)
        }
        _ => Button::new(label, on_press).icon("copy"),
    };
    html! { <span class="copy" aria-live="polite">{button.html()}</span> }
}
