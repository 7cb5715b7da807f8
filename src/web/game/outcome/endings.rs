//! The words in which a review compares two endings.

use yew::prelude::*;

use crate::{
    analysis::review::{Cost, Difference, DrillFault, Ending, Mistake, Part},
    web::{i18n::Text, words, words::signed},
};

pub fn figures(&Ending { coins, steps, score, .. }: &Ending) -> Text {
    let coins = t!("ending-coins", count = coins);
    let steps = t!("ending-steps", count = steps);
    t!("ending", coins = coins, steps = steps, score = score)
}

/// Lists what a route does that a beginner would not think of.
pub fn ideas(ending: &Ending) -> Text {
    let tally = ending.tally;
    let ideas = [
        (tally.trap_points < 0).then(|| t!("ending-pays-traps", points = -tally.trap_points)),
        (tally.traps > 0 && tally.trap_points == 0).then(|| t!("ending-free-traps")),
        (tally.bites > 0).then(|| t!("ending-bites")),
        (tally.walls_drilled > 0).then(|| t!("ending-drills", count = tally.walls_drilled)),
    ];
    words::list(ideas.into_iter().flatten().collect())
        .map(|ideas| t!("ending-ideas", ideas = ideas))
        .unwrap_or_default()
}

pub fn heading(&Mistake { after, moves, cost, .. }: &Mistake) -> Text {
    let points = cost.points().unsigned_abs();
    let cost = match cost {
        Cost::Exactly(_) => t!("cost-exactly", points = points),
        Cost::AtLeast(_) => t!("cost-at-least", points = points),
        Cost::About(_) => t!("cost-about", points = points),
    };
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
    let drill = mistake.drill.map(|fault| match fault {
        DrillFault::Wasted => t!("trade-wasted-drill"),
        DrillFault::Unused(count) => t!("trade-unused-drills", count = count),
    });
    html! {
        <>
            <span>{t!("trade", from = from, to = to)}{" "}</span>
            <span class="parts">{for mistake.differences().into_iter().map(part)}{drill}</span>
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
