//! The verdict on a game that has ended, whether the player, a walker or the solver played it.

use yew::prelude::*;

use super::Props;
use crate::{
    app::{
        address::Mode,
        best_route::Par,
        jobs::{task, task::Activity},
        play::{Action, DailyStatus, Phase, Play, TaskKind, Watched},
        route_search::RouteSearch,
    },
    grid::Cell,
    labyrinth::{
        Game,
        cpu::{GaveUp, Walker},
    },
    web::{
        i18n::Text,
        screen::Handle,
        widgets::{Button, Countdown, Crown, Stars},
        words,
    },
};

#[component]
pub fn Verdict(Props { play }: &Props) -> Html {
    let words = match play.phase() {
        Phase::Playing => return Html::default(),
        Phase::Finished => finish_words(play),
        Phase::Watching(watched) => html! {
            <div>{watched_words(play, watched)}{play.shown_game().map(|game| final_figures(&game))}</div>
        },
    };
    html! {
        <section class={classes!("verdict", play.is_perfect().then_some("perfect"))}>
            <div role={(!play.is_route_changing()).then_some("alert")}>{words}</div>
            if play.phase() == Phase::Watching(&Watched::Best) { {search_button(play, TaskKind::Par)} }
        </section>
    }
}

/// Draws a button that stops a running search, or lets a resting or failed one go on.
pub fn search_button(play: &Handle<Play>, kind: TaskKind) -> Option<Html> {
    let (label, icon, action) = match play.task(kind).filter(|task| !task.is_final())?.activity() {
        Activity::Working => (t!("search-stop"), "stop", task::Action::Stop),
        Activity::Resting | Activity::Failed => {
            (t!("search-longer"), "clock", task::Action::SearchLonger)
        }
    };
    Some(
        html! { <Button key={&*label} label={&label} {icon} on_press={play.does(Action::Task(kind, action))} /> },
    )
}

fn finish_words(play: &Play) -> Html {
    let (headline, remark) = match (play.verdict(), play.advisor.beaten_par) {
        (Some(verdict), _) => {
            (words::verdict(verdict), Some(html! { <p>{words::both_scores(verdict)}</p> }))
        }
        (None, Some(par)) => {
            let points = play.saved_game.game().score() - par;
            (t!("verdict-out"), Some(html! { <p>{t!("verdict-beat-par", points = points)}</p> }))
        }
        (None, None) => (
            if play.is_perfect() { t!("verdict-perfect") } else { t!("verdict-out") },
            against_par(play.saved_game.game(), play.advisor.par()),
        ),
    };
    html! {
        <>
            if let Some(earned) = play.stars() { <Stars {earned} /> }
            <div>
                <h2>{headline}if play.has_crown() { <Crown /> }</h2>
                {remark}
                {legend(play)}
            </div>
        </>
    }
}

fn legend(play: &Play) -> Option<Html> {
    play.comparison().map(|[yours, theirs]| {
        html! {
            <p class="legend">
                <span class="yours">{t!("verdict-your-route", score = yours.score())}</span>
                <span class="theirs">{t!("verdict-their-route", score = theirs.score())}</span>
            </p>
        }
    })
}

/// Draws the notes on the player's own result. They stand below the next steps, which come first.
pub fn footnotes(play: &Play) -> Html {
    let daily_status = play.daily_status.filter(|_| play.phase() == Phase::Finished);
    let streak = daily_status.and_then(|daily_status| daily_status.report?.streak);
    html! {
        <>
            if let Some(insight) = play.told_insight() { <p class="footnote">{t!("review-idea", idea = words::insight(insight))}</p> }
            if let Some(has_another) = play.has_another_plan() {
                <p class="footnote">{if has_another { t!("footnote-another-plan") } else { t!("footnote-only-plan") }}</p>
            }
            if let Some(days) = daily_status.and_then(|daily_status| daily_status.joined_streak) {
                <p class="footnote">{t!("yesterday")}{": "}{t!("yesterday-joins", days = days)}</p>
            }
            if daily_status.is_some_and(DailyStatus::awaits_midnight) {
                <p class="footnote"><Countdown {streak} /></p>
            } else if let Some(days) = streak {
                <p class="footnote">{t!("streak-days", days = days)}</p>
            }
        </>
    }
}

