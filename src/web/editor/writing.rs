//! The map's text, its problems, and files in and out.

use web_sys::Element;
use yew::prelude::*;

use super::{Props, problems::Problems};
use crate::{
    app::{editor::Action, input::has_too_many_lines},
    labyrinth::{
        Pack,
        text::{Fault, MAX_BYTES},
    },
    web::{
        i18n::Text,
        platform::{Target, use_event},
        widgets::{Button, FileButton, TextArea, TextInput, download, use_notifier},
        words::{self, file_name},
    },
};

const EXAMPLE: &str = "#######\no $ T #\n# ##! _\n#######";

#[component]
pub fn Writing(Props { editor }: &Props) -> Html {
    let (text_area, notifier) = (use_node_ref(), use_notifier());
    let (document, text) = (&editor.document, editor.document.text().clone());

    let (unchanged, refusals) = (text.clone(), notifier);
    let on_input = editor.sends(Action::Type).reform(move |input| match input {
        TextInput::Text(text) => text,
        TextInput::TooLong => {
            refusals.say(words::problem(&Fault::TooMuchText.into()).then(t!("draft-unchanged")));
            unchanged.to_string()
        }
    });
    let (named, typed) = (editor.named.clone(), text.clone());
    let on_download = move |()| match &named {
        Some(map) => download(&file_name(&map.name), &Pack::of_one(map.clone()).to_string()),
        None => download(&file_name(""), &typed),
    };
    html! {
        <section class="writing">
            if has_too_many_lines(&text) {
                <p class="warning">{t!("map-text-too-long")}</p>
                <Button label={t!("start-new-map")} on_press={editor.does(Action::Clear)} />
            } else {
                <label for="map-text">{t!("map-text")}<code translate="no">{"o _ # $ ! T"}</code></label>
                <div class="numbered">
                    <LineNumbers lines={text.split('\n').count()} text_area={text_area.clone()} />
                    <TextArea id="map-text" node={text_area.clone()} value={text.clone()} placeholder={Text::new(format!("{}\n\n{EXAMPLE}", &*t!("map-text-example")))}
                        described_by="map-problems" max_length={MAX_BYTES} {on_input} />
                </div>
            }
            <Problems contents={(!text.is_empty()).then(|| document.contents().clone())} {text_area} />
            if document.reading().is_some_and(|reading| reading.is_spaced_out() && reading.canvas().is_some()) {
                <Button label={t!("close-it-up")} on_press={editor.does(Action::CloseUp)} />
            }
            <div class="actions">
                <FileButton label={t!("open-file")} max_bytes={MAX_BYTES} on_text={editor.sends(Action::OpenFile)} />
                <Button label={t!("download")} icon="download" enabled={!text.is_empty()} on_press={on_download} />
            </div>
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct NumbersProps {
    lines: usize,
    text_area: NodeRef,
}

/// Beside a text area that does not wrap, and scrolling with it.
#[component]
fn LineNumbers(NumbersProps { lines, text_area }: &NumbersProps) -> Html {
    let (scrolled, area) = (use_state_eq(|| 0), text_area.clone());
    let offset = *scrolled;
    use_event(Target::Node(text_area.clone()), "scroll", move |_| {
        scrolled.set(area.cast::<Element>().map_or(0, |area| area.scroll_top()))
    });
    let numbers = Vec::from_iter((1..=*lines).map(|number| number.to_string())).join("\n");
    html! { <div class="line-numbers" translate="no" aria-hidden="true"><pre style={format!("translate:0 -{offset}px")}>{numbers}</pre></div> }
}
