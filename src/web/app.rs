use yew::prelude::*;

use super::{
    address::{self, Address},
    classic::Classic,
    editor::Editor,
    game::GameScreen,
    home::Home,
    levels,
    platform::{self, Target, use_event, use_value},
    widgets::{Button, Notices, message_screen},
};

#[component]
pub fn App() -> Html {
    let here = || Address::parse(&platform::fragment());
    let ((address, reloaded), set_visit) = use_value(|| (here(), true));
    use_event(Target::Window, "hashchange", move |_| set_visit.emit((here(), false)));

    let way_home = Button::link("Go to the opening screen", address::HOME).primary().html();
    let screen = match &address {
        Address::Home => html! { <Home /> },
        Address::Editor => html! { <Editor /> },
        Address::Classic => html! { <Classic /> },
        Address::Levels => levels::levels(),
        Address::Endless => levels::endless(),
        Address::Game(source, mode) => html! {
            <GameScreen key={source.href(address::Mode::Manual)} source={source.clone()} mode={*mode} {reloaded} />
        },
        Address::BadLink(error) => {
            message_screen("This link does not open", &error.to_string(), way_home)
        }
        Address::Unknown => message_screen(
            "Nothing here",
            "This address is not part of the game. It may be cut off.",
            way_home,
        ),
    };
    html! { <><>{screen}</><Notices /></> }
}
