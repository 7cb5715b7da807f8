//! The outcome, which replaces the controls when a game is over or is being watched.
//!
//! `transport` steers the replay. Below it stands the player's own `result`, the `verdict` on a
//! route that is watched, or the `review`, which takes its wording from `endings`. Then come
//! `next_steps` and, on a map that somebody brought, the `record` of the route.

pub mod endings;
mod next_steps;
mod record;
mod result;
mod review;
mod transport;
mod verdict;

use yew::prelude::*;

use self::{
    next_steps::NextSteps, result::OwnResult, review::Review, transport::Transport,
    verdict::Verdict,
};
pub use self::{next_steps::step_button, record::Record};
use super::{Props, refused};
use crate::app::play::Phase;

#[component]
pub fn Outcome(Props { play }: &Props) -> Html {
    let is_reviewing = play.viewer.review.is_some();
    let is_own = play.phase() == Phase::Finished;
    let refused_moves = play.mover.typing.refused.as_ref().filter(|_| is_own && !is_reviewing);
    html! {
        <>
            if !play.shows_result_card() { <Transport play={play.clone()} /> }
            <div class={classes!("outcome", is_reviewing.then_some("reviewing"))}>
                <div class="summary">
                    if is_reviewing {
                        <Review play={play.clone()} />
                    } else if is_own {
                        <OwnResult play={play.clone()} />
                    } else {
                        <Verdict play={play.clone()} />
                    }
                    if let Some(moves) = refused_moves {
                        <p class="footnote warning">{refused::reason(moves)}{refused::letters(moves)}</p>
                    }
                    <NextSteps play={play.clone()} />
                </div>
                if !is_reviewing && !play.opened.is_set_puzzle() { <Record play={play.clone()} /> }
            </div>
        </>
    }
}
