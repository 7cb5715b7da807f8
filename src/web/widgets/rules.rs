//! The list of the Labyrinth's rules, each with its sprite and its map symbol.

use yew::prelude::*;

use super::Sprite;
use crate::labyrinth::TrapRule;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub trap_rule: TrapRule,
}

#[component]
pub fn Rules(Props { trap_rule }: &Props) -> Html {
    let trap = match trap_rule {
        TrapRule::Coins => t!("rule-trap-coins"),
        TrapRule::Score => t!("rule-trap-score"),
    };
    // Each row holds a sprite, a name, a map symbol and a rule.
    let rules = [
        ("snake", t!("rule-snake-name"), "o", t!("rule-snake")),
        ("exit", t!("rule-exit-name"), "_", t!("rule-exit")),
        ("coin", t!("rule-coin-name"), "$", t!("rule-coin")),
        ("trap", t!("rule-trap-name"), "!", trap),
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
