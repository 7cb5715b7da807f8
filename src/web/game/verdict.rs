//! What the end screen says and offers, for each kind of player.

use std::cmp::Ordering;

use yew::prelude::*;

use super::{Props, panels::PanelButton, stats::Stats};
use crate::{
    app::{
        address::{self, Mode, Source},
        play::{Action, DailyReport, Finish, Move, Panel, Phase, Play, Watched},
        search::{self, Par, Search},
    },
    labyrinth::{Game, MOST_STARS, cpu::Walker},
    web::{
        platform,
        screen::Handle,
        widgets::{Button, CopyButton, Stars},
        words::{self, count},
    },
};

#[component]
pub fn Verdict(Props { play }: &Props) -> Html {
    let game = play.shown_game();
    // The actions are keyed, so that no button of one phase is reused for another's.
    let (key, words, actions) = match &play.phase {
        Phase::Playing { .. } => return Html::default(),
        Phase::Finished(finish) => ("own", finish_words(play, finish), finish_actions(play)),
        Phase::Watching(watched) => {
            ("watched", watched_words(play, watched), watched_actions(play, watched))
        }
    };
    html! {
        <section class="verdict">
            <div role={(!play.is_route_changing()).then_some("alert")}>{words}</div>
            <Stats play={play.clone()} {game} />
            <div {key} class="actions">
                {actions}
                <PanelButton play={play.clone()} panel={Panel::Compare} />
            </div>
        </section>
    }
}

fn finish_words(play: &Handle<Play>, Finish { game, is_assisted, stars }: &Finish) -> Html {
    let headline = match play.stage.rival.as_ref().map(|rival| game.score() - rival.score()) {
        None => "You got out!".to_owned(),
        Some(0) => "A draw!".to_owned(),
        Some(lead @ 1..) => format!("You win by {lead}!"),
        Some(lead) => format!("You lose by {}", -lead),
    };
    let better =
        play.records.best.as_ref().map(|best| best.score()).filter(|&best| best > game.score());
    html! {
        <>
            <h2>{headline}</h2>
            {against_par(game, play.par(), "You")}
            if let Some(earned) = *stars { <Stars {earned} /> }
            if *is_assisted && play.stage.is_contest() {
                <p class="quiet">{"Assisted: help counts for every later try at this maze."}</p>
            } else if *is_assisted {
                <p class="quiet">{"Assisted. Play again without help for full credit."}</p>
            }
            if let Some(score) = better {
                <Button label={format!("Watch your best: {score}")} icon="play" href={play.stage.source.href(Mode::OwnBest)} />
            }
            if let Some(report) = play.records.daily { <DailyResult {report} /> }
        </>
    }
}

fn finish_actions(play: &Handle<Play>) -> Html {
    let next = match play.stage.source {
        Source::Level(level) => Some(match level.next() {
            Some(next) => ("Next level", Source::Level(next).href(Mode::Manual)),
            None => ("All levels", address::LEVELS.to_owned()),
        }),
        Source::Endless(difficulty, _) => Some((
            "Next maze",
            Source::Endless(difficulty, platform::new_seed()).href(Mode::Manual),
        )),
        _ => None,
    };
    let class = if next.is_none() { "primary" } else { "" };
    html! {
        <>
            if let Some((label, href)) = next { <Button {label} {href} icon="step-on" class="primary" /> }
            <Button label="Play again" icon="restart" {class} on_press={play.does(Action::Move(Move::Restart))} />
            <Button label="Undo" icon="undo" on_press={play.does(Action::Move(Move::Undo))} />
            if play.challenge().is_some() { <PanelButton play={play.clone()} panel={Panel::Challenge} /> }
            <Button label="Show the best route" icon="best" on_press={play.does(Action::Choose(Mode::Best))} />
        </>
    }
}

