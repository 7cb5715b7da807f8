//! The mistakes of the route on the board: as a list, and drawn on it.

use yew::prelude::*;

use super::{Props, verdict::search_button};
use crate::{
    app::{
        analysis::Analysis,
        play::{Action, Play, Purpose, ReplayAction},
        task::Activity,
    },
    grid::Position,
    labyrinth::{
        Game,
        review::{Cause, Cost, Mistake},
    },
    web::{
        board::{Line, Mark},
        widgets::Button,
        words::count,
    },
};

#[component]
pub fn Review(Props { play }: &Props) -> Html {
    let Some((analysis, replay)) = play.review.as_ref().zip(play.replay.as_ref()) else {
        return Html::default();
    };
    let item = |(number, mistake): (usize, &Mistake)| {
        let (label, cost) = (explain(mistake), cost(mistake.cost));
        let place = match mistake.moves {
            1 => format!("Move {}", mistake.after + 1),
            moves => format!("Moves {}–{}", mistake.after + 1, mistake.after + moves),
        };
        html! {
            <li>
                <Button {label} class="mistake" test_id="mistake" pressed={play.shown_mistake() == Some(mistake)}
                    on_press={play.does(Action::Replay(ReplayAction::GoTo(mistake.after)))}>
                    <i aria-hidden="true">{number}</i><b>{format!("{place}: {cost}. ")}</b>
                </Button>
            </li>
        }
    };
    html! {
        <section class="review" aria-label="Review">
            <header>
                <h2 aria-live="polite">{summary(analysis, replay.game.steps())}</h2>
                {search_button(play, Purpose::Review)}
                <Button label="Close the review" icon="close" class="bare" on_press={play.does(Action::CloseReview)} />
            </header>
            <ul>{for (1..).zip(play.mistakes()).map(item)}</ul>
        </section>
    }
}

/// The way that was taken at the mistake which is shown, and the better one.
pub fn lines(play: &Play, game: &Game) -> Vec<Line> {
    let Some(Mistake { after, moves, better, .. }) = play.shown_mistake() else {
        return Vec::new();
    };
    let fork = place_after(*after, game);
    vec![
        Line::new("worse", fork, &game.route()[*after..after + moves]),
        Line::new("better", fork, better),
    ]
}

/// The number of each mistake, where its first move led.
pub fn marks(play: &Play, game: &Game) -> Vec<Mark> {
    let mark = |(number, mistake): (usize, &Mistake)| Mark {
        text: number.to_string(),
        serial: number,
        ..Mark::new(place_after(mistake.after + 1, game), "fault", None)
    };
    // Two can fall on one cell, and then the one that is shown goes on top.
    let (shown, others): (Vec<_>, Vec<_>) =
        (1..).zip(play.mistakes()).partition(|&(_, it)| Some(it) == play.shown_mistake());
    others.into_iter().chain(shown).map(mark).collect()
}

fn place_after(steps: usize, game: &Game) -> Position {
    let (size, start) = (game.grid().size(), game.puzzle().map.start());
    game.route()[..steps].iter().fold(start, |at, &way| size.step(at, way).unwrap_or(at))
}

fn summary(analysis: &Analysis, steps: usize) -> String {
    let review = match (analysis.review(), analysis.task.activity()) {
        (_, Activity::Failed) => return "The solver stopped working".to_owned(),
        (None, _) => return "Reviewing…".to_owned(),
        (Some(review), Activity::Searching) if review.reviewed == 0 => {
            return "Reviewing…".to_owned();
        }
        (Some(review), _) => review,
    };
    let found = match review.mistakes.len() {
        0 if review.par.is_none() && review.is_proven => {
            return "This map has no way out".to_owned();
        }
        0 if review.shut_in_by.is_some() => "No points lost".to_owned(),
        0 => "No mistakes".to_owned(),
        mistakes if review.has_more_mistakes => format!("The first {mistakes} mistakes"),
        mistakes => count(mistakes, "mistake"),
    };
    match review.shut_in_by {
        Some(number) => format!("{found}, until move {number} left no way out"),
        None if review.is_proven => found,
        None if review.reviewed < steps => {
            format!("{found} in {} of {steps} moves", review.reviewed)
        }
        None => format!("{found} found, not all proven"),
    }
}

fn cost(cost: Cost) -> String {
    let points = count(cost.points().unsigned_abs() as usize, "point");
    match cost {
        Cost::Exactly(_) => format!("lost {points}"),
        Cost::AtLeast(_) => format!("lost at least {points}"),
        Cost::About(_) => format!("lost about {points}"),
    }
}

fn explain(Mistake { cause, better, .. }: &Mistake) -> String {
    let cause = match *cause {
        Cause::Bite => "A bitten tail".to_owned(),
        Cause::Trap => "A trap met rich".to_owned(),
        Cause::WastedDrill => "A wasted drill".to_owned(),
        Cause::BiteAhead => "It leads to a bite".to_owned(),
        Cause::TrapAhead => "It leads to a trap met rich".to_owned(),
        Cause::CoinsLeft(coins) => format!("{} left behind", count(coins as usize, "coin")),
        Cause::ExtraSteps(steps) => count(steps as usize, "extra step"),
    };
    format!("{cause}. Better: {}.", better.first().map_or("", |way| way.word()))
}
