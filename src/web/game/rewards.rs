//! What getting out earns: a record, stars, a streak, and the way to the next maze.

use yew::prelude::*;

use super::{session::Session, stage::Stage};
use crate::{
    labyrinth::{MOST_STARS, stars},
    saves::BestRoutes,
    web::{
        address::{self, Mode, Source},
        platform::{self, Day, saves},
        progress,
        widgets::{Button, CopyButton, count, paragraph, star_row},
    },
};

/// Call when the player gets out.
pub fn record(stage: &Stage, session: &Session) {
    saves()
        .improve(&stage.puzzle.id(), BestRoutes::of(&session.game, session.history.is_assisted()));
    if let (Source::Daily(day), Some(stars)) = (&stage.source, stars_earned(stage, session)) {
        progress::record_daily(*day, stars);
    }
}

pub fn remarks(stage: &Stage, session: &Session) -> Vec<Html> {
    let stars = stars_earned(stage, session);
    let mut remarks: Vec<Html> = stars.map(star_row).into_iter().collect();
    if session.history.is_assisted() && (stars.is_some() || stage.rival.is_some()) {
        remarks.push(paragraph("quiet", "Assisted. Play again without help for full credit."));
    }
    if let Some(best) = progress::best_routes(&stage.puzzle)
        && let Some(score) = best.score().filter(|&score| score > session.game.score())
    {
        let watch =
            Button::link(format!("Watch your best: {score}"), format!("#{}", best.fragment()));
        remarks.push(watch.icon("play").html());
    }
    if let (Source::Daily(day), Some(stars)) = (&stage.source, stars) {
        let result = daily_result(*day, stars, stage, session);
        remarks.push(html! { <><p class="daily-result">{&result}</p><CopyButton label="Copy result" text={result} /></> });
    }
    remarks
}

pub fn next_maze(stage: &Stage) -> Option<Button> {
    let button = match stage.source {
        Source::Level(level) => match level.next() {
            Some(next) => Button::link("Next level", Source::Level(next).href(Mode::Manual)),
            None => Button::link("All levels", address::LEVELS),
        },
        Source::Endless(difficulty, _) => Button::link(
            "Next maze",
            Source::Endless(difficulty, platform::new_seed()).href(Mode::Manual),
        ),
        _ => return None,
    };
    Some(button.icon("step-on").primary())
}

fn stars_earned(stage: &Stage, session: &Session) -> Option<u8> {
    Some(stars(session.game.score(), stage.par?, session.history.is_assisted()))
}

/// Nothing in it gives the route away.
fn daily_result(day: Day, stars: u8, stage: &Stage, session: &Session) -> String {
    let row: String = (0..MOST_STARS).map(|nth| if nth < stars { '★' } else { '☆' }).collect();
    let (score, par) = (session.game.score(), stage.par.unwrap_or_default());
    let help = if session.history.is_assisted() { ", assisted" } else { "" };
    let (streak, page) = (count(progress::streak(), "day"), platform::page_url());
    format!(
        "Snake Labyrinth {day}\n{row} {score}, par {par}{help}\nStreak: {streak}\n{page}{}",
        address::DAILY
    )
}
