//! This dialog shows the open map's earlier versions, and lets the player restore one.

use yew::prelude::*;

use super::Props;
use crate::{
    app::editor::{Action, Dialog, EarlierVersion},
    labyrinth::TrapRule,
    web::{
        board::Thumbnail,
        i18n::{LocalTime, Text},
        widgets::Button,
    },
};

#[component]
pub fn VersionsView(Props { editor }: &Props) -> Html {
    let Some(Dialog::Versions(list)) = &editor.dialog else { return Html::default() };
    let card = |version: &EarlierVersion| {
        let used = version.was_used.then(|| t!("version-used"));
        let other_rule = match version.trap_rule {
            rule if rule == editor.open.map().trap_rule => None,
            TrapRule::Coins => Some(t!("traps-halve-coins")),
            TrapRule::Score => Some(t!("traps-halve-score")),
        };
        let notes = Text::join(&[used, other_rule].map(Option::unwrap_or_default), " · ");
        html! {
            <Button label={t!("version-time", time = LocalTime(version.changed_at))} class="card" test_id="version"
                on_press={editor.does(Action::RestoreVersion(version.clone()))}>
                if let Some(grid) = version.sketch.clone() { <Thumbnail {grid} /> } else { <span class="thumbnail" /> }
                if !notes.is_empty() { <small>{notes}</small> }
            </Button>
        }
    };
    html! {
        <>
            <p class="quiet">{if list.shown.is_empty() { t!("versions-none") } else { t!("versions-note") }}</p>
            <div class="level-cards versions">{for list.shown.iter().map(card)}</div>
            if list.more > 0 {
                <Button label={t!("shelf-more", count = list.more)} on_press={editor.does(Action::ShowMoreVersions)} />
            }
        </>
    }
}
