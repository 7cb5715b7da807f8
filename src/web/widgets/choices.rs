//! Rows of buttons for choosing one option, such as the trap rule or the sound.

use yew::prelude::*;

use super::Button;
use crate::{labyrinth::TrapRule, web::i18n::Text};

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
