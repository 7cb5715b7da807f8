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
    widgets::{Button, MessageScreen, NoticeBoard},
    words,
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

    // So that they are at hand before they are wanted, and outlast the connection.
    use_effect_with((), |()| {
        for part in Part::ALL {
            spawn_local(async move { _ = part.load().await });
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
    let later =
        |part: Part, screen: Html| html! { <Loaded key={part as u8} {part}>{screen}</Loaded> };
    let screen = match address {
        Address::Home => html! { <HomeScreen /> },
        Address::Levels => html! { <LevelsScreen /> },
        Address::Endless => html! { <EndlessScreen /> },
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

#[derive(PartialEq, Properties)]
struct LoadedProps {
    part: Part,
    children: Html,
}

/// Shows a screen once its code has come.
#[component]
fn Loaded(&LoadedProps { part, ref children }: &LoadedProps) -> Html {
    let has_come = use_state_eq(|| part.is_loaded().then_some(true));
    let (outcome, set) = (*has_come, has_come.setter());
    let retry = move |()| has_come.set(None);
    use_effect_with(outcome, move |outcome| {
        if outcome.is_none() {
            spawn_local(async move { set.set(Some(part.load().await)) });
        }
    });
    match outcome {
        Some(true) => children.clone(),
        Some(false) => html! {
            <MessageScreen title={t!("part-failed")} text={t!("part-failed-advice")}>
                <Button label={t!("try-again")} class="primary" on_press={retry} />
                <Button label={t!("reload")} on_press={|()| platform::reload()} />
                <Button label={t!("back")} href={address::HOME} />
            </MessageScreen>
        },
        None => html! { <main class="message"><p>{t!("loading")}</p></main> },
    }
}

fn read_address() -> Address {
    let address = Address::parse(&platform::fragment(), platform::today());
    if let Some(href) = address.canonical() {
        platform::replace_address(&href);
    }
    address
}