/// Draws the figures at the end of the game, because the counters follow the replay.
fn final_figures(game: &Game) -> Html {
    let figure = |label: Text, id: &'static str, value: String, hidden: bool| {
        html! { <span {hidden}>{label}<span translate="no">{" "}<b data-testid={id}>{value}</b></span></span> }
    };
    let has = |cell| game.puzzle().map.grid().find(cell).next().is_some();
    html! {
        <p class="final-figures">
            {figure(t!("final-score"), "score", game.score().to_string(), false)}
            {figure(t!("final-steps"), "steps", game.steps().to_string(), false)}
            {figure(t!("final-coins"), "coins", game.coins().to_string(), !has(Cell::Coin))}
            {figure(t!("final-drills"), "drills", game.drills().to_string(), !has(Cell::Drill))}
            {figure(t!("final-traps"), "traps", game.traps().to_string(), !has(Cell::Trap))}
        </p>
    }
}

fn watched_words(play: &Play, watched: &Watched) -> Html {
    let (headline, game) = match watched {
        Watched::Best => return play.advisor.search.as_ref().map(search_words).unwrap_or_default(),
        Watched::Own { game, .. } if play.viewer.mode == Mode::OwnBest => {
            (words::mode(Mode::OwnBest), game)
        }
        Watched::Own { number: Some(number), game } => (t!("try-number", number = number), game),
        Watched::Own { number: None, game } => (t!("try-stopped", count = game.steps()), game),
        Watched::Shared(game) if game.escaped() => (t!("shared-gets-out"), game),
        Watched::Shared(game) => (t!("shared-stops-short"), game),
        Watched::Walker { walker, game, .. } => {
            let mode = words::mode(Mode::Walker(*walker));
            (
                if game.escaped() {
                    t!("walker-out", mode = mode)
                } else {
                    t!("walker-stuck", mode = mode)
                },
                game,
            )
        }
    };
    html! {
        <>
            <h2>{headline}</h2>
            {against_par(game, play.advisor.par())}
            {legend(play)}
            if let Watched::Walker { gave_up: Some(reason), .. } = watched {
                <p class="warning">{match reason {
                    GaveUp::StepLimit => t!("walker-step-limit"),
                    GaveUp::Circling => t!("walker-circling"),
                    GaveUp::WalledIn => t!("walker-walled-in"),
                }}</p>
            }
            if let Watched::Walker { walker: Walker::Random { seed }, .. } = watched {
                <p class="quiet">{t!("walker-seed", seed = seed.to_string())}</p>
            }
        </>
    }
}

fn search_words(search: &RouteSearch) -> Html {
    let limit = search.bound().map(|score| t!("search-bound", score = score)).unwrap_or_default();
    let (headline, remark) = match search.par() {
        Par::Proven(_) => (t!("search-proven"), t!("search-proven-note").then(limit)),
        Par::Found(_) => (t!("search-found"), t!("search-found-note").then(limit)),
        Par::SoFar(score) => (t!("search-running"), t!("search-so-far", score = score).then(limit)),
        Par::Searching => (t!("search-running"), limit),
        Par::NoRoute => (t!("search-no-route"), t!("search-no-route-note")),
        Par::NoneFound => (t!("search-none-found"), t!("search-none-found-note")),
        Par::Failed => (t!("solver-failed"), t!("search-failed-note")),
    };
    html! { <><h2>{headline}</h2><p>{remark}</p></> }
}

fn against_par(game: &Game, par: Par) -> Option<Html> {
    let score = par.settled_score()?;
    let text = match score - game.score() {
        points @ 1.. => t!("verdict-short", points = points),
        _ if par == Par::Proven(score) => t!("verdict-unbeatable"),
        _ => t!("verdict-matched"),
    };
    game.escaped().then(|| html! { <p>{text}</p> })
}
