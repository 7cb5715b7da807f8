use yew::prelude::*;

use super::{
    classic::ClassicScreen,
    editor::EditorScreen,
    game::GameScreen,
    home::HomeScreen,
    levels::{EndlessScreen, LevelsScreen},
    platform::{self, Target, use_event},
    widgets::{Button, MessageScreen, NoticeBoard},
};
use crate::app::{
    address::{self, Address, Mode},
    play::Arrival,
};

#[component]
pub fn Root() -> Html {
    let visit = use_state(|| (read_address(), Arrival::Load));
    let set_visit = visit.setter();
    use_event(Target::Window, "hashchange", move |_| {
        set_visit.set((read_address(), Arrival::FromAnotherScreen))
    });

    let (address, arrival) = (*visit).clone();
    let dead_end = |title: &'static str, text: String| {
        html! {
            <MessageScreen {title} {text}>
                <Button label="Go to the opening screen" href={address::HOME} class="primary" />
            </MessageScreen>
        }
    };
    let screen = match address {
        Address::Home => html! { <HomeScreen /> },
        Address::Editor => html! { <EditorScreen /> },
        Address::Classic => html! { <ClassicScreen /> },
        Address::Levels => html! { <LevelsScreen /> },
        Address::Endless => html! { <EndlessScreen /> },
        Address::Game(source, mode) => {
            let key = source.href(Mode::Manual);
            html! { <GameScreen {key} {source} {mode} {arrival} /> }
        }
        Address::BadLink(error) => dead_end("This link does not open", error.to_string()),
        Address::Unknown => dead_end(
            "Nothing here",
            "This address is not part of the game. It may be cut off.".to_owned(),
        ),
    };
    html! { <NoticeBoard>{screen}</NoticeBoard> }
}

fn read_address() -> Address {
    let address = Address::parse(&platform::fragment(), platform::today());
    if let Some(href) = address.canonical() {
        platform::replace_address(&href);
    }
    address
}
