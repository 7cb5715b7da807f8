//! The root component, which shows the screen that the address names.

use yew::prelude::*;

use super::{
    calendar::CalendarScreen,
    classic::ClassicScreen,
    editor::EditorScreen,
    game::GameScreen,
    home::HomeScreen,
    i18n::Text,
    inbox::PageInbox,
    levels::{EndlessScreen, LevelsScreen},
    pack::PackScreen,
    pack_editor::PackEditorScreen,
    platform::{self, Target, navigation, use_event},
    widgets::{Button, MessageScreen, NoticeBoard},
    words,
};
use crate::app::{
    address::{self, Address, Mode},
    inbox::Inbox,
};

#[component]
pub fn Root() -> Html {
    let address = use_state(read_address);
    let set_address = address.setter();
    use_event(Target::Window, "hashchange", move |_| set_address.set(read_address()));

    let dead_end = |title: Text, text: Text| {
        html! {
            <MessageScreen {title} {text}>
                <Button label={t!("go-home")} href={address::HOME} class="primary" />
            </MessageScreen>
        }
    };
    let screen = match (*address).clone() {
        Address::Home => html! { <HomeScreen /> },
        Address::Levels => html! { <LevelsScreen /> },
        Address::Endless => html! { <EndlessScreen /> },
        Address::Editor(page) => html! { <EditorScreen {page} /> },
        Address::PackEditor(id) => html! { <PackEditorScreen {id} /> },
        Address::Classic(game) => html! { <ClassicScreen {game} /> },
        Address::Calendar(tier, month) => html! { <CalendarScreen {tier} {month} /> },
        Address::Pack(link) => html! { <PackScreen key={link.href()} link={link.clone()} /> },
        Address::Game(source, mode) => {
            let key = source.href(Mode::Manual);
            html! { <GameScreen {key} {source} {mode} /> }
        }
        Address::BadLink(error) => dead_end(t!("bad-link"), words::link_error(error)),
        Address::Unknown => dead_end(t!("unknown-address"), t!("unknown-address-advice")),
    };
    let is_editing = matches!(*address, Address::Editor(_) | Address::PackEditor(_));
    let inbox = if is_editing { Inbox::Editor } else { Inbox::Board };
    html! { <NoticeBoard>{screen}<><PageInbox key={format!("{inbox:?}")} {inbox} /></></NoticeBoard> }
}

fn read_address() -> Address {
    let address = Address::parse(&navigation::fragment(), platform::today());
    if let Some(href) = address.canonical() {
        navigation::replace_address(&href);
    }
    address
}
