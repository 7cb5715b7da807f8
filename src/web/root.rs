use gloo_timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{
    calendar::CalendarScreen,
    classic::ClassicScreen,
    editor::EditorScreen,
    game::GameScreen,
    home::HomeScreen,
    i18n::Text,
    levels::{EndlessScreen, LevelsScreen},
    pack::PackScreen,
    platform::{self, Part, Target, use_event},
    widgets::{Button, Loaded, MessageScreen, NoticeBoard},
    words,
};
use crate::app::{
    address::{self, Address, Mode},
    play::Arrival,
};

/// The opening screen is only a step towards the first move, which the later parts must not hold up.
const HEAD_START_MS: u32 = 400;

#[component]
pub fn Root() -> Html {
    let visit = use_state(|| (read_address(), Arrival::Load));
    let set_visit = visit.setter();
    use_event(Target::Window, "hashchange", move |_| {
        set_visit.set((read_address(), Arrival::FromAnotherScreen))
    });

    let begins_at_home = visit.0 == Address::Home;
    use_effect_with((), move |()| {
        if begins_at_home {
            Timeout::new(HEAD_START_MS, fetch_parts).forget();
        } else {
            fetch_parts();
        }
    });

    let (address, arrival) = (*visit).clone();
    let dead_end = |title: Text, text: Text| {
        html! {
            <MessageScreen {title} {text}>
                <Button label={t!("go-home")} href={address::HOME} class="primary" />
            </MessageScreen>
        }
    };
    let later = |part: Part, screen: Html| html! { <Loaded key={part as u8} {part} is_screen=true>{screen}</Loaded> };
    let screen = match address {
        Address::Home => later(Part::Home, html! { <HomeScreen /> }),
        Address::Levels => later(Part::Levels, html! { <LevelsScreen /> }),
        Address::Endless => later(Part::Levels, html! { <EndlessScreen /> }),
        Address::Editor => later(Part::Editor, html! { <EditorScreen /> }),
        Address::Classic(game) => later(Part::Classic, html! { <ClassicScreen {game} /> }),
        Address::Calendar(tier, month) => {
            later(Part::Calendar, html! { <CalendarScreen {tier} {month} /> })
        }
        Address::Pack(link) => {
            let key = link.fragment.clone();
            later(Part::Pack, html! { <PackScreen {key} {link} /> })
        }
        Address::Game(source, mode) => {
            let key = source.href(Mode::Manual);
            html! { <GameScreen {key} {source} {mode} {arrival} /> }
        }
        Address::BadLink(error) => dead_end(t!("bad-link"), words::link_error(error)),
        Address::Unknown => dead_end(t!("unknown-address"), t!("unknown-address-advice")),
    };
    html! { <NoticeBoard>{screen}</NoticeBoard> }
}

/// So that they are at hand before they are wanted, and outlast the connection.
fn fetch_parts() {
    for part in Part::ALL {
        spawn_local(async move { _ = part.load().await });
    }
}

fn read_address() -> Address {
    let address = Address::parse(&platform::fragment(), platform::today());
    if let Some(href) = address.canonical() {
        platform::replace_address(&href);
    }
    address
}
