//! The rules in a few lines, for a player who meets them for the first time.

use yew::prelude::*;

use super::Props;
use crate::{
    labyrinth::TrapRule,
    saves::Topic,
    web::{i18n::Text, widgets::Sprite},
};

/// Draws the rules that are new to the player, until the first move.
#[component]
pub fn HowToPlay(Props { play }: &Props) -> Html {
    let topics = &play.surroundings.introduction;
    let has_aim = topics.contains(&Topic::Aim);
    let topic_line = |topic: &Topic| match (topic, play.opened.puzzle.trap_rule) {
        (Topic::Aim, _) => line("exit", t!("intro-aim")),
        (Topic::Coin, _) => line("coin", t!("intro-coin")),
        (Topic::Trap, TrapRule::Coins) => line("trap", t!("intro-trap-coins")),
        (Topic::Trap, TrapRule::Score) => line("trap", t!("intro-trap-score")),
        (Topic::Drill, _) => line("drill", t!("intro-drill")),
    };
    html! {
        if !topics.is_empty() {
            <section class="how-to-play" data-testid="how-to-play" aria-label={t!("how-to-play")}>
                if has_aim { <h2>{t!("intro-title")}</h2> }
                <ul>
                    {for topics.iter().map(topic_line)}
                    if has_aim { {line("star", t!("intro-par"))} }
                </ul>
            </section>
        }
    }
}

/// Draws what `index.html` shows as the page loads, for a wait that goes on after that.
pub fn while_waiting() -> Html {
    html! {
        <ul class="how-to-play">
            {line("exit", t!("intro-aim"))}
            {line("coin", t!("intro-coin"))}
            {line("trap", t!("intro-trap"))}
            {line("drill", t!("intro-drill"))}
            {line("star", t!("intro-par"))}
        </ul>
    }
}

fn line(sprite: &'static str, text: Text) -> Html {
    html! { <li><Sprite name={sprite} /><p>{text}</p></li> }
}
