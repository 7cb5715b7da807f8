//! The menu, which holds all that the screen has no room for or that should not be one stray tap
//! away.

use yew::prelude::*;

use super::Props;
use crate::{
    app::play::{Action, Move, Panel, Phase},
    web::{
        game::panel_button::PanelButton,
        widgets::{Button, ModeChoice, SoundChoice},
    },
};

#[component]
pub fn Menu(Props { play }: &Props) -> Html {
    let is_set = play.opened.is_set_puzzle();
    let is_playing = matches!(play.phase(), Phase::Playing);
    let opens = |panel| html! { <PanelButton play={play.clone()} {panel} /> };
    html! {
        <>
            <div class="menu">
                {opens(Panel::Rules)}
                if play.route_count() > 0 { {opens(Panel::Tries)} }
                if is_set && is_playing {
                    <Button label={t!("redo")} icon="redo" enabled={play.saved_game.log().can_redo()} on_press={play.does(Action::Move(Move::Redo))} />
                    {opens(Panel::TypeMoves)}
                }
                if is_set {
                    {opens(Panel::Share)}
                    <Button label={t!("edit")} icon="edit" tooltip={t!("edit-tooltip")} on_press={play.does(Action::Edit)} />
                }
                if is_set || !is_playing { {opens(Panel::Compare)} }
            </div>
            <SoundChoice is_muted={play.surroundings.is_muted} on_mute={play.sends(Action::Mute)} />
            if is_set {
                <ModeChoice current={play.viewer.mode} on_choose={play.sends(Action::Choose)} />
            }
        </>
    }
}