fn watched_words(play: &Play, watched: &Watched) -> Html {
    let (headline, game, who) = match watched {
        Watched::Best => return play.search.as_ref().map(search_words).unwrap_or_default(),
        Watched::OwnBest(game) => (words::mode(Mode::OwnBest).to_owned(), game, "You"),
        Watched::Shared(game) if game.escaped() => ("This route gets out".to_owned(), game, "It"),
        Watched::Shared(game) => ("This route stops short".to_owned(), game, "It"),
        Watched::Walker { walker, game, .. } => {
            let ending = if game.escaped() { "got out" } else { "did not get out" };
            (format!("{} {ending}", words::mode(Mode::Walker(*walker))), game, "It")
        }
    };
    html! {
        <>
            <h2>{headline}</h2>
            {against_par(game, play.par(), who)}
            if let Watched::Walker { gave_up: Some(reason), .. } = watched {
                <p class="warning">{format!("It {reason}.")}</p>
            }
            if let Watched::Walker { walker: Walker::Random { seed }, .. } = watched {
                <p class="quiet">{format!("Seed {seed}. Choose Random again for another run.")}</p>
            }
        </>
    }
}

fn search_words(search: &Search) -> Html {
    let limit = search.bound().map(|bound| format!("No route scores more than {bound}."));
    let limit = limit.unwrap_or_default();
    let (headline, remark) = match search.par() {
        Par::Proven(_) => ("The best route", format!("Proven. {limit}")),
        Par::Found(_) => ("The best route found", format!("There may be a better one. {limit}")),
        Par::SoFar(score) => ("Searching…", format!("Best so far: {score}. {limit}")),
        Par::Searching => ("Searching…", limit),
        Par::NoRoute => {
            ("There is no route", "The exit cannot be reached, even by drilling.".to_owned())
        }
        Par::NoneFound => ("No route found in time", "There may still be one.".to_owned()),
        Par::Failed => ("The solver stopped working", "You can still play by hand.".to_owned()),
    };
    html! { <><h2>{headline}</h2><p>{remark}</p></> }
}

fn watched_actions(play: &Handle<Play>, watched: &Watched) -> Html {
    let search =
        play.search.as_ref().filter(|search| *watched == Watched::Best && !search.is_final());
    let does = |action| play.does(Action::Search(action));
    html! {
        <>
            if search.is_some_and(Search::is_searching) {
                <Button key="stop" label="Stop" icon="stop" on_press={does(search::Action::Stop)} />
            } else if search.is_some() {
                <Button key="longer" label="Search longer" icon="clock" on_press={does(search::Action::SearchLonger)} />
            }
            <Button label="Play it yourself" icon="manual" class="primary" on_press={play.does(Action::PlayYourself)} />
        </>
    }
}

fn against_par(game: &Game, par: Par, who: &str) -> Option<Html> {
    let (Par::Proven(score) | Par::Found(score)) = par else { return None };
    let gap = count(game.score().abs_diff(score) as usize, "point");
    let text = match game.score().cmp(&score) {
        Ordering::Less => format!("{gap} short of par."),
        Ordering::Equal if par == Par::Proven(score) => {
            "A perfect route: no one can score more.".to_owned()
        }
        Ordering::Equal => format!("{who} matched the best route that the solver found."),
        Ordering::Greater => format!("{who} beat the best route that the solver found, by {gap}!"),
    };
    game.escaped().then(|| html! { <p>{text}</p> })
}

#[derive(PartialEq, Properties)]
pub struct DailyProps {
    pub report: DailyReport,
}

#[component]
pub fn DailyResult(DailyProps { report }: &DailyProps) -> Html {
    let DailyReport { day, score, par, stars, is_assisted, streak } = *report;
    let row: String = (0..MOST_STARS).map(|nth| if nth < stars { '★' } else { '☆' }).collect();
    let text = AttrValue::from(format!(
        "Snake Labyrinth {day}\n{row} {score}, par {par}{}\nStreak: {}\n{}{}",
        if is_assisted { ", assisted" } else { "" },
        count(streak, "day"),
        platform::page_url(),
        Source::Daily(day).href(Mode::Manual),
    ));
    html! { <><p class="daily-result">{&text}</p><CopyButton label="Copy result" {text} /></> }
}
