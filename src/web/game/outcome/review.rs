//! The review of a game, which compares the whole route with the best one and then shows
//! its mistakes one at a time, the largest first.

use yew::prelude::*;

use super::{Props, endings, verdict::search_button};
use crate::{
    analysis::review::{Ending, Mistake},
    app::{
        best_route::Par,
        game_review::GameReview,
        jobs::task::Activity,
        play::{Action, Phase, Play, TaskKind, Variation, Watched},
    },
    labyrinth::Game,
    web::{game::coaching, i18n::Text, platform, screen::Handle, widgets::Button},
};

#[component]
pub fn Review(Props { play }: &Props) -> Html {
    platform::use_close_on_back(play.does(Action::CloseReview));
    let viewer = &play.viewer;
    let Some(review) = &viewer.review else { return Html::default() };
    let Some(replay) = &viewer.replay else { return Html::default() };
    html! {
        <section class="review" aria-label={t!("review")}>
            <header>
                <div class="lead-figures">
                    <h2 aria-live="polite">{summary(review, &replay.game)}</h2>
                    {lead(play, review)}
                </div>
                {search_button(play, TaskKind::Review)}
                <Button label={t!("review-close")} icon="close" class="bare" on_press={play.does(Action::CloseReview)} />
            </header>
            if let Some(variation) = &viewer.variation {
                {better_line(variation)}
            } else if let Some(mistake) = viewer.current_mistake() {
                {mistake_card(mistake, play)}
            }
        </section>
    }
}

fn mistake_card(mistake: &Mistake, play: &Handle<Play>) -> Html {
    let count = play.viewer.mistakes().len();
    let rank = play.viewer.rank_of_mistake().unwrap_or_default();
    let turns = |places| play.does(Action::TurnToMistake(places));
    html! {
        <div class="mistake" data-testid="mistake">
            if count > 1 { <Button label={t!("mistake-previous")} icon="back" class="bare" enabled={rank > 0} on_press={turns(-1)} /> }
            <div key={mistake.after} role="status" tabindex="0">
                <b>{endings::heading(mistake)}</b>{" "}
                if count > 1 { <small>{t!("mistake-rank", rank = rank + 1, count = count)}</small> }
                if play.viewer.shows_answer() {
                    <p>{coaching::cause(mistake)}<span class="unseen">{" "}{mistake.cause.map(|cause| coaching::place(cause.at))}</span></p>
                    <details open={mistake.cause.is_none()}><summary>{t!("mistake-sums")}</summary>{endings::trade(mistake)}</details>
                } else {
                    <p>{t!("mistake-question")}</p>
                }
            </div>
            if count > 1 { <Button label={t!("mistake-next")} icon="back" class="bare next" enabled={rank + 1 < count} on_press={turns(1)} /> }
        </div>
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
        Some(if review.is_proven || play.advisor.par() == Par::Proven(best.score) {
            t!("review-best", figures = figures)
        } else {
            t!("review-best-found", figures = figures)
        })
    });
    Some(html! { <p>{played}{" "}{best}</p> })
}

fn better_line(Variation { mistake, .. }: &Variation) -> Html {
    let ending = &mistake.better.ending;
    html! {
        <div class="better-way" role="status" tabindex="0">
            <h2>{t!("better-line-title", number = mistake.after + 1)}</h2>
            <p>{coaching::cause(mistake).then(endings::figures(ending))}</p>
        </div>
    }
}

fn summary(review: &GameReview, game: &Game) -> Text {
    let review = match (review.review(), review.task.activity()) {
        (_, Activity::Failed) => return t!("solver-failed"),
        (None, _) => return t!("review-running"),
        (Some(review), Activity::Working) => {
            let progress = review.explained(game.score()).filter(|_| game.escaped());
            return progress.map_or(t!("review-running"), |(explained, gap)| {
                t!("review-running-gap", explained = explained, gap = gap)
            });
        }
        (Some(review), _) => review,
    };
    if !review.is_proven && review.shut_in_by.is_none() {
        return match review.explained(game.score()).filter(|_| game.escaped()) {
            Some((explained, gap)) => t!("review-unsure-gap", explained = explained, gap = gap),
            None => t!("review-unsure"),
        };
    }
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
        None => found,
    }
}
