//! Runs one of `app`'s screens in a component.

use std::{cell::RefCell, ops::Deref, rc::Rc};

use gloo_timers::callback::{Interval, Timeout};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{
    platform::{self, Target, use_event},
    widgets::{Notifier, use_notifier},
};
use crate::{
    app::{
        Context, Screen, TabMemory, cues,
        input::keys::{Key, Response},
    },
    saves::Report,
};

/// A page that is left open notices a new day within this time.
const DATE_CHECK_MS: u32 = 20_000;
/// A browser that has not answered a request for persistence by now is asking the player.
const PROMPT_MS: u32 = 300;

/// A handle holds a screen as it stood at one render, and the way to act on that screen.
pub struct Handle<S: Screen> {
    snapshot: Snapshot<S>,
    runner: Rc<Runner<S>>,
}

struct Snapshot<S: Screen> {
    state: Rc<S>,
    /// These are the events of the last action that had any.
    events: Rc<[S::Event]>,
    /// This counts the actions that had events, so that two alike can be told apart.
    serial: usize,
}

struct Runner<S: Screen> {
    latest: RefCell<Snapshot<S>>,
    on_event: fn(&S::Event, &Notifier),
    notifier: Notifier,
    redraw: UseForceUpdateHandle,
}

/// Runs a screen as `use_reducer` would, except that an action saves, and its events take effect,
/// before the call returns. Yew may put off a render and its effects, or skip them when the screen
/// changes.
#[hook]
pub fn use_screen<S, F>(open: F, on_event: fn(&S::Event, &Notifier)) -> Handle<S>
where
    S: Screen + 'static,
    F: FnOnce(&Context) -> S,
{
    let notifier = use_notifier();
    let redraw = use_force_update();
    let runner = use_memo((), move |()| {
        let state = Rc::new(with_context(&notifier, open));
        let latest = RefCell::new(Snapshot { state, events: Rc::default(), serial: 0 });
        Runner { latest, on_event, notifier, redraw }
    });
    let refreshed = runner.clone();
    use_outside_changes(Callback::from(move |()| {
        refreshed.run(&|state, context| state.refresh(context))
    }));
    let snapshot = runner.latest.borrow().clone();
    Handle { snapshot, runner }
}

/// Returns what `read` makes of the saves, and keeps that up to date.
#[hook]
pub fn use_saved<T, F>(read: F) -> T
where
    F: FnOnce(&Context) -> T,
{
    let notifier = use_notifier();
    let redraw = use_force_update();
    use_outside_changes(Callback::from(move |()| redraw.force_update()));
    with_context(&notifier, read)
}

/// Calls `on_change` when another tab saves, this tab's visibility changes, or the day changes.
#[hook]
fn use_outside_changes(on_change: Callback<()>) {
    let on_storage = on_change.clone();
    let on_return = on_change.clone();
    use_event(Target::Window, "storage", move |_| on_storage.emit(()));
    use_event(Target::Document, "visibilitychange", move |_| on_return.emit(()));
    use_effect_with((), move |()| {
        let mut day = platform::today();
        let timer = Interval::new(DATE_CHECK_MS, move || {
            if std::mem::replace(&mut day, platform::today()) != day {
                on_change.emit(());
            }
        });
        || drop(timer)
    });
}

/// Sends the screen the action that `respond` gives for each key.
#[hook]
pub fn use_keymap<S: Screen + 'static>(
    screen: &Handle<S>,
    respond: fn(&S, &Key) -> Response<S::Action>,
) {
    let screen = screen.clone();
    use_event(Target::Window, "keydown", move |event| {
        let state = screen.latest();
        match platform::key_of(event).map(|key| respond(&state, &key)) {
            None | Some(Response::LeaveToBrowser) => return,
            Some(Response::Act(action)) => screen.act(action),
            Some(Response::Swallow) => {}
        }
        event.prevent_default();
    });
}

