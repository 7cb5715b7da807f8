//! The `review` command says where a route lost its points.

use std::fmt::Write;

use serde::Serialize;

use super::{
    clock::{self, Budget},
    output::counted,
    status_line::status_line,
};
use crate::{
    analysis::{
        coaching::{Cause, Reason},
        review::{Cost, Difference, Ending, Mistake, Part, Review, Reviewer},
    },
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
    cause: Option<ReportedCause>,
}

#[derive(Serialize)]
struct ReportedCause {
    reason: Reason,
    column: u16,
    row: u16,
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
        cause: mistake.cause.map(|Cause { reason, at, .. }| ReportedCause {
            reason,
            column: at.x + 1,
            row: at.y + 1,
        }),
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
    if !review.is_proven {
        text = format!("{}\n{text}", doubt(game, review));
    }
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
    text
}

/// Says how far a review got that ran out of time.
fn doubt(game: &Game, review: &Review) -> String {
    let progress = match review.explained(game.score()).filter(|_| game.escaped()) {
        Some((explained, gap)) => format!("{explained} of the {gap} points lost explained"),
        None => format!("{} of {} moves reviewed", review.reviewed, game.steps()),
    };
    format!("Not proven, with {progress}: try a longer --time.")
}

fn figures(Ending { score, coins, steps, .. }: Ending) -> String {
    format!("{score} ({}, {})", counted(coins, "coin"), counted(steps, "step"))
}

/// Describes a mistake with a heading, its cause or else the parts of the loss, and the better moves.
pub fn describe(mistake: &Mistake) -> String {
    let Mistake { after, moves, cost, better, then, cause } = mistake;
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
    if let Some(cause) = cause {
        write!(text, "\n  {}", advice(cause)).ok();
    } else {
        for difference in mistake.differences() {
            write!(text, "\n  {:>+5}  {}", difference.points(), compare(difference)).ok();
        }
    }
    format!("{text}\n  Better: {}", better.moves)
}

/// Puts a cause into words.
pub fn advice(Cause { reason, at, .. }: &Cause) -> String {
    let at = format!("column {}, row {}", at.x + 1, at.y + 1);
    match reason {
        Reason::FetchCoin => format!("The coin at {at} was worth fetching."),
        Reason::LeaveFarCoin => format!("Leave the coin at {at}. It is not worth the steps."),
        Reason::LeaveBittenCoin => format!("Leave the coin at {at}. You bite it off later anyway."),
        Reason::LeaveTrappedCoin => {
            format!("Leave the coin at {at}. A trap takes it later anyway.")
        }
        Reason::TakeFirst => format!("Go to {at} first. That order is shorter."),
        Reason::OtherWayRound => format!("Go round the other way, and begin at {at}."),
        Reason::TakeWhileShort => format!("Go to {at} first, or you will have to bite your tail."),
        Reason::TakeFirstForMore => format!("Go to {at} first. That order picks up more coins."),
        Reason::WrongWay => format!("Head for {at}. From where you went, it is best to turn back."),
        Reason::AvoidTrap => format!("Keep off the trap at {at}. It costs too much."),
        Reason::SpringTrapCheaper => {
            format!("Spring the trap at {at} while you have less to lose.")
        }
        Reason::SpringTrap => {
            format!("Go through the trap at {at}. The steps saved are worth more.")
        }
        Reason::TailTooLong => format!("Your tail is too long for the loop: you bite it at {at}."),
        Reason::CostlyTurn => format!("This leads to turning back at {at}, which bites your tail."),
        Reason::BitePays => format!("Bite your tail at {at}. The steps saved are worth more."),
        Reason::TurnPays => format!("Turn back to {at}. That is free, and shorter."),
        Reason::FetchDrill => format!("The drill at {at} was worth fetching."),
        Reason::LeaveDrill => format!("Leave the drill at {at}. It is not worth the steps."),
        Reason::WrongWall => format!("Leave the wall at {at}. You need that drill for another."),
        Reason::DrillHere => format!("Drill through the wall at {at}. That is shorter."),
        Reason::LongerWay => format!("There is a shorter way to {at}."),
    }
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
