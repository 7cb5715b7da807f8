use std::{cell::RefCell, rc::Rc};

use yew::prelude::*;

/// Like `use_reducer`, but `update` runs at once and in place. Yew may put off a render and its
/// effects, or skip them when the screen changes, and what the player did must be saved regardless.
#[hook]
pub fn use_model<M, A, I, U>(init: I, update: U) -> (Rc<RefCell<M>>, Callback<A>)
where
    M: 'static,
    A: 'static,
    I: FnOnce() -> M,
    U: Fn(&mut M, A) + 'static,
{
    let (model, redraw) = (use_mut_ref(init), use_force_update());
    let shared = model.clone();
    let act = use_callback((), move |action, ()| {
        update(&mut shared.borrow_mut(), action);
        redraw.force_update();
    });
    (model, act)
}
