use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::{
    app::{
        address,
        classic::{Action, Setup, Step},
    },
    classic::{Field, Settings, Speed, Variant},
    web::{
        i18n::Text,
        platform,
        widgets::{Button, Choice, Sprite, TopBar},
        words,
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub setup: Setup,
    pub act: Callback<Action>,
}

#[component]
pub fn SetupView(Props { setup, act }: &Props) -> Html {
    let Setup { settings, asking, best } = *setup;
    // The focus follows the choice, so that it is seen and read out.
    use_effect_with((settings.field, settings.speed, asking), |_| {
        let chosen = platform::document().query_selector(".asking [aria-pressed=true]");
        chosen.ok().flatten().map(|chosen| chosen.unchecked_into::<HtmlElement>().focus());
    });

    let option = |label: Text, chosen: Settings| {
        let on_press = act.reform(move |()| Action::Choose(chosen));
        html! { <Button {label} pressed={chosen == settings} {on_press} /> }
    };
    let field = |field: Field| {
        option(Text::verbatim(format!("{0} × {0}", field.side())), Settings { field, ..settings })
    };
    let speed = |speed: Speed| {
        let name = match speed {
            Speed::Slow => t!("speed-slow"),
            Speed::Medium => t!("speed-medium"),
            Speed::Fast => t!("speed-fast"),
        };
        option(Text::new(format!("{} {}", speed.number(), &*name)), Settings { speed, ..settings })
    };
    let variant = |variant: Variant| {
        html! { <Button label={words::variant(variant)} pressed={variant == settings.variant} on_press={act.reform(move |()| Action::ChooseVariant(variant))} /> }
    };
    let class = |step| if step == asking { "asking" } else { "" };
    html! {
        <main class="setup classic-setup">
            <TopBar title={t!("classic-title")} back={address::HOME} />
            <div class="chase"><Sprite name="snake" /><Sprite name="mouse" /></div>
            <p class="aim">{t!("classic-aim")}</p>
            <Choice legend={t!("classic-size")} class={class(Step::Field)}>{for Field::ALL.map(field)}</Choice>
            <Choice legend={t!("classic-speed")} class={class(Step::Speed)}>{for Speed::ALL.map(speed)}</Choice>
            <Choice legend={t!("classic-variant")} class="variants">{for Variant::ALL.map(variant)}</Choice>
            <p class="best">{t!("classic-best-here", score = best)}</p>
            <div class="start">
                <Button label={t!("classic-start")} icon="play" class="primary" test_id="play" on_press={act.reform(|()| Action::Start)} />
                if settings.variant == Variant::Plain {
                    <Button label={t!("classic-watch")} on_press={act.reform(|()| Action::WatchCpu)} />
                }
            </div>
            <p class="quiet for-keyboards">{t!("classic-setup-keys")}</p>
        </main>
    }
}
