use web_sys::HtmlElement;
use yew::prelude::*;

use super::Props;
use crate::{
    app::{
        address::Source,
        play::{Action, NextStep, Phase, Play},
    },
    web::{widgets::Button, words},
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
            <Button key={format!("{nth} {label}")} {label} {icon} {class} tooltip={label} {node} on_press={play.does(Action::Take(step))}
                test_id={(step == NextStep::Review).then_some("review")} />
        }
    };
    html! { <div class="next-steps">{for steps.iter().enumerate().map(button)}</div> }
}

fn describe(step: NextStep, play: &Play) -> (&'static str, &'static str) {
    match step {
        NextStep::Onwards if matches!(play.stage.source, Source::Endless(..)) => {
            ("Next maze", "step-on")
        }
        NextStep::Onwards => ("Next level", "step-on"),
        NextStep::AllLevels => ("All levels", "levels"),
        NextStep::OtherDaily(daily) => (words::tier(daily.tier), "daily"),
        NextStep::ShareResult => ("Share result", "share"),
        NextStep::Challenge => ("Challenge", "flag"),
        // Here it marks every later try.
        NextStep::Review
            if play.stage.is_contest() && !play.session.is_assisted() && !play.is_perfect() =>
        {
            ("Review (help)", "review")
        }
        NextStep::Review => ("Review", "review"),
        NextStep::RetryMistake => ("Try again from here", "undo"),
        NextStep::PlayAgain => ("Play again", "restart"),
        NextStep::Undo => ("Undo", "undo"),
        NextStep::PlayYourself => ("Play it yourself", "manual"),
    }
}
