//! Classic Snake's screens: the set-up, then the game.

mod play;
mod setup;

use yew::prelude::*;

use self::{play::RoundView, setup::SetupView};
use super::{
    platform,
    screen::{use_keymap, use_screen},
};
use crate::app::classic::Classic;

#[component]
pub fn ClassicScreen() -> Html {
    let classic = use_screen(Classic::open, |_, _| {});
    use_keymap(&classic, |classic, key| classic.respond(key, platform::now()));
    let act = classic.sends(|action| action);
    match &*classic {
        Classic::Setup(setup) => html! { <SetupView setup={*setup} {act} /> },
        Classic::Playing(round) => html! { <RoundView round={round.clone()} {act} /> },
    }
}
