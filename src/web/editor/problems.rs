use std::rc::Rc;

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::{
    labyrinth::text::{Contents, Place, Problem},
    web::words,
};

/// A pack can have thousands.
const MOST_SHOWN: usize = 30;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub contents: Option<Rc<Contents>>,
    pub text_area: NodeRef,
}

/// Errors, then warnings. Choosing one puts the caret on it.
#[component]
pub fn Problems(Props { contents, text_area }: &Props) -> Html {
    let entries = contents.as_ref().map_or(&[][..], |contents| &contents.entries);
    let item = |(index, is_error, problem): (usize, bool, &Problem)| {
        let (class, label) = if is_error {
            ("error", t!("problem-error"))
        } else {
            ("caution", t!("problem-warning"))
        };
        let which =
            (entries.len() > 1).then(|| t!("problem-in-map", kind = label, number = index + 1));
        let first_row = which.is_some().then_some(Place { line: entries[index].line, column: 1 });
        let words = html! { <><b>{which.unwrap_or(label)}</b>{" "}{words::problem(problem)}</> };
        let Some(place) = problem.place.or(first_row) else {
            return html! { <li {class}><p>{words}</p></li> };
        };
        let text_area = text_area.clone();
        let onclick = move |_| text_area.cast().iter().for_each(|area| put_caret(area, place));
        html! { <li {class}><button type="button" {onclick}>{words}</button></li> }
    };
    let of_kind = |is_error| {
        entries.iter().enumerate().flat_map(move |(index, entry)| {
            let problems = if is_error { &entry.reading.errors } else { &entry.reading.warnings };
            problems.iter().map(move |problem| (index, is_error, problem))
        })
    };
    html! {
        <ul id="map-problems" class="problems" data-testid="map-problems" aria-live="polite">
            {for of_kind(true).chain(of_kind(false)).take(MOST_SHOWN).map(item)}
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
