//! The player's tries at a puzzle, the latest first.

use yew::prelude::*;

use super::Props;
use crate::{
    app::{address::Mode, play::Action},
    labyrinth::log::{Help, Scored},
    web::{
        i18n::Text,
        widgets::{Button, Stars},
    },
};

#[component]
pub fn Tries(Props { play }: &Props) -> Html {
    let par = play.advisor.par().settled_score().filter(|_| play.stage.is_set_puzzle());
    let row = |scored @ Scored { attempt, score }: &Scored| {
        let (outcome, help) = match attempt.finish.map(|finish| finish.help) {
            None => (t!("try-stopped", count = attempt.moves.len()), Text::default()),
            Some(help) => (
                t!("try-finished", score = score, count = attempt.moves.len()),
                match help {
                    Help::Assisted => t!("assisted"),
                    Help::Unaided if play.stage.is_contest() => t!("after-help"),
                    Help::Unaided | Help::Clean => Text::default(),
                },
            ),
        };
        html! {
            <li>
                <Button label={Text::join(&[outcome, help], " · ")} test_id="try" on_press={play.does(Action::Choose(Mode::OwnTry(attempt.id())))}>
                    <b>{t!("try-number", number = attempt.number)}{" "}</b>
                    if let Some(par) = par.filter(|_| attempt.finish.is_some()) { <Stars earned={scored.stars(par, play.stage.most_help())} /> }
                </Button>
            </li>
        }
    };
    html! {
        <>
            <p class="quiet">{t!("tries-note")}</p>
            <ul class="tries">{for play.session.scores().tries.iter().rev().map(row)}</ul>
        </>
    }
}
