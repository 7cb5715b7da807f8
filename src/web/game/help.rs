use yew::prelude::*;

use crate::{
    labyrinth::TrapRule,
    web::{home::rules, widgets::paragraph},
};

const KEYS: [[&str; 2]; 7] = [
    ["Arrows or WASD", "Move"],
    ["N, S, E, O", "North, south, east, west"],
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
            {paragraph("", "Swipe, use the pad, or tap a cell in line with the head to walk there.")}
            <table class="sum keys"><caption>{"Keys"}</caption><tbody>{for KEYS.map(key)}</tbody></table>
        </>
    }
}
