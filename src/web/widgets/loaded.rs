use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{Button, GAME_NAME, MessageScreen, Sprite};
use crate::{
    app::address,
    web::platform::{self, Part},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub part: Part,
    #[prop_or_default]
    pub is_screen: bool,
    pub children: Html,
}

/// Shows its children once their code has come.
#[component]
pub fn Loaded(&Props { part, is_screen, ref children }: &Props) -> Html {
    let has_come = use_state_eq(|| part.is_loaded().then_some(true));
    let (outcome, set) = (*has_come, has_come.setter());
    use_effect_with(outcome, move |outcome| {
        if outcome.is_none() {
            spawn_local(async move { set.set(Some(part.load().await)) });
        }
    });
    let ways_on = move || {
        html! {
            <>
                <Button label={t!("try-again")} class="primary" on_press={move |()| has_come.set(None)} />
                <Button label={t!("reload")} on_press={|()| platform::reload()} />
            </>
        }
    };
    match (outcome, is_screen) {
        (Some(true), _) => children.clone(),
        (Some(false), true) => html! {
            <MessageScreen title={t!("part-failed")} text={t!("part-failed-advice")}>
                {ways_on()}
                if part != Part::Home { <Button label={t!("back")} href={address::HOME} /> }
            </MessageScreen>
        },
        (Some(false), false) => html! {
            <div class="awaited" role="alert">
                <p class="warning">{t!("part-failed-inside").then(t!("part-failed-advice"))}</p>
                <div class="actions">{ways_on()}</div>
            </div>
        },
        // As `index.html` has it, so that a first visit sees one wait and not two.
        (None, true) => html! {
            <main class="message">
                <Sprite name="snake" />
                <h1 translate="no">{GAME_NAME}</h1>
                <p>{t!("loading")}</p>
                <p class="quiet">{t!("loading-advice")}</p>
            </main>
        },
        (None, false) => html! { <p class="awaited quiet">{t!("loading")}</p> },
    }
}
