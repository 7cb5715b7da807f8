//! The next move of the best route from where the snake stands.

use yew::prelude::*;

use crate::{
    grid::Direction,
    labyrinth::{Game, Route},
    web::{
        board::Mark,
        platform::use_value,
        solving::{Par, Question, Solving, use_solver},
    },
};

pub struct Hint {
    pub text: String,
    pub mark: Option<Mark>,
}

/// The hint, if one was asked for where the snake now stands, and the way to ask.
#[hook]
pub fn use_hint(game: &Game, from_start: &Solving) -> (Option<Hint>, Callback<()>) {
    let (asked_at, set_asked_at) = use_value(|| None::<Route>);
    let (question, set_question) = use_value(|| None::<Question>);
    let from_asked = use_solver(question.clone(), 0);

    // A player who is still on a known route needs no new search, and gets no change of plan.
    let searched_from = question.as_ref().map_or(&[][..], |question| &question.moves);
    let plan =
        next_move(game, &[], from_start).filter(|_| !matches!(from_start.par(), Par::SoFar(_)));
    let plan = plan.or_else(|| next_move(game, searched_from, &from_asked));

    let hint = (asked_at.as_ref() == Some(game.route())).then(|| {
        let (direction, par) =
            plan.map_or((None, from_asked.par()), |(direction, par)| (Some(direction), par));
        let go = direction.map_or(String::new(), |direction| format!("Go {}. ", direction.name()));
        let text = match par {
            Par::Proven(score) => format!("{go}The best you can still score is {score}."),
            Par::Found(score) | Par::SoFar(score) => {
                format!("{go}You can still score at least {score}.")
            }
            Par::NoRoute => "There is no way out from here. Undo or restart.".to_owned(),
            Par::NoneFound => "No way out from here was found in time.".to_owned(),
            Par::Searching => "Thinking…".to_owned(),
            Par::Failed => "The solver stopped working. Ask again to retry.".to_owned(),
        };
        let mark = direction.and_then(|direction| {
            let class = ["hint north", "hint east", "hint south", "hint west"][direction as usize];
            Some(Mark::new(game.effect(direction).ok()?.to, class, Some("pointer")))
        });
        Hint { text, mark }
    });

    let game = game.clone();
    let ask = move |()| {
        set_asked_at.emit(Some(game.route().clone()));
        let asked = Some(Question { puzzle: game.puzzle().clone(), moves: game.route().clone() });
        if plan.is_none() && question == asked {
            from_asked.search_again();
        } else if plan.is_none() {
            set_question.emit(asked);
        }
    };
    (hint, ask.into())
}

/// The next move of the route that `solving` found after `earlier`, if the game is on that route.
fn next_move(game: &Game, earlier: &[Direction], solving: &Solving) -> Option<(Direction, Par)> {
    let best = solving.findings.as_ref()?.best.as_ref()?;
    let since = game.route().strip_prefix(earlier)?;
    Some((*best.moves.strip_prefix(since)?.first()?, solving.par()))
}
