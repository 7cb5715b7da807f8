use yew::prelude::*;

use crate::{
    labyrinth::TrapRule,
    web::{home::rules, widgets::paragraph},
};

const KEYS: [[&str; 2]; 6] = [
    ["Arrows, WASD or N S E O", "Move"],
    ["U, Z or Backspace", "Undo"],
    ["Y", "Redo"],
    ["R", "Restart"],
    ["H", "Hint"],
    ["Shift + arrows", "Explore the board"],
];

pub fn help(trap_rule: TrapRule) -> Html {
    let rule = match trap_rule {
        TrapRule::Coins => "On this map a trap halves the coins you hold.",
        TrapRule::Score => "On this map a trap halves your whole score.",
    };
    let key = |[keys, meaning]: [&'static str; 2]| html! { <tr><th scope="row">{keys}</th><td>{meaning}</td></tr> };
    html! {
        <>
            {rules()}
            {paragraph("", rule)}
            {paragraph("", "Turning back bites your tail once you hold two coins. Following its tip is safe.")}
            <table class="sum keys" tabindex="0"><caption>{"Keys"}</caption><tbody>{for KEYS.map(key)}</tbody></table>
        </>
    }
}
