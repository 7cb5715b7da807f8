use std::rc::Rc;

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::{
    labyrinth::text::{Place, Problem, Reading},
    web::words::sentence,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub reading: Option<Rc<Reading>>,
    pub text_area: NodeRef,
}

/// Errors, then warnings. Choosing one puts the caret on it.
#[component]
pub fn Problems(Props { reading, text_area }: &Props) -> Html {
    let item = |class: &'static str, label: &'static str, problem: &Problem| {
        let words = html! { <><b>{label}</b>{" "}{sentence(problem)}</> };
        let Some(place) = problem.place else { return html! { <li {class}><p>{words}</p></li> } };
        let text_area = text_area.clone();
        let onclick = move |_| text_area.cast().iter().for_each(|area| put_caret(area, place));
        html! { <li {class}><button type="button" {onclick}>{words}</button></li> }
    };
    html! {
        <ul id="map-problems" class="problems" data-testid="map-problems" aria-live="polite">
            if let Some(reading) = reading {
                {for reading.errors.iter().map(|problem| item("error", "Error", problem))}
                {for reading.warnings.iter().map(|problem| item("caution", "Warning", problem))}
            }
        </ul>
    }
}

fn put_caret(area: &HtmlTextAreaElement, Place { line, column }: Place) {
    let text = area.value();
    let mut lines = text.split_inclusive('\n');
    let before: usize = lines.by_ref().take(line - 1).map(|line| line.encode_utf16().count()).sum();
    let within: usize =
        lines.next().unwrap_or_default().chars().take(column - 1).map(char::len_utf16).sum();
    let caret = (before + within) as u32;
    // Focusing scrolls to the caret, so that has to be in place first.
    area.set_selection_range(caret, caret).ok();
    area.focus().ok();
}
