//! A finished game, played again at any speed and from any move.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::feedback;
use crate::{
    app::play::Playback,
    labyrinth::Game,
    web::{
        board::{Board, Line, Scene},
        platform,
        widgets::Button,
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Rc<Game>,
    pub rival: Option<Rc<Game>>,
    /// Plays from the first move, instead of waiting at the last.
    pub autoplay: bool,
}

#[component]
pub fn Replay(Props { game, rival, autoplay }: &Props) -> Html {
    let playback = use_state(|| {
        let last = game.steps().max(rival.as_ref().map_or(0, |rival| rival.steps()));
        Playback::new(last, *autoplay && !platform::prefers_reduced_motion())
    });
    let now @ Playback { step, last, is_playing, speed } = *playback;
    let set = Callback::from(move |next| playback.set(next));
    let goes_to = |next: Playback| set.reform(move |()| next);
    let tick = goes_to(now.ticked());
    use_effect_with(now, |now| {
        let timer = now.is_playing.then(|| Timeout::new(now.tick_ms(), move || tick.emit(())));
        || drop(timer)
    });
    let oninput = set.reform(move |event: InputEvent| {
        now.paused_at(event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize)
    });

    let shown = game.rewound(step);
    let scene = Scene { shows_trail: rival.is_none(), ..Scene::of_game(&shown) };
    let line = |class, game: &Game| {
        Line::new(class, game.puzzle().map.start(), &game.route()[..step.min(game.steps())])
    };
    let lines =
        rival.as_ref().map_or(Vec::new(), |rival| vec![line("theirs", rival), line("yours", game)]);
    let marks = Vec::from_iter(feedback::burst(&shown));
    let progress = AttrValue::from(format!("Move {step} of {last}, score {}", shown.score()));
    let (label, icon) = if is_playing { ("Pause", "pause") } else { ("Play the replay", "play") };
    let size = game.grid().size();
    html! {
        <section class="replay" aria-label="Replay" style={format!("--columns:{};--rows:{}", size.width, size.height)}>
            <Board {scene} {marks} {lines} glide_ms={now.tick_ms()} is_hurt={feedback::is_hurt(&shown)} />
            <div class="transport">
                if let Some(rival) = rival {
                    <div class="legend">
                        <p class="yours">{format!("Your route: {}", game.score())}</p>
                        <p class="theirs">{format!("Their route: {}", rival.score())}</p>
                    </div>
                }
                <div class="buttons">
                    <Button label="Step back" icon="step-back" class="bare" enabled={step > 0} on_press={goes_to(now.paused_at(step.saturating_sub(1)))} />
                    <Button {label} {icon} class="bare" enabled={last > 0} on_press={goes_to(now.toggled())} />
                    <Button label="Step forward" icon="step-on" class="bare" enabled={step < last} on_press={goes_to(now.paused_at(step + 1))} />
                    <Button label={format!("Speed {speed}×")} class="speed" on_press={goes_to(now.faster())} />
                </div>
                <input type="range" min="0" max={last.to_string()} value={step.to_string()} {oninput}
                    aria-label="Move" aria-valuetext={&progress} />
                <p>{progress}</p>
            </div>
        </section>
    }
}
