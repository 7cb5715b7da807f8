use yew::prelude::*;

use super::Sprite;

#[component]
pub fn Rules() -> Html {
    // Sprite, name, map symbol, rule.
    let rules = [
        ("snake", t!("rule-snake-name"), "o", t!("rule-snake")),
        ("exit", t!("rule-exit-name"), "_", t!("rule-exit")),
        ("coin", t!("rule-coin-name"), "$", t!("rule-coin")),
        ("trap", t!("rule-trap-name"), "!", t!("rule-trap")),
        ("drill", t!("rule-drill-name"), "T", t!("rule-drill")),
        ("wall", t!("rule-wall-name"), "#", t!("rule-wall")),
    ];
    html! {
        <ul class="rules" aria-label={t!("rules")}>
            for (sprite, name, symbol, text) in rules {
                <li><Sprite name={sprite} /><p><b>{name}{" "}<code translate="no">{symbol}</code></b>{text}</p></li>
            }
        </ul>
    }
}
