//! What is said of a game that has ended, for each kind of player.

use std::cmp::Ordering;

use yew::prelude::*;

use super::Props;
use crate::{
    app::{
        address::Mode,
        play::{Action, Finish, Phase, Play, Purpose, Watched},
        search::{Par, Search},
        task::{self, Activity},
    },
    grid::Cell,
    labyrinth::{Game, cpu::Walker},
    web::{
        screen::Handle,
        widgets::{Button, Countdown, Stars},
        words::{self, count},
    },
};

#[component]
pub fn Verdict(Props { play }: &Props) -> Html {
    let words = match &play.phase {
        Phase::Playing { .. } => return Html::default(),
        Phase::Finished(finish) => finish_words(play, finish),
        Phase::Watching(watched) => html! {
            <div>{watched_words(play, watched)}{play.shown_game().map(|game| final_figures(&game))}</div>
        },
    };
    html! {
        <section class={classes!("verdict", play.is_perfect().then_some("perfect"))}>
            <div role={(!play.is_route_changing()).then_some("alert")}>{words}</div>
            if play.phase == Phase::Watching(Watched::Best) { {search_button(play, Purpose::Par)} }
        </section>
    }
}

/// Stop while a worker is on it, and otherwise a way to go on.
pub fn search_button(play: &Handle<Play>, purpose: Purpose) -> Option<Html> {
    let (label, icon, action) = match play.task(purpose).filter(|task| !task.is_final())?.activity()
    {
        Activity::Searching => ("Stop", "stop", task::Action::Stop),
        Activity::Resting | Activity::Failed => {
            ("Search longer", "clock", task::Action::SearchLonger)
        }
    };
    Some(
        html! { <Button key={label} {label} {icon} on_press={play.does(Action::Task(purpose, action))} /> },
    )
}

fn finish_words(play: &Play, Finish { game, .. }: &Finish) -> Html {
    let headline = match play.stage.rival.as_ref().map(|rival| game.score() - rival.score()) {
        None if play.is_perfect() => "Perfect!".to_owned(),
        None => "You got out!".to_owned(),
        Some(0) => "A draw!".to_owned(),
        Some(lead @ 1..) => format!("You win by {lead}!"),
        Some(lead) => format!("You lose by {}", -lead),
    };
    html! {
        <>
            if let Some(earned) = play.stars() { <Stars {earned} /> }
            <div>
                <h2>{headline}</h2>
                {against_par(game, play.par(), "You")}
                if let Some(rival) = play.shown_rival() {
                    <p class="legend">
                        <span class="yours">{format!("Your route: {}", game.score())}</span>
                        <span class="theirs">{format!("Their route: {}", rival.score())}</span>
                    </p>
                }
            </div>
        </>
    }
}

/// What follows from the player's own result. It stands below the next steps, which come first.
pub fn footnotes(play: &Play) -> Html {
    let Phase::Finished(Finish { is_assisted, .. }) = play.phase else { return Html::default() };
    let help = match (is_assisted, play.stage.is_contest()) {
        (true, true) => Some("Assisted: help counts for every later try."),
        (true, false) => Some("Assisted. Play again without help for full credit."),
        (false, true) if !play.is_perfect() && !play.session.is_assisted() => {
            Some("Help makes every later try assisted.")
        }
        (false, _) => None,
    };
    html! {
        <>
            if let Some(help) = help { <p class="footnote">{help}</p> }
            if let Some(days) = play.records.daily.and_then(|report| report.streak) {
                <p class="footnote">{format!("Streak: {} · ", count(days, "day"))}<Countdown /></p>
            }
        </>
    }
}

/// The counters follow the replay, so these say where it ends.
fn final_figures(game: &Game) -> Html {
    let figure = |label: &str, id: &'static str, value: String, hidden: bool| {
        html! { <span {hidden}>{label}<b data-testid={id}>{value}</b></span> }
    };
    let has = |cell| game.puzzle().map.grid().find(cell).next().is_some();
    html! {
        <p class="final-figures">
            {figure("Final score ", "score", game.score().to_string(), false)}
            {figure("steps ", "steps", game.steps().to_string(), false)}
            {figure("coins ", "coins", game.coins().to_string(), !has(Cell::Coin))}
            {figure("drills ", "drills", game.drills().to_string(), !has(Cell::Drill))}
            {figure("traps ", "traps", game.traps().to_string(), !has(Cell::Trap))}
        </p>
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

fn against_par(game: &Game, par: Par, who: &str) -> Option<Html> {
    let score = par.settled_score()?;
    let gap = count(game.score().abs_diff(score) as usize, "point");
    let text = match game.score().cmp(&score) {
        Ordering::Less => format!("{gap} short of par."),
        Ordering::Equal if par == Par::Proven(score) => "No one can score more.".to_owned(),
        Ordering::Equal => format!("{who} matched the best route that the solver found."),
        Ordering::Greater => format!("{who} beat the best route that the solver found, by {gap}!"),
    };
    game.escaped().then(|| html! { <p>{text}</p> })
}
