//! The Web Worker that runs the solver off the page's thread. `app::jobs` has its messages.

use std::cell::RefCell;

use serde::Serialize;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use crate::{
    app::jobs::{Engine, GeneratedMaze, HabitScores, Request},
    labyrinth::{
        Map, Puzzle,
        generator::{Generated, generate},
        habits,
    },
};

/// A busy worker receives no messages, so it yields this often.
const YIELD_INTERVAL_MS: f64 = 100.0;

struct Job {
    engine: Engine,
    deadline: f64,
    is_scheduled: bool,
}

thread_local! {
    static JOB: RefCell<Option<Job>> = const { RefCell::new(None) };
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
        Request::Ask(question) => JOB.set(Some(Job {
            engine: Engine::new(&question),
            deadline: 0.0,
            is_scheduled: false,
        })),
        Request::Generate { difficulty, seed } => {
            let Generated { map, par } = generate(difficulty, seed);
            post(&GeneratedMaze { map: map.to_string(), par });
        }
        Request::ScoreHabits { map, trap_rule } => {
            let puzzle =
                Puzzle::new(Map::from_rows(&map).expect("the page sends a printed map"), trap_rule);
            post(&HabitScores {
                shortest_route: habits::shortest_route(&puzzle),
                nearest_coin: habits::nearest_coin(&puzzle),
            });
        }
        Request::Search { milliseconds } => with_job(|job| {
            job.deadline = now() + f64::from(milliseconds);
            if !job.is_scheduled {
                job.search();
            }
        }),
    }
}

impl Job {
    fn search(&mut self) {
        let pause = self.deadline.min(now() + YIELD_INTERVAL_MS);
        while now() < pause && !self.engine.is_final() {
            self.engine.advance();
        }
        self.is_scheduled = now() < self.deadline && !self.engine.is_final();
        post(&self.engine.progress(self.is_scheduled));
        if self.is_scheduled {
            let resume = Closure::once_into_js(|| with_job(Self::search));
            scope().set_timeout_with_callback(resume.unchecked_ref()).expect("a worker has timers");
        }
    }
}

fn with_job(action: impl FnOnce(&mut Job)) {
    JOB.with_borrow_mut(|job| job.as_mut().map(action));
}

fn post(reply: &impl Serialize) {
    let json = serde_json::to_string(reply).expect("replies are plain data");
    scope().post_message(&json.into()).expect("a string can be posted");
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn now() -> f64 {
    scope().performance().expect("a worker has a clock").now()
}
