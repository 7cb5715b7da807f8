//! The menu, which holds all that the screen has no room for or that should not be one stray tap
//! away.

use yew::prelude::*;

use super::Props;
use crate::{
    app::play::{Action, Move, NextStep, Panel, Phase},
    web::{
        game::{
            modes::Modes,
            outcome::{Record, step_button},
            panel_button::PanelButton,
        },
        widgets::{Button, SoundChoice},
    },
};

#[component]
pub fn Menu(Props { play }: &Props) -> Html {
    let is_set = play.opened.is_set_puzzle();
    let is_playing = matches!(play.phase(), Phase::Playing);
    let opens = |panel| html! { <PanelButton play={play.clone()} {panel} /> };
    let steps = NextStep::in_menu(play).into_iter().filter(|&step| step != NextStep::Share);
    html! {
        <>
            <div class="menu">
                {for steps.map(|step| step_button(step, play, None))}
                if play.route_count() > 0 { {opens(Panel::Tries)} }
                if is_set && is_playing {
                    <Button label={t!("redo")} icon="redo" enabled={play.saved_game.log().can_redo()} on_press={play.does(Action::Move(Move::Redo))} />
                }
                if is_set && play.opened.has_cpu_tools() { {opens(Panel::TypeMoves)} }
                if is_set {
                    {opens(Panel::Share)}
                    <Button label={t!("edit")} icon="edit" tooltip={t!("edit-tooltip")} on_press={play.does(Action::Edit)} />
                }
                {opens(Panel::Rules)}
            </div>
            if is_set { <Modes play={play.clone()} /> }
            <SoundChoice is_muted={play.surroundings.is_muted} on_mute={play.sends(Action::Mute)} />
            if is_set && play.viewer.replay.is_some() {
                <details><summary>{t!("record")}</summary><Record play={play.clone()} /></details>
            }
        </>
    }
}
