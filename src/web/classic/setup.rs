//! This screen asks for the settings of Classic, and offers the games that were left paused.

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
    let Setup { settings, asking, best, .. } = *setup;
    let replaces_game = setup.has_paused_game();
    // The focus follows the choice, so that it is seen and read out.
    use_effect_with((settings, asking), |_| {
        let chosen = platform::document().query_selector(".asking [aria-pressed=true]");
        if let Ok(Some(chosen)) = chosen {
            chosen.unchecked_into::<HtmlElement>().focus().ok();
        }
    });

    let option = |label: Text, chosen: Settings| {
        let on_press = act.reform(move |()| Action::Choose(chosen));
        html! { <Button {label} pressed={chosen == settings} {on_press} /> }
    };
    let field = |field: Field| {
        option(Text::verbatim(format!("{0} × {0}", field.side())), Settings { field, ..settings })
    };
    let speed = |speed: Speed| {
        let name = words::speed(speed);
        option(Text::new(format!("{} {}", speed.number(), &*name)), Settings { speed, ..settings })
    };
    let variant = |variant: Variant| {
        html! { <Button label={words::variant(variant)} pressed={variant == settings.variant} on_press={act.reform(move |()| Action::ChooseVariant(variant))} /> }
    };
    let row = |step, legend: Text, options: Html| {
        // The arrows change the row that Tab has moved into.
        let act = act.clone();
        let onkeyup = move |event: KeyboardEvent| {
            if event.key() == "Tab" {
                act.emit(Action::Ask(step));
            }
        };
        html! {
            <div class={(step == asking).then_some("asking")} {onkeyup}>
                <Choice {legend} class={if step == Step::Variant { "variants" } else { "" }}>{options}</Choice>
            </div>
        }
    };
    html! {
        <main class="setup classic-setup">
            <TopBar title={t!("classic-title")} back={address::HOME} />
            if setup.paused.is_empty() {
                <div class="chase"><Sprite name="snake" /><Sprite name="mouse" /></div>
                <p class="aim">{t!("classic-aim")}</p>
            }
            for &game in &setup.paused {
                <Button label={words::paused_game(game)} icon="play" class="primary resume" on_press={act.reform(move |()| Action::Resume(game.settings))}>
                    <b>{t!("classic-resume")}{" "}</b>
                </Button>
            }
            {row(Step::Field, t!("classic-size"), Html::from_iter(Field::ALL.map(field)))}
            {row(Step::Speed, t!("classic-speed"), Html::from_iter(Speed::ALL.map(speed)))}
            {row(Step::Variant, t!("classic-variant"), Html::from_iter(Variant::ALL.map(variant)))}
            <p class="best">{t!("classic-best-here", score = best)}</p>
            if replaces_game { <p class="caution">{t!("classic-replaces-paused")}</p> }
            <div class="start">
                <Button label={t!("classic-start")} icon="play" class={if replaces_game { "" } else { "primary" }} test_id="play" on_press={act.reform(|()| Action::Start)} />
                if settings.variant == Variant::Plain {
                    <Button label={t!("classic-watch")} on_press={act.reform(|()| Action::WatchCpu)} />
                }
            </div>
            <p class="quiet for-keyboards">{t!("classic-setup-keys")}if replaces_game { {" "}{t!("classic-enter-resumes")} }</p>
        </main>
    }
}
