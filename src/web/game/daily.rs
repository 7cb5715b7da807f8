//! The result of a daily maze, as it is shared.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    app::{
        address::{Mode, Source},
        daily::Tier,
        play::DailyReport,
    },
    labyrinth::MOST_STARS,
    web::{
        platform,
        widgets::{CopyButton, Notifier},
        words::count,
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub report: DailyReport,
}

#[component]
pub fn DailyResult(Props { report }: &Props) -> Html {
    let text = AttrValue::from(text(report));
    html! { <><p class="daily-result">{&text}</p><CopyButton label="Copy result" {text} /></> }
}

/// Through the system's share sheet where there is one, and otherwise the clipboard.
pub fn share(report: &DailyReport, notifier: &Notifier) {
    let (text, notifier) = (text(report), notifier.clone());
    spawn_local(async move {
        if !platform::share(&text).await {
            notifier.say(if platform::copy(&text).await {
                "Your result is copied, ready to paste."
            } else {
                "Copying is blocked. Share, in the menu, has your result to select."
            });
        }
    });
}

fn text(
    &DailyReport { daily, score, par, stars, is_assisted, tries, streak }: &DailyReport,
) -> String {
    let row: String = (0..MOST_STARS).map(|nth| if nth < stars { '★' } else { '☆' }).collect();
    format!(
        "Snake Labyrinth {}{}\n{row} {score}, par {par}, in {tries} {}{}\n{}{}{}",
        if daily.tier == Tier::Expert { "expert " } else { "" },
        daily.day,
        if tries == 1 { "try" } else { "tries" },
        if is_assisted { ", assisted" } else { "" },
        streak.map(|days| format!("Streak: {}\n", count(days, "day"))).unwrap_or_default(),
        platform::page_url(),
        Source::Daily(daily).href(Mode::Manual),
    )
}
