//! This module shows Classic Snake's screens.
//!
//! `setup` asks for the settings, and then `play` shows the round, with the buttons of `controls`.

mod controls;
mod play;
mod setup;

use yew::prelude::*;

use self::{play::RoundView, setup::SetupView};
use super::{
    platform::{self, navigation},
    screen::{use_keymap, use_screen},
};
use crate::app::{
    address::{self, ClassicGame},
    classic::{Action, Classic, Event},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Option<ClassicGame>,
}

#[component]
pub fn ClassicScreen(&Props { game }: &Props) -> Html {
    let classic = use_screen(
        |context| Classic::open(game, context),
        |event, _| match event {
            Event::Began(game) => navigation::go_to(&game.href()),
            Event::Left { can_go_back: true } => navigation::go_back(),
            Event::Left { can_go_back: false } => navigation::go_instead(address::CLASSIC),
            // If the focus stayed, Enter would press whichever button was last used.
            Event::Ended(_) => platform::drop_focus(),
            Event::Ate | Event::PassedBest => {}
        },
    );
    let show = classic.sends(Action::Show);
    use_effect_with(game, move |game| show.emit(*game));
    // The game pauses when this screen goes, since Back may lead to another screen altogether.
    let pause = classic.does(Action::Pause);
    use_effect_with((), |()| move || pause.emit(()));
    use_keymap(&classic, |classic, key| classic.respond(key, platform::now()));
    // The callback stays the same at every tick, or each button would be drawn again.
    let act = Callback::clone(&use_memo((), |()| classic.sends(|action| action)));
    match &*classic {
        Classic::Setup(setup) => html! { <SetupView setup={setup.clone()} {act} /> },
        Classic::Playing(round) => html! { <RoundView round={round.clone()} {act} /> },
    }
}
