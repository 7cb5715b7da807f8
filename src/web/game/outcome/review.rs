//! The review of a game, which compares the whole route with the best one and then lists its
//! mistakes.

use web_sys::HtmlElement;
use yew::prelude::*;

use super::{Props, endings, verdict::search_button};
use crate::{
    analysis::review::{Ending, Mistake},
    app::{
        best_route::Par,
        game_review::GameReview,
        jobs::task::Activity,
        play::{Action, Phase, Play, ReplayAction, TaskKind, Variation, Watched},
    },
    web::{i18n::Text, platform, widgets::Button, words, words::signed},
};

#[component]
pub fn Review(Props { play }: &Props) -> Html {
    platform::use_close_on_back(play.does(Action::CloseReview));
    let viewer = &play.viewer;
    let current_item = use_node_ref();
    let current = viewer.current_mistake();
    let item = current_item.clone();
    use_effect_with(
        (current.map(|mistake| mistake.after), viewer.variation.is_some()),
        move |_| {
            if let Some(item) = item.cast::<HtmlElement>() {
                platform::show_in_list(&item);
            }
        },
    );
    let Some(review) = &viewer.review else { return Html::default() };

    let largest = review.review().and_then(|review| review.largest_mistake());
    let largest = largest.filter(|_| review.mistakes().len() > 1);
    let shows = |mistake: &Mistake| play.does(Action::Replay(ReplayAction::GoTo(mistake.after)));
    let item = |mistake: &Mistake| {
        let is_current = current.is_some_and(|current| current.after == mistake.after);
        html! {
            <li ref={if is_current { current_item.clone() } else { NodeRef::default() }}>
                <button type="button" class="button mistake" data-testid="mistake" aria-pressed={is_current.to_string()} onclick={shows(mistake).reform(|_| ())}>
                    <span class="heading">
                        <b>{endings::heading(mistake)}</b>{" "}
                        if largest.is_some_and(|largest| largest.after == mistake.after) { <i>{t!("mistake-biggest")}</i>{" "} }
                    </span>
                    {endings::trade(mistake)}
                </button>
            </li>
        }
    };
    let is_only_a_count = current.is_some()
        && review.review().is_some_and(|review| {
            review.is_proven && review.shut_in_by.is_none() && !review.has_more_mistakes
        });
    let distant = largest.filter(|mistake| {
        mistake.after != review.mistakes()[0].after && viewer.variation.is_none()
    });
    html! {
        <section class="review" aria-label={t!("review")}>
            <header>
                {lead(play, review)}
                if let Some(mistake) = distant {
                    <Button label={t!("mistake-biggest")} class="to-biggest" on_press={shows(mistake)}>
                        <b translate="no">{signed(-mistake.cost.points())}</b>
                    </Button>
                }
                {search_button(play, TaskKind::Review)}
                <Button label={t!("review-close")} icon="close" class="bare" on_press={play.does(Action::CloseReview)} />
            </header>
            if let Some(variation) = &viewer.variation {
                {better_line(variation)}
            } else {
                <h2 aria-live="polite" class={is_only_a_count.then_some("count-only")}>{summary(review, viewer.replay.as_ref().map_or(0, |replay| replay.game.steps()))}</h2>
                <ul>
                    {for review.mistakes().iter().map(item)}
                </ul>
            }
        </section>
    }
}

fn lead(play: &Play, review: &GameReview) -> Option<Html> {
    let game = &play.viewer.replay.as_ref()?.game;
    let is_own = matches!(play.phase(), Phase::Finished | Phase::Watching(Watched::Own { .. }));
    let figures = endings::figures(&Ending::of(game));
    let played = match (game.escaped(), is_own) {
        (false, _) => t!("review-stopped", figures = figures),
        (true, true) => t!("review-you", figures = figures),
        (true, false) => t!("review-this-route", figures = figures),
    };
    let best = review.review().and_then(|review| {
        // The search for par may have got further than the review.
        let known = play.advisor.best_game(game.puzzle()).map(|best| Ending::of(&best));
        let best = known.into_iter().chain(review.best).max_by_key(|best| best.score)?;
        let figures = endings::figures(&best);
        let line = if review.is_proven || play.advisor.par() == Par::Proven(best.score) {
            t!("review-best", figures = figures)
        } else {
            t!("review-best-found", figures = figures)
        };
        Some(html! { <><b>{line}</b>{" "}if best.score > game.score() { {play.opened.insight().map_or_else(|| endings::ideas(&best), |insight| t!("review-idea", idea = words::insight(insight)))} }</> })
    });
    Some(html! { <p class="lead-figures"><b>{played}</b>{" "}{best}</p> })
}

fn better_line(Variation { mistake, .. }: &Variation) -> Html {
    let ending = &mistake.better.ending;
    html! {
        <div class="better-way" role="status" tabindex="0">
            <h2>{t!("better-line-title", number = mistake.after + 1)}</h2>
            <p>{endings::figures(ending).then(endings::ideas(ending))}</p>
        </div>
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
        0 if review.par().is_none() && review.is_proven => {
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
