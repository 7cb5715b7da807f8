//! The line that shows a puzzle's par.

use yew::prelude::*;

use super::Button;
use crate::{
    app::{
        best_route::Par,
        jobs::task::{Action, Task},
    },
    web::i18n::Text,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub par: Par,
    /// This is the search for par, or `None` if another part of the screen has that search's
    /// buttons.
    pub task: Option<Task>,
    pub on_action: Callback<Action>,
}

/// Shows the par in one line, with a button to go on if it is unproven or the solver has failed.
#[component]
pub fn ParLine(Props { par, task, on_action }: &Props) -> Html {
    let (score, words) = match par {
        Par::Proven(score) => (Some(score), t!("par-best-possible")),
        Par::Found(score) => (Some(score), t!("par-best-found")),
        Par::SoFar(score) => (Some(score), t!("par-best-so-far")),
        Par::NoRoute => (None, t!("par-no-route")),
        Par::NoneFound => (None, t!("par-none-found")),
        Par::Searching => (None, t!("par-searching")),
        Par::Failed => (None, t!("par-failed")),
    };
    let progress = task.as_ref().and_then(Task::progress_of_longer_search);
    let offer = match par {
        Par::Failed => Some((t!("try-again"), Action::Retry)),
        Par::Found(_) | Par::NoneFound if task.is_some() => {
            Some((t!("search-longer"), Action::SearchLonger))
        }
        _ => progress.map(|_| (t!("search-stop"), Action::Stop)),
    };
    html! {
        <div class="par">
            <p data-testid="par">
                if let Some(score) = score { <b translate="no">{if matches!(par, Par::Proven(_)) { t!("par") } else { t!("par-so-far") }}{" "}{score}</b> }
                <span class={progress.map(|_| "unseen")}>{if score.is_some() { Text::new(format!(" · {}", &*words)) } else { words }}</span>
            </p>
            if let Some(percent) = progress { <progress max="100" value={percent.to_string()} aria-label={t!("search-running")} /> }
            <>{for offer.map(|(label, action)| html! {
                <Button key={&*label} label={&label} on_press={on_action.reform(move |()| action.clone())} />
            })}</>
        </div>
    }
}
