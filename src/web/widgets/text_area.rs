//! A text area that refuses a huge text before the browser lays it out, which would freeze the
//! page.

use js_sys::JsString;
use wasm_bindgen::prelude::*;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::{
    app::input::has_too_many_lines,
    web::{
        i18n::Text,
        platform::{Target, clipboard, use_event},
    },
};

// This binding leaves the text in JavaScript until it is known to fit WebAssembly's memory.
#[wasm_bindgen]
extern "C" {
    type Inserting;
    #[wasm_bindgen(method, getter = data)]
    fn text(this: &Inserting) -> Option<JsString>;
}

pub enum TextInput {
    /// This is the whole text after the edit. A text with too many lines has not been shown.
    Text(String),
    TooLong,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The element's id is also its test id.
    pub id: &'static str,
    pub value: AttrValue,
    pub max_length: usize,
    pub on_input: Callback<TextInput>,
    /// This is the id of the element that lists the text's problems.
    pub described_by: &'static str,
    #[prop_or_default]
    pub placeholder: Text,
    #[prop_or_default]
    pub autofocus: bool,
    #[prop_or_default]
    pub node: NodeRef,
    /// This callback is offered each paste first, and returns whether it took the paste.
    #[prop_or_default]
    pub takes_paste: Option<Callback<String, bool>>,
}

#[component]
pub fn TextArea(props: &Props) -> Html {
    let max_length = props.max_length;
    let on_input = props.on_input.clone();
    let intercept = move |event: &Event, incoming: JsString| {
        if let Some(input) = screen(event, incoming, max_length) {
            event.prevent_default();
            on_input.emit(input);
        }
    };
    let on_insert = intercept.clone();
    use_event(Target::Node(props.node.clone()), "beforeinput", move |event| {
        if let Some(inserted) = event.unchecked_ref::<Inserting>().text() {
            on_insert(event, inserted);
        }
    });
    let takes_paste = props.takes_paste.clone();
    let onpaste = move |event: Event| {
        let Some(pasted) = clipboard::pasted(&event) else { return };
        let taker = takes_paste.as_ref().filter(|_| pasted.length() as usize <= max_length);
        if taker.is_some_and(|taker| taker.emit(String::from(&pasted))) {
            event.prevent_default();
        } else {
            intercept(&event, pasted);
        }
    };
    let oninput = props.on_input.reform(move |event: InputEvent| {
        let area: HtmlTextAreaElement = event.target_unchecked_into();
        let fits = area.text_length() as usize <= max_length;
        if fits { TextInput::Text(area.value()) } else { TextInput::TooLong }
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

/// Returns what to report in place of an insertion that is too much for the browser.
fn screen(event: &Event, incoming: JsString, max_length: usize) -> Option<TextInput> {
    if incoming.length() as usize > max_length {
        return Some(TextInput::TooLong);
    }
    let incoming = Some(String::from(incoming)).filter(|text| has_too_many_lines(text))?;
    let [before, after] = around_selection(event)?;
    Some(TextInput::Text([before.into(), incoming, after.into()].concat()))
}
