//! Runs a task in a worker, and shows the par that a search gives.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::{
    i18n::Text,
    platform::Worker,
    widgets::{Button, use_notifier},
};
use crate::app::{
    jobs::{Progress, Question, Request},
    search::Par,
    task::{Action, Job, Task},
};

#[derive(PartialEq, Properties)]
pub struct SolverProps {
    pub task: Option<Task>,
    pub on_action: Callback<Action>,
    /// How long a question has to stand before a worker is started for it.
    #[prop_or_default]
    pub delay_ms: u32,
}

/// Draws nothing. It keeps a worker on the task's job for as long as there is one.
#[component]
pub fn Solver(SolverProps { task, on_action, delay_ms }: &SolverProps) -> Html {
    let (worker, notifier) = (use_mut_ref(|| None::<Worker>), use_notifier());
    let job = task.as_ref().and_then(Task::job);

    let ended = worker.clone();
    use_effect_with(job.as_ref().map(|job| job.question.clone()), |_| move || drop(ended.take()));

    let (on_action, delay_ms) = (on_action.clone(), *delay_ms);
    use_effect_with(job, move |job| {
        let send = |Job { question, milliseconds, .. }| {
            let request = Request::Ask(Question::clone(&question));
            let on_reply = on_action.reform(move |progress: Option<Progress>| {
                if progress.is_none() {
                    notifier.suggest_reload();
                }
                Action::Reply(question.clone(), progress)
            });
            Timeout::new(delay_ms, move || {
                let running = worker.take().or_else(|| Worker::start(&request, on_reply));
                running.iter().for_each(|worker| worker.send(&Request::Search { milliseconds }));
                worker.replace(running);
            })
        };
        let timer = job.clone().map(send);
        || drop(timer)
    });
    Html::default()
}

#[derive(PartialEq, Properties)]
pub struct ParLineProps {
    pub par: Par,
    pub on_action: Callback<Action>,
}

/// The par in a line, with a way on if the solver has failed.
#[component]
pub fn ParLine(ParLineProps { par, on_action }: &ParLineProps) -> Html {
    let (score, words) = match par {
        Par::Proven(score) => (Some(score), t!("par-best-possible")),
        Par::Found(score) => (Some(score), t!("par-best-found")),
        Par::SoFar(score) => (Some(score), t!("par-best-so-far")),
        Par::NoRoute => (None, t!("par-no-route")),
        Par::NoneFound => (None, t!("par-none-found")),
        Par::Searching => (None, t!("par-searching")),
        Par::Failed => (None, t!("par-failed")),
    };
    html! {
        <p class="par" data-testid="par">
            if let Some(score) = score { <b translate="no">{if matches!(par, Par::Proven(_)) { t!("par") } else { t!("par-so-far") }}{" "}{score}</b> }
            <span>{if score.is_some() { Text::new(format!(" · {}", &*words)) } else { words }}</span>
            if *par == Par::Failed {
                <Button label={t!("try-again")} on_press={on_action.reform(|()| Action::Retry)} />
            }
        </p>
    }
}
