//! Ties a session to storage, the keyboard and the clock.

use std::{cell::RefCell, rc::Rc};

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::{
    manual, rewards,
    session::{Action, Session},
    stage::Stage,
};
use crate::{
    labyrinth::History,
    web::{
        board::GLIDE_MS,
        platform::{Target, keys, saves, use_event, use_guard, use_model},
    },
};

/// A reload finds the game exactly as it was. Coming back to a finished one starts it again.
#[hook]
pub fn use_session(
    stage: &Rc<Stage>,
    reloaded: bool,
    is_by_hand: bool,
) -> (Rc<RefCell<Session>>, Callback<Action>) {
    let resume = || {
        let saved =
            saves().load_if(&stage.save_id, |saved: &History| saved.is_valid_for(&stage.puzzle));
        let mut session = Session::resume(&stage.puzzle, saved.unwrap_or_default());
        if session.game.escaped() && !reloaded {
            session.apply(Action::Restart);
        }
        session
    };
    let kept = stage.clone();
    let (session, act) = use_model(resume, move |session, action| {
        let was_out = session.game.escaped();
        session.apply(action);
        saves().save(&kept.save_id, &session.history);
        if session.game.escaped() && !was_out {
            rewards::record(&kept, session);
        }
    });

    let (walk, walk_on) = (session.borrow().walk, act.clone());
    use_guard(session.borrow().serial, move || {
        walk.map(|_| Timeout::new(GLIDE_MS, move || walk_on.emit(Action::WalkOn)))
    });
    let assist = act.clone();
    use_guard(is_by_hand, move || (!is_by_hand).then(|| assist.emit(Action::Assist)));

    let on_key = act.clone();
    use_event(Target::Window, "keydown", move |event| {
        if let Some(action) =
            keys::for_game(event).filter(|_| is_by_hand).and_then(manual::action_for)
        {
            event.prevent_default();
            on_key.emit(action);
        }
    });
    (session, act)
}
