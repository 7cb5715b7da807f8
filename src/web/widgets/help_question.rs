//! The question that is asked before help that has a cost.

use yew::prelude::*;

use super::Button;
use crate::app::help::Stake;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub stake: Stake,
    pub on_accept: Callback<()>,
    pub on_decline: Callback<()>,
}

/// Says what taking help costs, and asks whether to show the help.
#[component]
pub fn HelpQuestion(Props { stake, on_accept, on_decline }: &Props) -> Html {
    html! {
        <>
            <p>{match stake {
                Stake::Crown => t!("help-costs-crown"),
                Stake::Challenge => t!("help-labels-challenge"),
            }}</p>
            <div class="actions">
                <Button label={t!("help-decline")} on_press={on_decline} />
                <Button label={t!("help-accept")} class="primary" on_press={on_accept} />
            </div>
        </>
    }
}
