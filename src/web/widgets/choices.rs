use yew::prelude::*;

use super::Button;
use crate::{
    labyrinth::TrapRule,
    web::{address::Mode, platform},
};

/// A row of buttons of which one is pressed.
pub fn choice(legend: &'static str, class: &'static str, options: Vec<Button>) -> Html {
    html! {
        <fieldset class={classes!("choice", class)}>
            <legend>{legend}</legend>
            <div>{for options.into_iter().map(Button::html)}</div>
        </fieldset>
    }
}

pub fn trap_rule_choice(current: TrapRule, on_choose: &Callback<TrapRule>) -> Html {
    let option = |rule| {
        let label = match rule {
            TrapRule::Coins => "Your coins",
            TrapRule::Score => "Your whole score",
        };
        Button::sending(label, on_choose, rule).pressed(rule == current)
    };
    choice("A trap halves", "", TrapRule::ALL.map(option).into())
}

/// Each press of Random draws a new seed.
pub fn mode_choice(current: Option<Mode>, on_choose: &Callback<Mode>) -> Html {
    let option = |(index, mode): (usize, Mode)| {
        Button::new(
            mode.label(),
            on_choose.reform(move |()| Mode::all(platform::new_seed())[index]),
        )
        .icon(mode.slug())
        .test_id(format!("mode-{}", mode.slug()))
        .pressed(current.is_some_and(|current| current.slug() == mode.slug()))
    };
    choice("Who moves", "modes", Mode::all(0).into_iter().enumerate().map(option).collect())
}
