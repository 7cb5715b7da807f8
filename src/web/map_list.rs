//! The parts of a list of the player's maps that My maps and the pack editor share.

use yew::prelude::*;

use super::{board::Thumbnail, i18n::Text, solver::TaskWorker, widgets::Button, words};
use crate::app::map_list::{Action, Listed, MapList};

pub fn picture(map: &Listed) -> Html {
    match map.sketch() {
        Some(grid) => html! { <Thumbnail {grid} /> },
        None => html! { <span class="thumbnail" /> },
    }
}

/// Words the map's par and difficulty, or why it has none.
pub fn state(map: &Listed) -> Text {
    let count = map.summary.as_ref().map_or(1, |summary| summary.map_count);
    let par = match map.par {
        Some(par) => words::par(par),
        None if map.map.is_blank() => t!("shelf-emptied"),
        None if count > 1 => t!("maps-count", count = count),
        None => t!("shelf-faulty"),
    };
    Text::join(&[par, map.difficulty().map(words::difficulty).unwrap_or_default()], " · ")
}

/// Draws a button for the rest of a list of `length` entries, if some are not shown.
pub fn more_button(list: &MapList, length: usize, on_action: &Callback<Action>) -> Html {
    let count = length.saturating_sub(list.most_shown());
    html! {
        if count > 0 {
            <Button label={t!("shelf-more", count = count)} on_press={on_action.reform(|()| Action::ShowMore)} />
        }
    }
}

/// Runs the workers that find the pars and the difficulties.
pub fn workers(list: &MapList, on_action: &Callback<Action>) -> Html {
    html! {
        <>
            <TaskWorker task={list.rater.task().cloned()} on_action={on_action.reform(Action::Rate)} />
            <TaskWorker task={list.modelling.clone()} on_action={on_action.reform(Action::Model)} />
        </>
    }
}
