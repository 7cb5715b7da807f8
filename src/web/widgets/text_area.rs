//! A text area that turns a huge text away before it is laid out, which would freeze the page.

use js_sys::JsString;
use wasm_bindgen::prelude::*;
use web_sys::{ClipboardEvent, HtmlTextAreaElement};
use yew::prelude::*;

use crate::{
    app::input::has_too_many_lines,
    web::{
        i18n::Text,
        platform::{Target, use_event},
    },
};

// These leave the text on the JavaScript side, until it is known to fit WebAssembly's memory.
#[wasm_bindgen]
extern "C" {
    type Pasted;
    #[wasm_bindgen(method, js_name = getData)]
    fn text(this: &Pasted, format: &str) -> JsString;

    type Inserting;
    #[wasm_bindgen(method, getter = data)]
    fn text(this: &Inserting) -> Option<JsString>;
}

pub enum TextInput {
    /// The whole text as it would now be. One with too many lines has not been shown.
    Text {
        text: String,
        replaces_all: bool,
    },
    TooLong,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Also its test id.
    pub id: &'static str,
    pub value: AttrValue,
    pub max_length: usize,
    pub on_input: Callback<TextInput>,
    /// Where its problems are listed.
    pub described_by: &'static str,
    #[prop_or_default]
    pub placeholder: Text,
    #[prop_or_default]
    pub autofocus: bool,
    #[prop_or_default]
    pub node: NodeRef,
}

#[component]
pub fn TextArea(props: &Props) -> Html {
    let (max_length, on_input) = (props.max_length, props.on_input.clone());
    let was_all_selected = use_mut_ref(|| false);
    let selected = was_all_selected.clone();
    let intercept = move |event: &Event, incoming: Option<JsString>| {
        let Some([before, after]) = around_selection(event) else { return };
        let is_blank = |text: &JsString| text.trim().length() == 0;
        selected.replace(is_blank(&before) && is_blank(&after));
        if let Some(input) =
            incoming.and_then(|incoming| screen([before, incoming, after], max_length))
        {
            event.prevent_default();
            on_input.emit(input);
        }
    };
    let on_insert = intercept.clone();
    use_event(Target::Node(props.node.clone()), "beforeinput", move |event| {
        on_insert(event, event.unchecked_ref::<Inserting>().text())
    });
    let onpaste = move |event: Event| {
        let pasted = event.unchecked_ref::<ClipboardEvent>().clipboard_data();
        intercept(
            &event,
            pasted.map(|pasted| pasted.unchecked_into::<Pasted>().text("text/plain")),
        );
    };
    let oninput = props.on_input.reform(move |event: InputEvent| {
        let area: HtmlTextAreaElement = event.target_unchecked_into();
        let fits = area.text_length() as usize <= max_length;
        if fits {
            TextInput::Text { text: area.value(), replaces_all: was_all_selected.take() }
        } else {
            TextInput::TooLong
        }
    });
    html! {
        <textarea id={props.id} ref={&props.node} data-testid={props.id} value={&props.value}
            aria-describedby={props.described_by} placeholder={&props.placeholder} autofocus={props.autofocus}
            translate="no" spellcheck="false" autocapitalize="off" autocomplete="off" autocorrect="off" {oninput} {onpaste} />
    }
}

fn around_selection(event: &Event) -> Option<[JsString; 2]> {
    let area: HtmlTextAreaElement = event.target_unchecked_into();
    let text = JsString::from(area.value());
    Some([
        text.slice(0, area.selection_start().ok()??),
        text.slice(area.selection_end().ok()??, text.length()),
    ])
}

/// What to report in place of an insertion that is too much for the browser.
fn screen([before, incoming, after]: [JsString; 3], max_length: usize) -> Option<TextInput> {
    if incoming.length() as usize > max_length {
        return Some(TextInput::TooLong);
    }
    let incoming = Some(String::from(incoming)).filter(|text| has_too_many_lines(text))?;
    Some(TextInput::Text {
        text: [before.into(), incoming, after.into()].concat(),
        replaces_all: false,
    })
}
