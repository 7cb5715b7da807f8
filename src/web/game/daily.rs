//! The result of a daily maze, written as a text for the player to share.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    app::{
        address::{Mode, Source},
        play::DailyReport,
    },
    labyrinth::MOST_STARS,
    puzzles::daily::Tier,
    web::{
        i18n::Text,
        platform::{navigation, sharing},
        widgets::{CopyButton, Notifier},
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub report: DailyReport,
}

#[component]
pub fn DailyResult(Props { report }: &Props) -> Html {
    let text = AttrValue::from(text(report));
    html! { <><p class="daily-result" translate="no">{&text}</p><CopyButton label={t!("copy-result")} {text} /></> }
}

/// Shares the result through the system's share sheet, or copies it if no sheet opens.
pub fn share(report: &DailyReport, notifier: &Notifier) {
    let text = text(report);
    let notifier = notifier.clone();
    spawn_local(async move {
        if !sharing::share(&text).await {
            if sharing::copy(&text).await {
                notifier.confirm(t!("result-copied"));
            } else {
                notifier.say(t!("result-copy-blocked"));
            }
        }
    });
}

fn text(
    &DailyReport { daily, score, par, stars, had_help, has_crown, tries, streak }: &DailyReport,
) -> String {
    let mut row: String = (0..MOST_STARS).map(|nth| if nth < stars { '★' } else { '☆' }).collect();
    if has_crown {
        row.push('👑');
    }
    let result = if had_help {
        t!("result-score-with-help", score = score, par = par, tries = tries)
    } else {
        t!("result-score", score = score, par = par, tries = tries)
    };
    let lines = [
        match daily.tier {
            Tier::Regular => t!("result-daily", date = daily.day),
            Tier::Expert => t!("result-expert-daily", date = daily.day),
        },
        Text::new(row).then(result),
        streak.map(|days| t!("streak-days", days = days)).unwrap_or_default(),
        Text::new(navigation::page_url() + &Source::Daily(daily).href(Mode::Manual)),
    ];
    Text::join(&lines, "\n").to_string()
}
