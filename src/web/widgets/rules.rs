//! The list of the Labyrinth's rules, each with its sprite.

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
    // Each row holds a sprite, a name and a rule.
    let rules = [
        ("snake", t!("rule-snake-name"), t!("rule-snake")),
        ("exit", t!("rule-exit-name"), t!("rule-exit")),
        ("coin", t!("rule-coin-name"), t!("rule-coin")),
        ("trap", t!("rule-trap-name"), trap),
        ("drill", t!("rule-drill-name"), t!("rule-drill")),
        ("wall", t!("rule-wall-name"), t!("rule-wall")),
    ];
    html! {
        <ul class="rules" aria-label={t!("rules")}>
            for (sprite, name, text) in rules {
                <li><Sprite name={sprite} /><p><b>{name}{" "}</b>{text}</p></li>
            }
        </ul>
    }
}
