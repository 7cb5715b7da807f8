//! The setting that chooses the page's language.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::web::{platform::language, widgets::use_notifier};

#[derive(Clone, Copy, PartialEq)]
pub struct LanguageSwitch {
    pub is_loading: bool,
    /// The language has changed, so the dialog was drawn afresh and the list needs the focus back.
    pub has_happened: bool,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// This is the chosen language's code, or `None` to follow the browser.
    pub chosen: Option<String>,
    pub on_choose: Callback<Option<String>>,
    pub switch: LanguageSwitch,
}

#[component]
pub fn LanguageChoice(Props { chosen, on_choose, switch }: &Props) -> Html {
    let notifier = use_notifier();
    let onchange = on_choose.reform(move |event: Event| {
        // The notices on show are in the language that is being left.
        notifier.clear();
        Some(event.target_unchecked_into::<HtmlSelectElement>().value())
            .filter(|code| !code.is_empty())
    });
    let option = |code: &str, name: &str| {
        let selected = chosen.as_deref().unwrap_or_default() == code;
        let lang = Some(code.to_owned()).filter(|code| !code.is_empty());
        html! { <option value={code.to_owned()} {lang} {selected}>{name}</option> }
    };
    html! {
        <label class="select">
            {if switch.is_loading { t!("loading") } else { t!("language") }}
            <select data-testid="language" translate="no" autofocus={switch.has_happened} {onchange}>
                {option("", &t!("language-automatic"))}
                {for language::codes().iter().map(|code| option(code, &language::name_of(code)))}
            </select>
        </label>
    }
}
