//! The chooser shows the maps of a text that holds several, so that the player can open or keep
//! them.

use yew::prelude::*;

use super::Props;
use crate::{
    app::editor::Action,
    formats::text::Entry,
    web::{board::Thumbnail, i18n::Text, widgets::Button},
};

#[component]
pub fn Chooser(Props { editor }: &Props) -> Html {
    let contents = editor.open.contents();
    let card = |(index, Entry { name, line, reading, .. }): (usize, &Entry)| {
        let name = name.clone().unwrap_or_else(|| t!("chooser-line", line = line).to_string());
        let name = format!("{}. {name}", index + 1);
        let is_good = reading.map.is_some();
        html! {
            <Button label={if is_good { Text::verbatim(name) } else { t!("chooser-faulty", name = name) }} class="card"
                enabled={is_good} on_press={editor.does(Action::OpenEntry(index))}>
                if let Some(grid) = reading.sketch.clone() { <Thumbnail {grid} /> }
            </Button>
        }
    };
    html! {
        <section class="picture chooser">
            <header>
                <h2>{t!("chooser-title", count = contents.entries.len())}</h2>
                <Button label={t!("chooser-keep")} icon="keep" tooltip={t!("chooser-keep-tooltip")} on_press={editor.does(Action::KeepEntries)} />
            </header>
            <div class="level-cards">{for contents.entries.iter().enumerate().map(card)}</div>
        </section>
    }
}
