//! The verdict on a route that is watched: a walker's, the solver's, a friend's or an earlier try.

use yew::prelude::*;

use super::Props;
use crate::{
    app::{
        address::Mode,
        best_route::Par,
        jobs::{task, task::Activity},
        play::{Action, Phase, Play, TaskKind, Watched},
        route_search::RouteSearch,
    },
    grid::Cell,
    labyrinth::{Game, cpu::GaveUp},
    web::{i18n::Text, screen::Handle, widgets::Button, words},
};

#[component]
pub fn Verdict(Props { play }: &Props) -> Html {
    let Phase::Watching(watched) = play.phase() else { return Html::default() };
    html! {
        <section class="verdict">
            <div role={(!play.is_route_changing()).then_some("alert")}>
                {watched_words(play, watched)}
                {play.shown_game().map(|game| final_figures(&game))}
            </div>
            if *watched == Watched::Best { {search_button(play, TaskKind::Par)} }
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

pub fn legend(play: &Play) -> Option<Html> {
    play.comparison().map(|[yours, theirs]| {
        html! {
            <p class="legend">
                <span class="yours">{t!("verdict-your-route", score = yours.score())}</span>
                <span class="theirs">{t!("verdict-their-route", score = theirs.score())}</span>
            </p>
        }
    })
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
            if let Some(remark) = against_par(game, play.advisor.par()) { <p>{remark}</p> }
            {legend(play)}
            if let Watched::Walker { gave_up: Some(reason), .. } = watched {
                <p class="warning">{match reason {
                    GaveUp::StepLimit => t!("walker-step-limit"),
                    GaveUp::Circling => t!("walker-circling"),
                    GaveUp::WalledIn => t!("walker-walled-in"),
                }}</p>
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

pub fn against_par(game: &Game, par: Par) -> Option<Text> {
    let score = par.settled_score()?;
    let text = match score - game.score() {
        points @ 1.. => t!("verdict-short", points = points),
        _ if par == Par::Proven(score) => t!("verdict-unbeatable"),
        _ => t!("verdict-matched"),
    };
    game.escaped().then_some(text)
}
