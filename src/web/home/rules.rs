use yew::prelude::*;

use crate::web::widgets::sprite;

/// Sprite, name, map symbol, rule.
const RULES: [[&str; 4]; 6] = [
    ["snake", "Snake", "o", "Starts with 1000 points. Each step costs 1."],
    ["exit", "Exit", "_", "Get here with the highest score you can."],
    ["coin", "Coin", "$", "+10, and your tail grows. Bite it and lose 10 a segment."],
    ["trap", "Trap", "!", "Halves your tail and your coins (or, if you choose, your score)."],
    ["drill", "Drill", "T", "Takes you through 3 walls."],
    ["wall", "Wall", "#", "In your way, unless you hold a drill."],
];

pub fn rules() -> Html {
    let rule = |[picture, name, symbol, text]: [&'static str; 4]| {
        html! { <li>{sprite(picture)}<p><b>{name}{" "}<code>{symbol}</code></b>{text}</p></li> }
    };
    html! { <ul class="rules" aria-label="Rules">{for RULES.map(rule)}</ul> }
}
