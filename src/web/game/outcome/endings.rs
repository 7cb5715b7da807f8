//! The words in which a review compares two endings.

use yew::prelude::*;

use crate::{
    analysis::review::{Cost, Difference, Ending, Mistake, Part},
    web::{i18n::Text, words::signed},
};

pub fn figures(&Ending { coins, steps, score, .. }: &Ending) -> Text {
    let coins = t!("ending-coins", count = coins);
    let steps = t!("ending-steps", count = steps);
    t!("ending", coins = coins, steps = steps, score = score)
}

/// Lists what a route does that a beginner would not think of.
pub fn ideas(ending: &Ending) -> Vec<Text> {
    let tally = ending.tally;
    let ideas = [
        (tally.traps > 0).then(|| t!("ending-traps", count = tally.traps)),
        (tally.bite_points < 0).then(|| t!("ending-bites", count = tally.bites)),
        (tally.walls_drilled > 0).then(|| t!("ending-drills", count = tally.walls_drilled)),
    ];
    ideas.into_iter().flatten().collect()
}

pub fn cost(cost: Cost) -> Text {
    let points = cost.points().unsigned_abs();
    match cost {
        Cost::Exactly(_) => t!("cost-exactly", points = points),
        Cost::AtLeast(_) => t!("cost-at-least", points = points),
        Cost::About(_) => t!("cost-about", points = points),
    }
}

pub fn heading(mistake @ &Mistake { after, moves, .. }: &Mistake) -> Text {
    let cost = cost(mistake.cost);
    match moves {
        1 => t!("mistake-move", number = after + 1, cost = cost),
        _ => t!("mistake-moves", first = after + 1, last = after + moves, cost = cost),
    }
}

/// Draws the scores of both endings, and each part of the score in which they differ.
pub fn trade(mistake: &Mistake) -> Html {
    let from = mistake.better.ending.score;
    let to = mistake.then.ending.score;
    let part = |difference: Difference| {
        let class = if difference.points() < 0 { "loss" } else { "gain" };
        html! { <span class="part">{compare(difference)}{" "}<b {class} translate="no">{format!("({})", signed(difference.points()))}</b>{" "}</span> }
    };
    html! {
        <>
            <span>{t!("trade", from = from, to = to)}{" "}</span>
            <span class="parts">{for mistake.differences().into_iter().map(part)}</span>
        </>
    }
}

fn compare(Difference { part, amount, instead_of }: Difference) -> Text {
    let change = match (amount, instead_of) {
        (_, 0) => "new",
        (0, _) => "none",
        _ if amount > instead_of => "more",
        _ => "less",
    };
    match part {
        Part::CoinsPickedUp => t!("trade-coins", count = amount, other = instead_of),
        Part::Steps => t!("trade-steps", count = amount, other = instead_of),
        Part::PointsLostToTraps => t!("trade-traps", change = change),
        Part::PointsLostToBites => t!("trade-bites", change = change),
    }
}
