use gloo_timers::callback::Interval;
use yew::prelude::*;

use crate::web::platform;

const REDRAW_MS: u32 = 10_000;

/// The time until the next daily mazes.
#[component]
pub fn Countdown() -> Html {
    let redraw = use_force_update();
    use_effect_with((), |()| {
        let timer = Interval::new(REDRAW_MS, move || redraw.force_update());
        || drop(timer)
    });
    let minutes = platform::minutes_until_tomorrow();
    let wait = match minutes / 60 {
        0 => format!("{minutes} min"),
        hours => format!("{hours} h {} min", minutes % 60),
    };
    html! { <span class="countdown">{format!("Next in {wait}")}</span> }
}
