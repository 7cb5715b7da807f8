//! The buttons that offer what to do after a game.

use web_sys::HtmlElement;
use yew::prelude::*;

use super::Props;
use crate::{
    app::{
        address::Source,
        play::{Action, DailyStatus, NextStep, Phase, Play, Timing},
    },
    web::{i18n::Text, screen::Handle, widgets::Button, words},
};

#[component]
pub fn NextSteps(Props { play }: &Props) -> Html {
    let steps = NextStep::offered(play);
    let first = use_node_ref();
    // The first button takes the focus, or Enter would press whichever button was last used. After
    // a mode was chosen, that mode's button keeps the focus.
    let is_own = matches!(play.phase(), Phase::Finished);
    let opened = play.viewer.review.as_ref().map(|_| steps.first().copied());
    let focused = first.clone();
    use_effect_with((is_own, opened), move |&(is_own, opened)| {
        let takes_focus = is_own || opened.is_some();
        if let Some(button) = focused.cast::<HtmlElement>().filter(|_| takes_focus) {
            button.focus().ok();
        }
    });
    let button = |(nth, step)| step_button(step, play, (nth == 0).then_some(&first));
    html! { <div class="next-steps">{for steps.into_iter().enumerate().map(button)}</div> }
}

/// Draws the button that takes a step. The one with a node is the main one.
pub fn step_button(step: NextStep, play: &Handle<Play>, main: Option<&NodeRef>) -> Html {
    let (label, icon) = describe(step, play);
    let class = if main.is_some() { "primary" } else { "" };
    let test_id = match step {
        NextStep::Review => Some("review"),
        NextStep::Answer => Some("answer"),
        NextStep::BetterLine => Some("better-line"),
        _ => None,
    };
    // The button has a key, so that a second tap cannot land on another step in the same button.
    html! {
        <Button key={format!("{class} {}", &*label)} label={&label} {icon} {class} tooltip={&label} {test_id}
            node={main.cloned().unwrap_or_default()} on_press={play.does(Action::Take(step))} />
    }
}

fn describe(step: NextStep, play: &Play) -> (Text, &'static str) {
    match step {
        NextStep::Onwards if matches!(play.opened.maze, Source::Endless(..)) => {
            (t!("next-maze"), "step-on")
        }
        NextStep::Onwards => (t!("next-level"), "step-on"),
        NextStep::AllLevels => (t!("all-levels"), "levels"),
        NextStep::OtherDaily => match play.daily_status {
            Some(status) if status.leads_to_yesterday() => (t!("yesterday"), "daily"),
            Some(DailyStatus { timing: Timing::Today, next: Some(next), .. }) => {
                (words::tier(next.tier), "daily")
            }
            _ => (t!("todays-maze"), "daily"),
        },
        NextStep::Share => (t!("share"), "share"),
        NextStep::Replay => (t!("replay"), "play"),
        NextStep::RollAgain => (t!("roll-again"), "random"),
        NextStep::TheirRoute => (t!("their-route"), "compare"),
        NextStep::Review => (t!("review"), "review"),
        NextStep::GoOn if play.viewer.mistakes().is_empty() => (t!("go-on"), "manual"),
        NextStep::GoOn => (t!("retry-mistake"), "undo"),
        NextStep::Answer => (t!("answer"), "hint"),
        NextStep::BetterLine => (t!("better-line"), "play"),
        NextStep::MainLine => (t!("main-line"), "back"),
        NextStep::PlayAgain => (t!("play-again"), "restart"),
        NextStep::Undo => (t!("undo"), "undo"),
        NextStep::PlayYourself => (t!("play-yourself"), "manual"),
    }
}
