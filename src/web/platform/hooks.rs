//! State and effects. Yew's own hooks are compiled again for every type and closure that they are
//! used with; these erase the types first, which takes a good deal off the download.

use std::{any::Any, cell::RefCell, rc::Rc};

use yew::{
    functional::{Hook, HookContext, UseForceUpdateHandle},
    prelude::*,
};

/// Like `use_reducer`, but `update` runs at once and in place. Yew may put off a render and its
/// effects, or skip them when the screen changes, and what the player did must be saved regardless.
pub fn use_model<M: 'static, A: 'static>(
    init: impl FnOnce() -> M,
    update: impl Fn(&mut M, A) + 'static,
) -> impl Hook<Output = (Rc<RefCell<M>>, Callback<A>)> {
    Plain(move |context: &mut HookContext| {
        let (slot, redraw) = slot(context);
        let kept = slot.borrow_mut().get_or_insert_with(|| Rc::new(RefCell::new(init()))).clone();
        let model: Rc<RefCell<M>> = kept.downcast().expect("a hook keeps its type");
        let shared = model.clone();
        let act = Callback::from(move |action| {
            update(&mut shared.borrow_mut(), action);
            redraw.force_update();
        });
        (model, act)
    })
}

/// A value and the way to replace it.
pub fn use_value<T: Clone + 'static>(
    init: impl FnOnce() -> T,
) -> impl Hook<Output = (T, Callback<T>)> {
    Plain(move |context: &mut HookContext| {
        let (value, set) = use_model(init, |value, next| *value = next).run(context);
        (value.borrow().clone(), set)
    })
}

/// Runs `start` after each render in which `key` has changed, and keeps what it returns, such as a
/// timer, until the next such render or the end of the component.
pub fn use_guard<K: PartialEq + 'static, G: 'static>(
    key: K,
    start: impl FnOnce() -> G + 'static,
) -> impl Hook<Output = ()> {
    let (key, start): (Key, Start) = (Key(Box::new(key)), Box::new(|| Box::new(start())));
    Plain(move |context: &mut HookContext| guard(context, key, start))
}

/// A guard that runs `action` when it is dropped.
pub fn on_drop(action: impl FnOnce() + 'static) -> OnDrop {
    OnDrop(Some(Box::new(action)))
}

pub struct OnDrop(Option<Box<dyn FnOnce()>>);

impl Drop for OnDrop {
    fn drop(&mut self) {
        self.0.take().into_iter().for_each(|action| action());
    }
}

type Slot = Rc<RefCell<Option<Rc<dyn Any>>>>;
type Start = Box<dyn FnOnce() -> Box<dyn Any>>;

#[inline(never)]
fn slot(context: &mut HookContext) -> (Slot, UseForceUpdateHandle) {
    (use_mut_ref(|| None).run(context), use_force_update().run(context))
}

#[inline(never)]
fn guard(context: &mut HookContext, key: Key, start: Start) {
    let effect = move |_: &Key| {
        let guard = start();
        move || drop(guard)
    };
    use_effect_with(key, effect).run(context);
}

struct Plain<F>(F);

impl<T, F: FnOnce(&mut HookContext) -> T> Hook for Plain<F> {
    type Output = T;

    fn run(self, context: &mut HookContext) -> T {
        self.0(context)
    }
}

struct Key(Box<dyn Comparable>);

trait Comparable: Any {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: PartialEq + Any> Comparable for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl PartialEq for Key {
    fn eq(&self, other: &Self) -> bool {
        (*self.0).equals(&*other.0)
    }
}
