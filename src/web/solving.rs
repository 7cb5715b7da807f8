//! The solver as the screens see it: a search that runs in a worker, and the par that it gives.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::{
    platform::{Worker, on_drop, use_guard, use_model},
    widgets::Button,
};
use crate::{
    labyrinth::{Puzzle, Route, solver::Findings},
    worker::{Order, Progress},
};

const FIRST_SEARCH_MS: u32 = 2_000;

/// Find the best way on from these moves.
#[derive(Clone, PartialEq)]
pub struct Question {
    pub puzzle: Puzzle,
    pub moves: Route,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Activity {
    #[default]
    Searching,
    Resting,
    /// The worker would not start, or died.
    Failed,
}

#[derive(Clone, Default, PartialEq)]
pub struct Solving {
    pub findings: Option<Rc<Findings>>,
    pub activity: Activity,
    /// Searches on for this many milliseconds; 0 stops.
    pub search: Callback<u32>,
}

#[derive(Default)]
struct Job {
    question: Option<Question>,
    worker: Option<Worker>,
    findings: Option<Rc<Findings>>,
    activity: Activity,
}

/// Answers `question`, once it has stood for `delay_ms`. A new question cancels the old.
#[hook]
pub fn use_solver(question: Option<Question>, delay_ms: u32) -> Solving {
    let (job, on_reply) = use_model(Job::default, Job::hear);
    if job.borrow().question != question {
        job.replace(Job { question: question.clone(), ..Job::default() });
    }
    let search = {
        let (job, redraw) = (job.clone(), use_force_update());
        Callback::from(move |milliseconds| {
            let has_worker = job.borrow().worker.is_some();
            let started = (!has_worker).then(|| Worker::start(on_reply.clone()));
            job.borrow_mut().search(started, milliseconds);
            redraw.force_update();
        })
    };
    let (begin, running) = (search.clone(), job.clone());
    let is_asked = question.is_some();
    use_guard(question, move || {
        is_asked.then(|| Timeout::new(delay_ms, move || begin.emit(FIRST_SEARCH_MS)))
    });
    // The worker's listeners hold the job that holds the worker, so it has to be let go of here.
    use_guard((), move || on_drop(move || drop(running.take())));
    let job = job.borrow();
    Solving { findings: job.findings.clone(), activity: job.activity, search }
}

impl Job {
    /// `started` is the outcome of starting a new worker, if one was needed.
    fn search(&mut self, started: Option<Option<Worker>>, milliseconds: u32) {
        if let (Some(Some(worker)), Some(Question { puzzle, moves })) = (started, &self.question) {
            worker.send(&Order::Solve {
                map: puzzle.map.to_string(),
                trap_rule: puzzle.trap_rule,
                moves: moves.clone(),
            });
            self.worker = Some(worker);
        }
        if let Some(worker) = &self.worker {
            worker.send(&Order::Search { milliseconds });
            self.activity = Activity::Searching;
        }
    }

    fn hear(&mut self, reply: Option<Progress>) {
        let Some(Progress { findings, is_searching, .. }) = reply else {
            (self.worker, self.activity) = (None, Activity::Failed);
            return;
        };
        if findings.is_final() {
            self.worker = None;
        }
        self.activity = if is_searching { Activity::Searching } else { Activity::Resting };
        // A worker that replaces a dead one starts from nothing.
        if self.findings.as_ref().is_none_or(|known| known.score() <= findings.score()) {
            self.findings = Some(Rc::new(findings));
        }
    }
}

/// The score to aim for, as far as it is known.
#[derive(Clone, Copy, PartialEq)]
pub enum Par {
    Proven(i32),
    Found(i32),
    SoFar(i32),
    NoRoute,
    NoneFound,
    Searching,
    Failed,
}

impl Solving {
    pub fn par(&self) -> Par {
        let findings = self.findings.as_deref();
        match (
            findings.and_then(Findings::score),
            findings.is_some_and(Findings::is_final),
            self.activity,
        ) {
            (Some(score), true, _) => Par::Proven(score),
            (None, true, _) => Par::NoRoute,
            (Some(score), _, Activity::Searching) => Par::SoFar(score),
            (Some(score), ..) => Par::Found(score),
            (None, _, Activity::Searching) => Par::Searching,
            (None, _, Activity::Resting) => Par::NoneFound,
            (None, _, Activity::Failed) => Par::Failed,
        }
    }

    pub fn search_again(&self) {
        self.search.emit(FIRST_SEARCH_MS);
    }

    /// The par in a line, with a way on if the solver has failed.
    pub fn par_line(&self, par: Par) -> Html {
        let (score, words) = match par {
            Par::Proven(score) => (Some(score), "best possible"),
            Par::Found(score) => (Some(score), "best found"),
            Par::SoFar(score) => (Some(score), "best found so far…"),
            Par::NoRoute => (None, "No par: there is no route to the exit"),
            Par::NoneFound => (None, "No par: no route was found in time"),
            Par::Searching => (None, "Working out the par…"),
            Par::Failed => (None, "The solver stopped working."),
        };
        let retry = Button::sending("Try again", &self.search, FIRST_SEARCH_MS);
        html! {
            <p class="par" data-testid="par">
                if let Some(score) = score { <b>{format!("Par {score}")}</b>{" · "} }
                {words}
                if par == Par::Failed { {retry.html()} }
            </p>
        }
    }
}
