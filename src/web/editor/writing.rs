//! The map's text, its problems, and files in and out.

use yew::prelude::*;

use super::{Props, problems::Problems};
use crate::{
    app::{editor::Action, input::has_too_many_lines},
    labyrinth::{
        Map,
        text::{Fault, MAX_BYTES},
    },
    web::{
        widgets::{Button, FileButton, TextArea, TextInput, download, use_notifier},
        words::sentence,
    },
};

const EXAMPLE: &str = "Type or paste a map, such as\n\n#######\no $ T #\n# ##! _\n#######";

#[component]
pub fn Writing(Props { editor }: &Props) -> Html {
    let (text_area, notifier) = (use_node_ref(), use_notifier());
    let (text, reading) = (editor.document.text().clone(), editor.document.reading().clone());

    let (unchanged, refusals) = (text.clone(), notifier.clone());
    let on_input = editor.sends(Action::Type).reform(move |input| match input {
        TextInput::Text(text) => text,
        TextInput::TooLong => {
            refusals.say(&format!("{} Your draft is unchanged.", sentence(&Fault::TooMuchText)));
            unchanged.to_string()
        }
    });
    let (map, typed) = (reading.map.clone(), text.clone());
    let on_download = move |()| {
        download(
            "map.txt",
            &map.as_ref().map_or_else(|| typed.to_string(), Map::to_string),
            &notifier,
        )
    };
    html! {
        <section class="writing">
            if has_too_many_lines(&text) {
                <p class="warning">{"This text has more than 5,000 lines, which is too many to show here."}</p>
                <Button label="Start a new map" on_press={editor.does(Action::Clear)} />
            } else {
                <label for="map-text">{"Map text"}<code>{"o _ # $ ! T"}</code></label>
                <TextArea id="map-text" node={text_area.clone()} value={text.clone()} placeholder={EXAMPLE}
                    described_by="map-problems" max_length={MAX_BYTES} {on_input} />
            }
            <Problems reading={(!text.is_empty()).then_some(reading)} {text_area} />
            <div class="actions">
                <FileButton label="Open file" max_bytes={MAX_BYTES} on_text={editor.sends(Action::OpenFile)} />
                <Button label="Download" icon="download" enabled={!text.is_empty()} on_press={on_download} />
            </div>
        </section>
    }
}
