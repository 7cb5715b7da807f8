use yew::prelude::*;

use super::Sprite;

/// Sprite, name, map symbol, rule.
const RULES: [[&str; 4]; 6] = [
    ["snake", "Snake", "o", "Starts with 1000 points. A step costs 1."],
    ["exit", "Exit", "_", "Get here with the highest score."],
    ["coin", "Coin", "$", "+10 and a longer tail. A bitten tail loses its coins."],
    ["trap", "Trap", "!", "Halves your tail, and your coins or your score."],
    ["drill", "Drill", "T", "Takes you through 3 walls."],
    ["wall", "Wall", "#", "Needs a drill."],
];

#[component]
pub fn Rules() -> Html {
    html! {
        <ul class="rules" aria-label="Rules">
            for [sprite, name, symbol, text] in RULES {
                <li><Sprite name={sprite} /><p><b>{name}{" "}<code>{symbol}</code></b>{text}</p></li>
            }
        </ul>
    }
}
