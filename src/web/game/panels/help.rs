//! The panel that explains the rules and lists the keys.

use yew::prelude::*;

use crate::{
    labyrinth::TrapRule,
    web::{i18n::Text, widgets::Rules},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub trap_rule: TrapRule,
}

#[component]
pub fn Help(Props { trap_rule }: &Props) -> Html {
    let keys = [
        [t!("keys-move"), t!("keys-move-do")],
        [t!("keys-compass"), t!("keys-compass-do")],
        [t!("keys-undo"), t!("undo")],
        [t!("keys-redo"), t!("redo")],
        [Text::verbatim("R".to_owned()), t!("restart")],
        [Text::verbatim("H".to_owned()), t!("hint")],
        [t!("keys-enter"), t!("keys-enter-do")],
        [t!("keys-replay"), t!("keys-replay-do")],
        [t!("keys-explore"), t!("keys-explore-do")],
    ];
    html! {
        <>
            <Rules trap_rule={*trap_rule} />
            <p>{t!("help-tail")}</p>
            <p>{t!("help-par")}</p>
            <p>{t!("help-moving")}</p>
            <table class="sum keys for-keyboards">
                <caption>{t!("keys")}</caption>
                <tbody>
                    for [keys, meaning] in keys { <tr><th scope="row">{keys}</th><td>{meaning}</td></tr> }
                </tbody>
            </table>
        </>
    }
}