fn with_context<T>(notifier: &Notifier, run: impl FnOnce(&Context) -> T) -> T {
    thread_local! {
        static MEMORY: TabMemory = TabMemory::default();
    }
    let saves = platform::saves();
    saves.catch_up();
    let today = platform::today();
    let now_ms = platform::now();
    let new_seed = &platform::new_seed;
    let prefers_stillness = platform::prefers_reduced_motion();
    let is_home_screen_app = platform::is_home_screen_app();
    let result = MEMORY.with(|memory| {
        run(&Context {
            saves: &saves,
            memory,
            today,
            epoch_ms: platform::epoch_ms(),
            now_ms,
            prefers_stillness,
            is_home_screen_app,
            new_seed,
        })
    });
    for report in saves.take_reports() {
        pass_on(report, notifier);
    }
    result
}

fn pass_on(report: Report, notifier: &Notifier) {
    match report {
        Report::CannotSave => {
            notifier.withdraw(t!("storage-caught-up"));
            notifier.show_unsaved(true);
        }
        Report::CaughtUp => {
            notifier.show_unsaved(false);
            notifier.say(t!("storage-caught-up"));
        }
        Report::MadeRoom => notifier.say(t!("storage-made-room")),
        Report::SetAside => notifier.say(t!("storage-set-aside")),
    }
}

/// Asks the browser to keep the saves. Firefox puts the question to the player, who should know
/// why. Other browsers answer at once.
async fn ask_to_persist(notifier: Notifier) {
    let explainer = notifier.clone();
    let _explanation = Timeout::new(PROMPT_MS, move || explainer.say(t!("storage-why-keep")));
    platform::ask_to_persist().await;
    notifier.withdraw(t!("storage-why-keep"));
}

type Change<'a, S> = &'a dyn Fn(&mut S, &Context) -> Vec<<S as Screen>::Event>;

impl<S: Screen> Runner<S> {
    fn run(&self, change: Change<S>) {
        let events: Rc<[S::Event]> = with_context(&self.notifier, |context| {
            let latest = &mut *self.latest.borrow_mut();
            let events: Rc<[_]> = change(Rc::make_mut(&mut latest.state), context).into();
            if !events.is_empty() {
                latest.events = events.clone();
                latest.serial += 1;
            }
            if let Some(cue) = cues::due::<S>(&events, context.saves) {
                platform::sound::play(cue);
            }
            if !latest.state.is_urgent() && context.saves.take_turn_to_ask_for_persistence() {
                spawn_local(ask_to_persist(self.notifier.clone()));
            }
            events
        });
        for event in events.iter() {
            (self.on_event)(event, &self.notifier);
        }
        self.redraw.force_update();
    }
}

impl<S: Screen + 'static> Handle<S> {
    pub fn act(&self, action: S::Action) {
        self.runner.run(&|state, context| state.apply(action.clone(), context));
    }

    /// Returns the screen as it is now, because input can come faster than renders.
    pub fn latest(&self) -> Rc<S> {
        self.runner.latest.borrow().state.clone()
    }

    /// Returns a callback that turns its value into an action and applies it.
    pub fn sends<T: 'static>(&self, action: impl Fn(T) -> S::Action + 'static) -> Callback<T> {
        let screen = self.clone();
        Callback::from(move |value| screen.act(action(value)))
    }

    /// Returns a callback that applies one fixed action, as a button needs.
    pub fn does(&self, action: S::Action) -> Callback<()> {
        let screen = self.clone();
        Callback::from(move |()| screen.act(action.clone()))
    }

    pub fn events(&self) -> &[S::Event] {
        &self.snapshot.events
    }

    pub fn serial(&self) -> usize {
        self.snapshot.serial
    }
}

impl<S: Screen> Deref for Handle<S> {
    type Target = S;

    fn deref(&self) -> &S {
        &self.snapshot.state
    }
}

impl<S: Screen> PartialEq for Handle<S> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.snapshot.state, &other.snapshot.state)
    }
}

impl<S: Screen> Clone for Handle<S> {
    fn clone(&self) -> Self {
        Self { snapshot: self.snapshot.clone(), runner: self.runner.clone() }
    }
}

impl<S: Screen> Clone for Snapshot<S> {
    fn clone(&self) -> Self {
        Self { state: self.state.clone(), events: self.events.clone(), serial: self.serial }
    }
}
