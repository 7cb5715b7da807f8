//! This Web Worker runs a job off the page's thread. `app::jobs` defines its messages.

use std::cell::RefCell;

use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use crate::app::jobs::{Progress, Request, Runner};

/// A busy worker receives no messages, so it yields this often.
const YIELD_INTERVAL_MS: f64 = 100.0;

/// A shift holds the current job and the time until which to work on it.
struct Shift {
    runner: Runner,
    deadline: f64,
    /// This is true while a timer is set to resume the work.
    is_scheduled: bool,
}

thread_local! {
    static SHIFT: RefCell<Option<Shift>> = const { RefCell::new(None) };
}

pub fn start() {
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        let json = event.data().as_string().unwrap_or_default();
        handle(serde_json::from_str(&json).expect("the page and its worker are built together"));
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
}

fn handle(request: Request) {
    match request {
        Request::Take(job) => {
            post(&Progress::STARTED);
            let last = SHIFT.take();
            let is_scheduled = last.as_ref().is_some_and(|shift| shift.is_scheduled);
            let runner = last.map_or_else(|| Runner::new(&job), |shift| shift.runner.turn_to(&job));
            SHIFT.set(Some(Shift { runner, deadline: 0.0, is_scheduled }));
        }
        Request::Hear(news) => with_shift(|shift| shift.runner.hear(&news)),
        Request::Work { milliseconds } => with_shift(|shift| {
            shift.deadline = now() + f64::from(milliseconds);
            if !shift.is_scheduled {
                shift.work();
            }
        }),
    }
}

impl Shift {
    /// Works until the next pause and posts a report. If the job is unfinished and time remains,
    /// this sets a timer to go on.
    fn work(&mut self) {
        let pause = self.deadline.min(now() + YIELD_INTERVAL_MS);
        while now() < pause && !self.runner.is_final() {
            self.runner.advance();
        }
        self.is_scheduled = now() < self.deadline && !self.runner.is_final();
        post(&self.runner.report(self.is_scheduled.then(|| (self.deadline - now()) as u32)));
        if self.is_scheduled {
            let resume = Closure::once_into_js(|| with_shift(Self::work));
            scope().set_timeout_with_callback(resume.unchecked_ref()).expect("a worker has timers");
        }
    }
}

fn with_shift(action: impl FnOnce(&mut Shift)) {
    SHIFT.with_borrow_mut(|shift| {
        if let Some(shift) = shift {
            action(shift);
        }
    });
}

fn post(progress: &Progress) {
    let json = serde_json::to_string(progress).expect("reports are plain data");
    scope().post_message(&json.into()).expect("a string can be posted");
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn now() -> f64 {
    scope().performance().expect("a worker has a clock").now()
}
