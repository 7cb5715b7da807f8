//! The mistakes of the route on the board, as a list.

use yew::prelude::*;

use super::{Props, verdict::search_button};
use crate::{
    app::{
        game_review::GameReview,
        jobs::task::Activity,
        play::{Action, ReplayAction, TaskKind},
    },
    labyrinth::review::{Cause, Cost, Mistake},
    web::{i18n::Text, widgets::Button},
};

#[component]
pub fn Review(Props { play }: &Props) -> Html {
    let Some((review, replay)) = play.viewer.review.as_ref().zip(play.viewer.replay.as_ref())
    else {
        return Html::default();
    };
    let item = |(number, mistake): (usize, &Mistake)| {
        let (label, cost) = (explain(mistake), cost(mistake.cost));
        let first = mistake.after + 1;
        let heading = match mistake.moves {
            1 => t!("mistake-move", number = first, cost = cost),
            moves => t!("mistake-moves", first = first, last = mistake.after + moves, cost = cost),
        };
        html! {
            <li>
                <Button {label} class="mistake" test_id="mistake" pressed={play.viewer.shown_mistake() == Some(mistake)}
                    on_press={play.does(Action::Replay(ReplayAction::GoTo(mistake.after)))}>
                    <i aria-hidden="true" translate="no">{number}</i><b>{heading}{" "}</b>
                </Button>
            </li>
        }
    };
    html! {
        <section class="review" aria-label={t!("review")}>
            <header>
                <h2 aria-live="polite">{summary(review, replay.game.steps())}</h2>
                {search_button(play, TaskKind::Review)}
                <Button label={t!("review-close")} icon="close" class="bare" on_press={play.does(Action::CloseReview)} />
            </header>
            <ul>{for (1..).zip(play.viewer.mistakes()).map(item)}</ul>
        </section>
    }
}

fn summary(review: &GameReview, steps: usize) -> Text {
    let review = match (review.review(), review.task.activity()) {
        (_, Activity::Failed) => return t!("solver-failed"),
        (None, _) => return t!("review-running"),
        (Some(review), Activity::Working) if review.reviewed == 0 => {
            return t!("review-running");
        }
        (Some(review), _) => review,
    };
    let found = match review.mistakes.len() {
        0 if review.par.is_none() && review.is_proven => {
            return t!("review-no-way-out");
        }
        0 if review.shut_in_by.is_some() => t!("review-no-points-lost"),
        0 => t!("review-no-mistakes"),
        mistakes if review.has_more_mistakes => t!("review-first-mistakes", count = mistakes),
        mistakes => t!("review-mistakes", count = mistakes),
    };
    match review.shut_in_by {
        Some(number) => t!("review-shut-in", found = found, number = number),
        None if review.is_proven => found,
        None if review.reviewed < steps => {
            t!("review-partial", found = found, reviewed = review.reviewed, all = steps)
        }
        None => t!("review-unproven", found = found),
    }
}

fn cost(cost: Cost) -> Text {
    let points = cost.points().unsigned_abs();
    match cost {
        Cost::Exactly(_) => t!("cost-exactly", points = points),
        Cost::AtLeast(_) => t!("cost-at-least", points = points),
        Cost::About(_) => t!("cost-about", points = points),
    }
}

fn explain(Mistake { cause, better, .. }: &Mistake) -> Text {
    let cause = match *cause {
        Cause::Bite => t!("cause-bite"),
        Cause::Trap => t!("cause-trap"),
        Cause::WastedDrill => t!("cause-wasted-drill"),
        Cause::BiteAhead => t!("cause-bite-ahead"),
        Cause::TrapAhead => t!("cause-trap-ahead"),
        Cause::CoinsLeft(coins) => t!("cause-coins-left", count = coins),
        Cause::ExtraSteps(steps) => t!("cause-extra-steps", count = steps),
    };
    cause.then(better.first().map(|way| t!("mistake-better", way = way)).unwrap_or_default())
}
