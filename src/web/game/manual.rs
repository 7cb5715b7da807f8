//! The board and the controls of a game in progress.

use yew::prelude::*;

use super::{
    feedback::{self, Status},
    hint::Hint,
    session::{Action, Happened, Session},
    stage::Stage,
    stats::stats,
};
use crate::{
    grid::Direction,
    web::{
        board::{Board, Input, Scene},
        platform::keys,
        widgets::{Button, group, pad, paragraph, signed},
    },
};

/// The physical WASD keys come first, so they win on a layout that prints N, S, E or O on one.
pub fn action_for(key: &KeyboardEvent) -> Option<Action> {
    if key.shift_key() && keys::arrow(key).is_some() {
        return None;
    }
    keys::steering(key).map(Action::Move).or_else(|| match keys::letter(key) {
        Some(letter @ ('n' | 's' | 'e' | 'o')) => Direction::from_letter(letter).map(Action::Move),
        Some('u' | 'z') => Some(Action::Undo),
        Some('y') => Some(Action::Redo),
        Some('r') => Some(Action::Restart),
        _ => (key.key() == "Backspace").then_some(Action::Undo),
    })
}

pub fn button(label: &'static str, icon: &str, action: Action, act: &Callback<Action>) -> Button {
    Button::sending(label, act, action).icon(icon)
}

pub fn view(
    stage: &Stage,
    session: &Session,
    act: &Callback<Action>,
    hint: Option<Hint>,
    par_line: Html,
    extra_tools: [Button; 3],
) -> Html {
    let Session { game, history, .. } = session;
    let input =
        Input::Steer { on_swipe: act.reform(Action::Move), on_tap: act.reform(Action::WalkTo) };
    let (mut status, mut marks) =
        (feedback::status(session, &stage.greeting), feedback::marks(session));
    if let Some(Hint { text, mark }) = hint {
        marks.extend(mark);
        if !matches!(session.last, Happened::Refused(..)) {
            status = Status { text, is_warning: false };
        }
    }
    let is_graded = stage.par.is_some() || stage.rival.is_some();
    let par_line = html! { <>{par_line}if is_graded && history.is_assisted() { {paragraph("assisted", "Assisted")} }</> };
    let tools = [
        button("Undo", "undo", Action::Undo, act).tooltip("Undo (U)").enabled(history.can_undo()),
        button("Redo", "redo", Action::Redo, act).tooltip("Redo (Y)").enabled(history.can_redo()),
        button("Restart", "restart", Action::Restart, act)
            .tooltip("Restart (R)")
            .enabled(history.can_restart()),
    ];
    let tools = tools.into_iter().chain(extra_tools).map(Button::html).collect();
    let pad = pad(&act.reform(Action::Move), |direction| {
        feedback::bite(game, direction).map(|bite| signed(bite.points))
    });
    html! {
        <>
            {stats(game, par_line)}
            <Board scene={Scene::of_game(game)} {marks} is_hurt={feedback::is_hurt(game)} {input} />
            <p class={classes!("status", status.is_warning.then_some("warning"))} role="status">
                {status.text}<span class="unseen">{" "}{feedback::narration(session)}</span>
            </p>
            {group("controls", vec![group("tools", tools), pad])}
        </>
    }
}
