//! Runs a task in Web Workers: one leader, and any assistants that share their news with it.

use std::{cell::RefCell, collections::VecDeque, rc::Rc};

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::{
    platform::{self, Worker},
    widgets::use_notifier,
};
use crate::app::jobs::{
    Job, Progress, Request,
    task::{Action, Order, Task},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub task: Option<Task>,
    pub on_action: Callback<Action>,
    /// A job has to stand for this long before it is given to a worker.
    #[prop_or_default]
    pub delay_ms: u32,
    /// Nobody is waiting for the task, so a failure is not announced.
    #[prop_or_default]
    pub is_quiet: bool,
}

#[derive(Default)]
struct Crew {
    leader: Option<Worker>,
    /// The queue holds the job that the leader last reported on, and the jobs sent to it since.
    jobs: VecDeque<Rc<Job>>,
    has_started: bool,
    assistants: Vec<Worker>,
}

/// Keeps workers on the task for as long as the task has an order for them, and draws nothing.
#[component]
pub fn TaskWorker(&Props { ref task, ref on_action, delay_ms, is_quiet }: &Props) -> Html {
    let crew = use_mut_ref(Crew::default);
    let notifier = use_notifier();
    let order = task.as_ref().and_then(Task::order);
    let job = order.as_ref().map(|order| order.job.clone());

    let patience = task.as_ref().and_then(Task::patience_ms);
    let on_silence = on_action.clone();
    use_effect_with(job.zip(patience), |waiting| {
        let give_up =
            |(job, ms)| Timeout::new(ms, move || on_silence.emit(Action::Reply(job, None)));
        let timer = waiting.clone().map(give_up);
        || drop(timer)
    });

    let announces_failure = use_mut_ref(|| false);
    announces_failure.replace(!is_quiet);
    let on_reply = on_action.reform(move |(job, progress): (Rc<Job>, Option<Progress>)| {
        if progress.is_none() && *announces_failure.borrow() {
            notifier.suggest_reload();
        }
        Action::Reply(job, progress)
    });
    let ordered = crew.clone();
    use_effect_with(order, move |order| {
        let last = ordered.borrow().jobs.back().cloned();
        if !order.as_ref().zip(last).is_some_and(|(order, last)| order.job.follows(&last)) {
            ordered.take();
        }
        let give = |order| Timeout::new(delay_ms, move || give(order, &ordered, on_reply));
        let timer = order.clone().map(give);
        || drop(timer)
    });

    let assistance = task.as_ref().map(|task| task.assistance(platform::cores()));
    use_effect_with(assistance.unwrap_or_default(), move |jobs| {
        let start = |(nth, job)| assistant(nth, job, &crew);
        let assistants = jobs.iter().enumerate().filter_map(start).collect();
        crew.borrow_mut().assistants = assistants;
    });
    Html::default()
}

fn give(
    Order { job, milliseconds, .. }: Order,
    crew: &Rc<RefCell<Crew>>,
    on_reply: Callback<(Rc<Job>, Option<Progress>)>,
) {
    let is_new = crew.borrow().jobs.back() != Some(&job);
    if is_new {
        crew.borrow_mut().jobs.push_back(job.clone());
    }
    if crew.borrow().leader.is_none() {
        let crew_of_leader = Rc::downgrade(crew);
        let leader = Worker::start(Callback::from(move |progress: Option<Progress>| {
            let Some(crew) = crew_of_leader.upgrade() else { return };
            let job = crew.borrow_mut().note_report(progress.as_ref());
            if let Some(job) = job {
                on_reply.emit((job, progress));
            }
        }));
        crew.borrow_mut().leader = leader;
    }
    if let Some(leader) = &crew.borrow().leader {
        if is_new {
            leader.send(&Request::Take(Job::clone(&job)));
        }
        leader.send(&Request::Work { milliseconds });
    }
}

/// Starts an assistant, which works until it is dropped. If it fails, the search is only slower.
fn assistant(nth: usize, job: &Job, crew: &Rc<RefCell<Crew>>) -> Option<Worker> {
    let crew = Rc::downgrade(crew);
    let worker = Worker::start(Callback::from(move |progress: Option<Progress>| {
        if let Some((crew, progress)) = crew.upgrade().zip(progress) {
            crew.borrow().pass_on(&progress, Some(nth));
        }
    }))?;
    worker.send(&Request::Take(job.clone()));
    worker.send(&Request::Work { milliseconds: u32::MAX });
    Some(worker)
}

impl Crew {
    /// Returns the job that the leader's report is about. The leader's death concerns the latest
    /// job.
    fn note_report(&mut self, progress: Option<&Progress>) -> Option<Rc<Job>> {
        let Some(progress) = progress else { return self.jobs.back().cloned() };
        if *progress == Progress::STARTED && std::mem::replace(&mut self.has_started, true) {
            self.jobs.pop_front();
        }
        self.pass_on(progress, None);
        self.jobs.front().cloned()
    }

    /// Passes a worker's news on to the others. `from` is the assistant that sent the news, or
    /// `None` for the leader.
    fn pass_on(&self, progress: &Progress, from: Option<usize>) {
        let Some(request) = progress.news.clone().map(Request::Hear) else { return };
        let others = self.assistants.iter().enumerate().filter(|&(nth, _)| Some(nth) != from);
        let leader = self.leader.iter().filter(|_| from.is_some());
        for worker in others.map(|(_, worker)| worker).chain(leader) {
            worker.send(&request);
        }
    }
}
