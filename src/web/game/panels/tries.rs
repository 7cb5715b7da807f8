//! The panel that lists the player's tries at a puzzle, the latest first, and then the routes that
//! the player gave up.

use yew::prelude::*;

use super::Props;
use crate::{
    app::{address::Mode, play::Action},
    grid::Direction,
    labyrinth::stars,
    saves::log::Scored,
    web::{
        i18n::Text,
        widgets::{Button, Stars},
    },
};

#[component]
pub fn Tries(Props { play }: &Props) -> Html {
    let par = play.advisor.par().settled_score().filter(|_| play.opened.is_set_puzzle());
    let replays = |moves: &[Direction]| play.does(Action::Choose(Mode::own_try(moves)));
    let try_row = |Scored { number, attempt, score }: &Scored| {
        let outcome = t!("try-finished", score = score, count = attempt.moves.len());
        let help = (attempt.had_help && play.opened.is_contest()).then(|| t!("with-help"));
        html! {
            <li>
                <Button label={Text::join(&[outcome, help.unwrap_or_default()], " · ")} test_id="try" on_press={replays(&attempt.moves)}>
                    <b>{t!("try-number", number = number)}{" "}</b>
                    if let Some(par) = par { <Stars earned={stars(*score, par)} /> }
                </Button>
            </li>
        }
    };
    let given_up_row = |moves: &[Direction]| {
        html! { <li><Button label={t!("try-stopped", count = moves.len())} test_id="try" on_press={replays(moves)} /></li> }
    };
    html! {
        <>
            <p class="quiet">{t!("tries-note")}</p>
            <ul class="tries">
                {for play.saved_game.scores().tries.iter().rev().map(try_row)}
                {for play.saved_game.log().given_up().rev().map(given_up_row)}
            </ul>
        </>
    }
}
