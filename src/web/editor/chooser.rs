//! The maps of a text that holds several.

use yew::prelude::*;

use super::Props;
use crate::{
    app::editor::Action,
    labyrinth::text::Entry,
    web::{board::Thumbnail, widgets::Button, words::count},
};

#[component]
pub fn Chooser(Props { editor }: &Props) -> Html {
    let contents = editor.document.contents();
    let card = |(index, Entry { name, line, reading, .. }): (usize, &Entry)| {
        let name = name.clone().unwrap_or_else(|| format!("Line {line}"));
        let is_good = reading.map.is_some();
        html! {
            <Button label={format!("{}. {name}{}", index + 1, if is_good { "" } else { ": has errors" })} class="card"
                enabled={is_good} on_press={editor.does(Action::OpenEntry(index))}>
                if let Some(grid) = reading.sketch.clone() { <Thumbnail {grid} /> }
            </Button>
        }
    };
    html! {
        <section class="picture chooser">
            <header>
                <h2>{format!("{}: choose one", count(contents.entries.len(), "map"))}</h2>
                <Button label="Keep all" icon="keep" tooltip="Add them to My maps" on_press={editor.does(Action::KeepEntries)} />
            </header>
            <div class="level-cards">{for contents.entries.iter().enumerate().map(card)}</div>
        </section>
    }
}
