use yew::prelude::*;

use crate::{labyrinth::TrapRule, web::widgets::Rules};

const KEYS: [[&str; 2]; 8] = [
    ["Arrows or WASD", "Move"],
    ["N, S, E, O", "North, south, east, west"],
    ["U, Backspace or Ctrl+Z", "Undo"],
    ["Y or Ctrl+Shift+Z", "Redo"],
    ["R", "Restart"],
    ["H", "Hint"],
    ["Enter", "The next step, once you are out"],
    ["Shift + arrows", "Explore the board"],
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub trap_rule: TrapRule,
}

#[component]
pub fn Help(Props { trap_rule }: &Props) -> Html {
    let rule = match trap_rule {
        TrapRule::Coins => "On this map a trap halves the coins you hold.",
        TrapRule::Score => "On this map a trap halves your whole score.",
    };
    html! {
        <>
            <Rules />
            <p>{rule}</p>
            <p>{"Turning back bites your tail once you hold two coins. Following its tip is safe."}</p>
            <p>{"Drag the head to draw a route, and back along it to undo. Or swipe, use the pad, or tap a cell in line with the head."}</p>
            <table class="sum keys for-keyboards">
                <caption>{"Keys"}</caption>
                <tbody>
                    for [keys, meaning] in KEYS { <tr><th scope="row">{keys}</th><td>{meaning}</td></tr> }
                </tbody>
            </table>
        </>
    }
}
