//! A finished game, played again at any speed and from any move.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::feedback;
use crate::{
    labyrinth::Game,
    web::{
        board::{Board, Line, Scene},
        platform::{self, use_guard, use_value},
        widgets::{Button, group, paragraph},
    },
};

/// Multiples of the base speed.
const SPEEDS: [u32; 5] = [1, 2, 4, 16, 128];
const BASE_MS_PER_MOVE: u32 = 160;
/// Above this rate, several moves are made for each redraw.
const SHORTEST_TICK_MS: u32 = 40;
/// A replay begins at the lowest speed that finishes within this time.
const PATIENCE_MS: u32 = 45_000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Rc<Game>,
    pub rival: Option<Rc<Game>>,
    /// Plays from the first move, instead of waiting at the last.
    pub autoplay: bool,
}

#[derive(Clone, Copy, PartialEq)]
struct Playback {
    step: usize,
    is_playing: bool,
    speed: usize,
}

#[component]
pub fn Replay(Props { game, rival, autoplay }: &Props) -> Html {
    let last = game.steps().max(rival.as_ref().map_or(0, |rival| rival.steps()));
    let (now, set) = use_value(|| {
        let is_playing = *autoplay && last > 0 && !platform::prefers_reduced_motion();
        let is_brisk = |speed: &u32| last as u32 * BASE_MS_PER_MOVE / speed <= PATIENCE_MS;
        let speed = SPEEDS.iter().position(is_brisk).unwrap_or(SPEEDS.len() - 1);
        Playback { step: if is_playing { 0 } else { last }, is_playing, speed }
    });
    let tick_ms = (BASE_MS_PER_MOVE / SPEEDS[now.speed]).max(SHORTEST_TICK_MS);
    let advance = set.clone();
    use_guard(now, move || {
        let step = last.min(now.step + (SPEEDS[now.speed] * tick_ms / BASE_MS_PER_MOVE) as usize);
        let next = Playback { step, is_playing: step < last, ..now };
        now.is_playing.then(|| Timeout::new(tick_ms, move || advance.emit(next)))
    });

    let button = |label: String, next: Playback| Button::sending(label, &set, next);
    let paused_at = move |step| Playback { step, is_playing: false, ..now };
    let toggle = if now.is_playing {
        button("Pause".into(), paused_at(now.step)).icon("pause")
    } else {
        let step = if now.step == last { 0 } else { now.step };
        button("Play the replay".into(), Playback { step, is_playing: true, ..now }).icon("play")
    };
    let faster = Playback { speed: (now.speed + 1) % SPEEDS.len(), ..now };
    let buttons = vec![
        button("Step back".into(), paused_at(now.step.saturating_sub(1)))
            .icon("step-back")
            .bare()
            .enabled(now.step > 0)
            .html(),
        toggle.bare().enabled(last > 0).html(),
        button("Step forward".into(), paused_at(now.step + 1))
            .icon("step-on")
            .bare()
            .enabled(now.step < last)
            .html(),
        button(format!("Speed {}×", SPEEDS[now.speed]), faster).class("speed").html(),
    ];
    let oninput = set.reform(move |event: InputEvent| {
        paused_at(
            last.min(event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize),
        )
    });

    let shown = game.rewound(now.step);
    let scene = Scene { shows_trail: rival.is_none(), ..Scene::of_game(&shown) };
    let line = |class, game: &Game| {
        Line::new(class, game.puzzle().map.start(), &game.route()[..now.step.min(game.steps())])
    };
    let lines =
        rival.as_ref().map_or(Vec::new(), |rival| vec![line("theirs", rival), line("yours", game)]);
    let legend = rival.as_ref().map(|rival| {
        let entry = |class, who, game: &Game| paragraph(class, &format!("{who}: {}", game.score()));
        group(
            "legend",
            vec![entry("yours", "Your route", game), entry("theirs", "Their route", rival)],
        )
    });
    let marks: Vec<_> = feedback::burst(&shown).into_iter().collect();
    let progress = format!("Move {} of {last}, score {}", now.step, shown.score());
    let size = game.grid().size();
    html! {
        <section class="replay" aria-label="Replay" style={format!("--columns:{};--rows:{}", size.width, size.height)}>
            <Board {scene} {marks} {lines} glide_ms={tick_ms} is_hurt={feedback::is_hurt(&shown)} />
            <div class="transport">
                {legend}
                {group("buttons", buttons)}
                <input type="range" min="0" max={last.to_string()} value={now.step.to_string()} {oninput}
                    aria-label="Move" aria-valuetext={progress.clone()} />
                <p>{progress}</p>
            </div>
        </section>
    }
}
