//! The replay's buttons and its slider.

use gloo_timers::callback::Timeout;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Props;
use crate::{
    app::play::{Action, Playback, ReplayAction},
    web::widgets::Button,
};

#[component]
pub fn Transport(Props { play }: &Props) -> Html {
    let does = |action| play.does(Action::Replay(action));
    let tick = does(ReplayAction::Tick);
    use_effect_with(play.viewer.shown_replay().map(|replay| replay.playback), |playback| {
        let running = playback.filter(|playback| playback.is_playing);
        let timer = running.map(|now| Timeout::new(now.tick_ms(), move || tick.emit(())));
        || drop(timer)
    });
    let Some(replay) = play.viewer.shown_replay() else { return Html::default() };

    let Playback { step, first, last, is_playing, speed } = replay.playback;
    let oninput = play.sends(|event: InputEvent| {
        let step = event.target_unchecked_into::<HtmlInputElement>().value_as_number();
        Action::Replay(ReplayAction::GoTo(step as usize))
    });
    let (label, icon) =
        if is_playing { (t!("pause"), "pause") } else { (t!("replay-play"), "play") };
    let is_variation = play.viewer.variation.is_some();
    let mistakes = if is_variation { &[] } else { play.viewer.mistakes() };
    html! {
        <section class={classes!("transport", is_variation.then_some("variation"))} aria-label={t!("replay")}>
            <Button {label} {icon} class="bare" enabled={last > first} on_press={does(ReplayAction::Toggle)} />
            <Button label={t!("replay-back")} icon="step-back" class="bare step" enabled={step > first} on_press={does(ReplayAction::GoTo(step.saturating_sub(1)))} />
            <div class="slider" style={format!("--last:{last}")}>
                <input type="range" min={first.to_string()} max={last.to_string()} value={step.to_string()} {oninput} aria-label={t!("replay-slider")}
                    aria-valuetext={t!("replay-place", step = step, last = last, score = replay.shown.score())} />
                for mistake in mistakes { <i style={format!("--after:{};--moves:{}", mistake.after, mistake.moves)} /> }
            </div>
            <Button label={t!("replay-forward")} icon="step-on" class="bare step" enabled={step < last} on_press={does(ReplayAction::GoTo(step + 1))} />
            <Button label={t!("replay-speed", speed = speed)} class="bare" on_press={does(ReplayAction::Faster)}>
                <span aria-hidden="true" translate="no">{format!("{speed}×")}</span>
            </Button>
        </section>
    }
}
