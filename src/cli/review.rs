//! The `review` command.

use std::{fmt::Write, time::Duration};

use serde::Serialize;

use super::{clock, status_line::status_line};
use crate::labyrinth::{
    Game,
    review::{Cause, Cost, Mistake, Review, Reviewer},
};

/// Scripts rely on the names of these fields.
#[derive(Serialize)]
struct Report {
    escaped: bool,
    score: i32,
    par: Option<i32>,
    proven: bool,
    losses: Vec<ReportedLoss>,
    reviewed: usize,
    shut_in_by: Option<usize>,
}

#[derive(Serialize)]
struct ReportedLoss {
    r#move: usize,
    points: i32,
    better: char,
    exact: bool,
}

pub fn run(game: &Game, time: Duration) -> Reviewer {
    let mut reviewer = Reviewer::new(game);
    let status_line = status_line("Reviewing");
    clock::review(&mut reviewer, time, |reviewer| {
        status_line.set_message(format!("{} losing moves so far", reviewer.losses().count()))
    });
    reviewer
}

pub fn json(game: &Game, reviewer: &Reviewer) -> String {
    let Review { par, reviewed, is_proven, shut_in_by, .. } = reviewer.review();
    let losses = reviewer.losses().map(|loss| ReportedLoss {
        r#move: loss.number,
        points: loss.cost.points(),
        better: loss.better.letter(),
        exact: loss.cost.is_exact(),
    });
    let report = Report {
        escaped: game.escaped(),
        score: game.score(),
        par,
        proven: is_proven,
        losses: losses.collect(),
        reviewed,
        shut_in_by,
    };
    serde_json::to_string(&report).expect("a report is plain data")
}

pub fn text(game: &Game, review: &Review) -> String {
    let ending = if game.escaped() { "" } else { " (did not reach the exit)" };
    let par = review.par.map_or("none".to_owned(), |par| par.to_string());
    let mut text = format!("Score: {}{ending}\nPar:   {par}", game.score());
    for mistake in &review.mistakes {
        write!(text, "\n{}", describe(mistake)).ok();
    }
    if review.has_more_mistakes {
        text += "\nThere are more: --json lists every losing move.";
    }
    if let Some(number) = review.shut_in_by {
        write!(text, "\nMove {number} leaves no way out.").ok();
    } else if review.is_proven && review.mistakes.is_empty() {
        text += "\nNo move loses a point.";
    }
    if !review.is_proven {
        let (reviewed, steps) = (review.reviewed, game.steps());
        write!(
            text,
            "\nNot proven, with {reviewed} of {steps} moves reviewed: try a longer --time."
        )
        .ok();
    }
    text
}

pub fn describe(Mistake { after, moves, cost, cause, better }: &Mistake) -> String {
    let place = match moves {
        1 => format!("Move {} loses", after + 1),
        _ => format!("Moves {}-{} lose", after + 1, after + moves),
    };
    let cost = match cost {
        Cost::Exactly(points) => points.to_string(),
        Cost::AtLeast(points) => format!("at least {points}"),
        Cost::About(points) => format!("about {points}"),
    };
    let cause = match cause {
        Cause::Bite => "a bite",
        Cause::Trap => "a trap met rich",
        Cause::WastedDrill => "a wasted drill",
        Cause::BiteAhead => "it leads to a bite",
        Cause::TrapAhead => "it leads to a trap met rich",
        Cause::CoinsLeft(1) => "a coin left",
        Cause::CoinsLeft(_) => "coins left",
        Cause::ExtraSteps(_) => "extra steps",
    };
    format!("{place} {cost}: {cause}. Better: {better}")
}
