//! The outcome, which replaces the controls when a game is over or is being watched.
//!
//! `transport` steers the replay. Below it stands the `verdict`, or the `review` while one is open,
//! which takes its wording from `endings`. Then come `next_steps` and, outside a review, the
//! `record` of the route.

mod endings;
mod next_steps;
mod record;
mod review;
mod transport;
mod verdict;

use yew::prelude::*;

use self::{
    next_steps::NextSteps, record::Record, review::Review, transport::Transport, verdict::Verdict,
};
use super::{Props, refused};
use crate::app::play::Phase;

#[component]
pub fn Outcome(Props { play }: &Props) -> Html {
    html! {
        <>
            <Transport play={play.clone()} />
            <div class={classes!("outcome", play.viewer.review.is_some().then_some("reviewing"))}>
                if play.viewer.review.is_some() { <Review play={play.clone()} /> } else { <Verdict play={play.clone()} /> }
                if let Some(moves) = play.mover.typing.refused.as_ref().filter(|_| play.phase() == Phase::Finished && play.viewer.review.is_none()) {
                    <p class="footnote warning">{refused::reason(moves)}{refused::letters(moves)}</p>
                }
                <NextSteps play={play.clone()} />
                if play.viewer.review.is_none() { {verdict::footnotes(play)}<Record play={play.clone()} /> }
            </div>
        </>
    }
}
