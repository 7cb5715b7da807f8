//! The countdown to the next daily mazes.

use gloo_timers::callback::Interval;
use yew::prelude::*;

use crate::web::{i18n::Text, platform};

const REDRAW_MS: u32 = 10_000;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The streak, in days, is shown before the countdown.
    #[prop_or_default]
    pub streak: Option<usize>,
}

/// Shows the time until the next daily mazes.
#[component]
pub fn Countdown(Props { streak }: &Props) -> Html {
    let redraw = use_force_update();
    use_effect_with((), |()| {
        let timer = Interval::new(REDRAW_MS, move || redraw.force_update());
        || drop(timer)
    });
    let minutes = platform::minutes_until_tomorrow();
    html! {
        <>
            {streak.map(|days| Text::new(format!("{} · ", &*t!("streak-days", days = days))))}
            <span class="countdown">{t!("next-daily", hours = minutes / 60, minutes = minutes % 60)}</span>
        </>
    }
}
