use yew::prelude::*;

use crate::{
    labyrinth::text::{Problem, Reading},
    web::{platform::fields, widgets::sentence},
};

/// Errors, then warnings. Choosing one puts the caret of `text_area` on it.
pub fn problems(reading: &Reading, text_area: &NodeRef) -> Html {
    let item = |class: &'static str, problem: &Problem| {
        let label = if class == "error" { "Error" } else { "Warning" };
        let words = html! { <><b>{label}</b>{" "}{sentence(problem)}</> };
        let Some(place) = problem.place else { return html! { <li {class}><p>{words}</p></li> } };
        let text_area = text_area.clone();
        let onclick = move |_| {
            if let Some(area) = text_area.cast() {
                fields::put_caret(&area, place.line, place.column);
            }
        };
        html! { <li {class}><button type="button" {onclick}>{words}</button></li> }
    };
    let errors = reading.errors.iter().map(|problem| item("error", problem));
    let warnings = reading.warnings.iter().map(|problem| item("caution", problem));
    html! {
        <ul id="map-problems" class="problems" data-testid="map-problems" aria-live="polite">
            {for errors.chain(warnings)}
        </ul>
    }
}
