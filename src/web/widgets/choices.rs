//! Rows of buttons for choosing one option: the trap rule, the mode and the sound.

use yew::prelude::*;

use super::Button;
use crate::{
    app::address::Mode,
    labyrinth::{TrapRule, cpu::Walker},
    web::{i18n::Text, platform, words},
};

#[derive(PartialEq, Properties)]
pub struct ChoiceProps {
    pub legend: Text,
    #[prop_or_default]
    pub class: &'static str,
    pub children: Html,
}

/// Draws a row of buttons of which one is pressed.
#[component]
pub fn Choice(ChoiceProps { legend, class, children }: &ChoiceProps) -> Html {
    html! {
        <fieldset class={classes!("choice", *class)}>
            <legend>{legend}</legend>
            <div>{children.clone()}</div>
        </fieldset>
    }
}

#[derive(PartialEq, Properties)]
pub struct TrapRuleProps {
    pub current: TrapRule,
    pub on_choose: Callback<TrapRule>,
}

#[component]
pub fn TrapRuleChoice(TrapRuleProps { current, on_choose }: &TrapRuleProps) -> Html {
    let option = |rule| {
        let label = match rule {
            TrapRule::Coins => t!("trap-halves-coins"),
            TrapRule::Score => t!("trap-halves-score"),
        };
        html! { <Button {label} pressed={rule == *current} on_press={on_choose.reform(move |()| rule)} /> }
    };
    html! { <Choice legend={t!("trap-halves")}>{for TrapRule::ALL.map(option)}</Choice> }
}

#[derive(PartialEq, Properties)]
pub struct ModeProps {
    pub current: Option<Mode>,
    pub on_choose: Callback<Mode>,
}

/// Lets the player choose who moves. Each press of Random draws a new seed.
#[component]
pub fn ModeChoice(ModeProps { current, on_choose }: &ModeProps) -> Html {
    let option = |mode: Mode| {
        let on_press = on_choose.reform(move |()| match mode {
            Mode::Walker(Walker::Random { .. }) => {
                Mode::Walker(Walker::Random { seed: platform::new_seed() })
            }
            mode => mode,
        });
        html! {
            <Button
                label={words::mode(mode)}
                icon={mode.id()}
                test_id={format!("mode-{}", mode.id())}
                pressed={current.map(Mode::id) == Some(mode.id())}
                {on_press}
            />
        }
    };
    html! { <Choice legend={t!("who-moves")} class="modes">{for Mode::choices(0).map(option)}</Choice> }
}

#[derive(PartialEq, Properties)]
pub struct SoundProps {
    pub is_muted: bool,
    pub on_mute: Callback<bool>,
}

#[component]
pub fn SoundChoice(SoundProps { is_muted, on_mute }: &SoundProps) -> Html {
    let option = |label: Text, icon, mutes: bool| {
        html! { <Button {label} {icon} pressed={mutes == *is_muted} on_press={on_mute.reform(move |()| mutes)} /> }
    };
    html! { <Choice legend={t!("sound")}>{option(t!("sound-on"), "sound", false)}{option(t!("sound-off"), "muted", true)}</Choice> }
}
