//! The selector of who moves, with what each mode scores.

use yew::prelude::*;

use super::Props;
use crate::{
    app::{
        address::Mode,
        play::{Action, ModeScore},
    },
    web::{
        i18n::Text,
        widgets::{Button, Choice},
        words,
    },
};

#[component]
pub fn Modes(Props { play }: &Props) -> Html {
    let option = |(mode, score): (Mode, ModeScore)| {
        let score = match score {
            ModeScore::Points(points) => Text::verbatim(points.to_string().replace('-', "−")),
            ModeScore::Unknown => Text::verbatim("–".to_owned()),
            ModeScore::NoWayOut => t!("mode-no-way-out"),
        };
        html! {
            <Button label={words::mode(mode)} test_id={format!("mode-{}", mode.id())}
                pressed={play.opened.shared.is_none() && play.viewer.mode == mode} on_press={play.does(Action::Choose(mode))}>
                <b>{score}{" "}</b>
            </Button>
        }
    };
    html! { <Choice legend={t!("who-moves")} class="modes">{for play.mode_scores().into_iter().map(option)}</Choice> }
}
