//! The map's text, its problems, and files in and out.

use web_sys::Element;
use yew::prelude::*;

use super::problems::Problems;
use crate::{
    app::{
        editor::{Action, Editor},
        input::has_too_many_lines,
    },
    grid::Position,
    labyrinth::text::{Fault, MAX_BYTES},
    web::{
        i18n::Text,
        platform::{Target, use_event},
        screen::Handle,
        widgets::{
            Button, CopyProgramInput, FileButton, TextArea, TextInput, download, use_notifier,
        },
        words::{self, file_name},
    },
};

const EXAMPLE: &str = "#######\no $ T #\n# ##! _\n#######";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub editor: Handle<Editor>,
    pub on_show: Callback<Position>,
}

#[component]
pub fn Writing(Props { editor, on_show }: &Props) -> Html {
    let (text_area, notifier) = (use_node_ref(), use_notifier());
    let text = AttrValue::from(editor.open.map().text.clone());

    let unchanged = text.clone();
    let on_input = editor.sends(move |input| match input {
        TextInput::Text { text, replaces_all } => Action::Type { text, replaces_all },
        TextInput::TooLong => {
            notifier.say(words::problem(&Fault::TooMuchText.into()).then(t!("editor-unchanged")));
            Action::Type { text: unchanged.to_string(), replaces_all: false }
        }
    });
    let saved = editor.clone();
    let on_download = move |()| download(&file_name(&saved.open.map().name), &saved.open.file());
    html! {
        <section class="writing">
            if has_too_many_lines(&text) {
                <p class="warning">{t!("map-text-too-long")}</p>
                <Button label={t!("start-new-map")} on_press={editor.does(Action::OpenFile(String::new()))} />
            } else {
                <label for="map-text">{t!("map-text")}<code translate="no">{"o _ # $ ! T"}</code></label>
                <div class="numbered">
                    <LineNumbers lines={text.split('\n').count()} text_area={text_area.clone()} />
                    <TextArea id="map-text" node={text_area.clone()} value={text.clone()} placeholder={Text::new(format!("{}\n\n{EXAMPLE}", &*t!("map-text-example")))}
                        described_by="map-problems" max_length={MAX_BYTES} {on_input} />
                </div>
            }
            if let Some(moves) = editor.open.moves() {
                <Button label={t!("replay-pasted", count = moves.len())} icon="play" class="primary" on_press={editor.does(Action::ReplayMoves)} />
            }
            <Problems editor={editor.clone()} {text_area} {on_show} />
            <div class="actions">
                <FileButton label={t!("open-file")} max_bytes={MAX_BYTES} on_text={editor.sends(Action::OpenFile)} />
                <Button label={t!("download")} icon="download" enabled={!text.is_empty()} on_press={on_download} />
                if let Some(map) = editor.open.reading().and_then(|reading| reading.map.clone()) { <CopyProgramInput {map} /> }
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
