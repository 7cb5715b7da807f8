use web_sys::HtmlElement;
use yew::prelude::*;

use super::Props;
use crate::{
    app::{
        address::Source,
        play::{Action, NextStep, Phase, Play},
    },
    web::{i18n::Text, widgets::Button, words},
};

#[component]
pub fn NextSteps(Props { play }: &Props) -> Html {
    let (steps, first) = (play.next_steps(), use_node_ref());
    // Otherwise Enter would press whichever button was last used. A mode that was chosen keeps it.
    let is_own = matches!(play.phase, Phase::Finished(_));
    let (focused, stage) =
        (first.clone(), play.review.as_ref().map(|review| review.mistakes().is_empty()));
    use_effect_with((is_own, stage), move |&(is_own, stage)| {
        focused
            .cast::<HtmlElement>()
            .filter(|_| is_own || stage.is_some())
            .map(|button| button.focus());
    });
    let button = |(nth, &step): (usize, &NextStep)| {
        let (label, icon) = describe(step, play);
        let (class, node) =
            if nth == 0 { ("primary", first.clone()) } else { ("", NodeRef::default()) };
        // Keyed, so that a second tap cannot land on another step in the same button.
        html! {
            <Button key={format!("{nth} {}", &*label)} label={&label} {icon} {class} tooltip={&label} {node} on_press={play.does(Action::Take(step))}
                test_id={(step == NextStep::Review).then_some("review")} />
        }
    };
    html! { <div class="next-steps">{for steps.iter().enumerate().map(button)}</div> }
}

fn describe(step: NextStep, play: &Play) -> (Text, &'static str) {
    match step {
        NextStep::Onwards if matches!(play.stage.source, Source::Endless(..)) => {
            (t!("next-maze"), "step-on")
        }
        NextStep::Onwards => (t!("next-level"), "step-on"),
        NextStep::AllLevels => (t!("all-levels"), "levels"),
        NextStep::OtherDaily(daily) => (words::tier(daily.tier), "daily"),
        NextStep::ShareResult => (t!("share-result"), "share"),
        NextStep::Challenge => (t!("challenge"), "flag"),
        // Here it marks every later try.
        NextStep::Review
            if play.stage.is_contest() && !play.session.is_assisted() && !play.is_perfect() =>
        {
            (t!("review-is-help"), "review")
        }
        NextStep::Review => (t!("review"), "review"),
        NextStep::RetryMistake => (t!("retry-mistake"), "undo"),
        NextStep::PlayAgain => (t!("play-again"), "restart"),
        NextStep::Undo => (t!("undo"), "undo"),
        NextStep::PlayYourself => (t!("play-yourself"), "manual"),
    }
}
