//! The `review` command says where a route lost its points.

use std::fmt::Write;

use serde::Serialize;

use super::{
    clock::{self, Budget},
    output::counted,
    status_line::status_line,
};
use crate::{
    analysis::review::{Cost, Difference, DrillFault, Ending, Mistake, Part, Review, Reviewer},
    labyrinth::{Game, Route},
};

/// This is the review as JSON. Scripts rely on the names of these fields.
#[derive(Serialize)]
struct Report {
    escaped: bool,
    score: i32,
    par: Option<i32>,
    proven: bool,
    losses: Vec<ReportedLoss>,
    mistakes: Vec<ReportedMistake>,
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

#[derive(Serialize)]
struct ReportedMistake {
    r#move: usize,
    moves: usize,
    points: i32,
    better: Route,
    then: Route,
    exact: bool,
}

pub fn run(game: &Game, budget: Budget) -> Reviewer {
    let mut reviewer = Reviewer::new(game);
    let status_line = status_line("Reviewing");
    clock::review(game, &mut reviewer, budget, |reviewer| {
        status_line.set_message(format!("move {} of {}", reviewer.reviewed(), game.steps()))
    });
    reviewer
}

pub fn json(game: &Game, reviewer: &Reviewer) -> String {
    let review = reviewer.review();
    let losses = reviewer.losses().map(|loss| ReportedLoss {
        r#move: loss.number,
        points: loss.cost.points(),
        better: loss.better.letter(),
        exact: loss.cost.is_exact(),
    });
    let mistakes = reviewer.mistakes().map(|mistake| ReportedMistake {
        r#move: mistake.after + 1,
        moves: mistake.moves,
        points: mistake.cost.points(),
        better: mistake.better.moves,
        then: mistake.then.moves,
        exact: mistake.cost.is_exact(),
    });
    let report = Report {
        escaped: game.escaped(),
        score: game.score(),
        par: review.par(),
        proven: review.is_proven,
        losses: losses.collect(),
        mistakes: mistakes.collect(),
        reviewed: review.reviewed,
        shut_in_by: review.shut_in_by,
    };
    serde_json::to_string(&report).expect("a report is plain data")
}

pub fn text(game: &Game, review: &Review) -> String {
    let ending = if game.escaped() { "" } else { " (did not reach the exit)" };
    let par = review.best.map_or("none".to_owned(), figures);
    let mut text = format!("Score: {}{ending}\nPar:   {par}", figures(Ending::of(game)));
    let largest = review.largest_mistake().filter(|_| review.mistakes.len() > 1);
    for mistake in &review.mistakes {
        let mark = if Some(mistake) == largest { "(Biggest) " } else { "" };
        write!(text, "\n\n{mark}{}", describe(mistake)).ok();
    }
    if review.has_more_mistakes {
        text += "\nThere are more: --json lists them all.";
    }
    if let Some(number) = review.shut_in_by {
        write!(text, "\nMove {number} leaves no way out.").ok();
    } else if review.is_proven && review.mistakes.is_empty() {
        text += "\nNo move loses a point.";
    }
    if !review.is_proven {
        let reviewed = review.reviewed;
        let steps = game.steps();
        write!(
            text,
            "\nNot proven, with {reviewed} of {steps} moves reviewed: try a longer --time."
        )
        .ok();
    }
    text
}

fn figures(Ending { score, coins, steps, .. }: Ending) -> String {
    format!("{score} ({}, {})", counted(coins, "coin"), counted(steps, "step"))
}

/// Describes a mistake with a heading, a line for each part of the loss, and the better moves.
pub fn describe(mistake: &Mistake) -> String {
    let Mistake { after, moves, cost, better, then, drill } = mistake;
    let place = match moves {
        1 => format!("Move {} loses", after + 1),
        _ => format!("Moves {}-{} lose", after + 1, after + moves),
    };
    let cost = match cost {
        Cost::Exactly(points) => points.to_string(),
        Cost::AtLeast(points) => format!("at least {points}"),
        Cost::About(points) => format!("about {points}"),
    };
    let from = better.ending.score;
    let to = then.ending.score;
    let mut text = format!("{place} {cost}: the best ending drops from {from} to {to}.");
    for difference in mistake.differences() {
        write!(text, "\n  {:>+5}  {}", difference.points(), compare(difference)).ok();
    }
    match drill {
        Some(DrillFault::Wasted) => text += "\n  A drill is wasted.",
        Some(DrillFault::Unused(walls)) => {
            text += &format!("\n  That leaves {} unused.", counted(*walls as usize, "drill"))
        }
        None => {}
    }
    format!("{text}\n  Better: {}", better.moves)
}

fn compare(Difference { part, amount, instead_of }: Difference) -> String {
    let (noun, fate) = match part {
        Part::CoinsPickedUp => ("coin", " picked up"),
        Part::Steps => ("step", ""),
        Part::PointsLostToTraps => ("point", " lost to traps"),
        Part::PointsLostToBites => ("point", " lost by biting the tail"),
    };
    format!("{}{fate} instead of {instead_of}", counted(amount as usize, noun))
}
