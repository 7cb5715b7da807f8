use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::web::platform::language;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// `None` follows the browser.
    pub chosen: Option<String>,
    pub on_choose: Callback<Option<String>>,
    pub autofocus: bool,
}

#[component]
pub fn LanguageChoice(Props { chosen, on_choose, autofocus }: &Props) -> Html {
    let onchange = on_choose.reform(|event: Event| {
        Some(event.target_unchecked_into::<HtmlSelectElement>().value())
            .filter(|code| !code.is_empty())
    });
    let option = |code: &str, name: &str| {
        let selected = chosen.as_deref().unwrap_or_default() == code;
        let lang = Some(code.to_owned()).filter(|code| !code.is_empty());
        html! { <option value={code.to_owned()} {lang} {selected}>{name}</option> }
    };
    html! {
        <label class="language">
            {t!("language")}
            <select data-testid="language" translate="no" autofocus={*autofocus} {onchange}>
                {option("", &t!("language-automatic"))}
                {for language::codes().iter().map(|code| option(code, &language::name_of(code)))}
            </select>
        </label>
    }
}
