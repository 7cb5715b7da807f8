//! Runs a task in a worker, and shows the par that a search gives.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::{
    i18n::Text,
    platform::Worker,
    widgets::{Button, use_notifier},
};
use crate::app::{
    jobs::{
        Job, Progress, Request,
        task::{Action, Order, Task},
    },
    route_search::Par,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub task: Option<Task>,
    pub on_action: Callback<Action>,
    /// How long a job has to stand before a worker is started for it.
    #[prop_or_default]
    pub delay_ms: u32,
}

/// Draws nothing. It keeps a worker on the task for as long as the task has an order for one.
#[component]
pub fn TaskWorker(&Props { ref task, ref on_action, delay_ms }: &Props) -> Html {
    let (worker, notifier) = (use_mut_ref(|| None::<Worker>), use_notifier());
    let order = task.as_ref().and_then(Task::order);
    let job = order.as_ref().map(|order| order.job.clone());

    let ended = worker.clone();
    use_effect_with(job.clone(), |_| move || drop(ended.take()));

    let (patience, on_silence) = (task.as_ref().and_then(Task::patience_ms), on_action.clone());
    use_effect_with(job.zip(patience), |waiting| {
        let give_up =
            |(job, ms)| Timeout::new(ms, move || on_silence.emit(Action::Reply(job, None)));
        let timer = waiting.clone().map(give_up);
        || drop(timer)
    });

    let on_action = on_action.clone();
    use_effect_with(order, move |order| {
        let send = |Order { job, milliseconds, .. }| {
            let request = Request::Take(Job::clone(&job));
            let on_reply = on_action.reform(move |progress: Option<Progress>| {
                // A maze that fails has a whole screen to say so.
                if progress.is_none() && !matches!(*job, Job::Generate { .. }) {
                    notifier.suggest_reload();
                }
                Action::Reply(job.clone(), progress)
            });
            Timeout::new(delay_ms, move || {
                let running = worker.take().or_else(|| Worker::start(&request, on_reply));
                running.iter().for_each(|worker| worker.send(&Request::Work { milliseconds }));
                worker.replace(running);
            })
        };
        let timer = order.clone().map(send);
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
