//! This module shows a round of Classic, runs its timer and takes its swipes.

use std::{rc::Rc, sync::Arc};

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::controls::{Controls, State};
use crate::{
    app::{
        address,
        classic::{Action, Round},
        input::gestures::{Drag, Gesture, Pointer},
        viewport::Usage,
    },
    classic::{Ending, Variant},
    web::{
        board::{Board, Line, Mark, Scene},
        i18n::Text,
        platform::{self, Target, use_event, use_gestures},
        widgets::{Icon, Sprite, Stat, TopBar, confetti},
        words,
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub round: Rc<Round>,
    pub act: Callback<Action>,
}

#[component]
pub fn RoundView(Props { round, act }: &Props) -> Html {
    let does = |action| act.reform(move |()| action);
    let tick = does(Action::Tick);
    use_effect_with(round.next_tick_at(), |due| {
        let wait = due.map(|due| (due - platform::now()).round() as u32);
        let timer = wait.map(|wait| Timeout::new(wait, move || tick.emit(())));
        || drop(timer)
    });
    let on_blur = does(Action::Pause);
    let on_hide = does(Action::Pause);
    use_event(Target::Window, "blur", move |_| on_blur.emit(()));
    use_event(Target::Document, "visibilitychange", move |_| on_hide.emit(()));

    let on_turn = does(Action::Pause);
    use_event(Target::Orientation, "change", move |_| on_turn.emit(()));

    // The whole screen takes swipes, so that one which misses the board cannot pull the page.
    let screen = use_node_ref();
    let on_swipe = act.reform(Action::Steer);
    let on_gesture = move |gesture| {
        if let Gesture::Swipe(direction) = gesture {
            on_swipe.emit(direction);
        }
    };
    let drag_from = |(_, pointer)| (pointer != Pointer::RightButton).then_some(Drag::Steer);
    use_gestures(screen.clone(), drag_from.into(), on_gesture.into());

    let game = &round.game;
    let scene = Scene { body: Some(Arc::new(game.body().clone())), ..Scene::of_grid(game.grid()) };
    let is_hurt = matches!(game.ending(), Some(Ending::HitWall(_) | Ending::HitBody(_)));
    let seconds = (round.elapsed_ms(platform::now()) / 1000.0) as u32;
    let planned = round.pilot.iter().filter(|pilot| pilot.view.shows_plan && !round.is_over());
    let plans = planned.map(|pilot| ("plan", pilot.plan()));
    let lines = Vec::from_iter(
        plans
            .chain(round.chosen_way().map(|way| ("chosen", way)))
            .map(|(class, way)| Line::route(class, game.body().head(), &way).over_snake()),
    );
    let subtitle = match (&round.pilot, round.settings.variant) {
        (Some(_), _) => Some(t!("cpu-plays")),
        (None, Variant::Plain) => None,
        (None, variant) => Some(words::variant(variant)),
    };
    let (headline, advice) = status(round);
    let moods =
        [(round.is_paused(), "paused"), (is_hurt, "crashed"), (round.is_new_best(), "new-best")];
    html! {
        <main ref={screen} class={classes!("game", "classic", moods.map(|(is, class)| is.then_some(class)).to_vec())}>
            <TopBar title={t!("classic-title")} back={address::CLASSIC} subtitle={html! { if let Some(text) = subtitle { <p>{text}</p> } }} />
            <div class="stats"><dl>
                <Stat label={t!("score")} id="score" value={game.score().to_string()}><Sprite name="mouse" /></Stat>
                <Stat label={t!("classic-time")} id="time" value={format!("{}:{:02}", seconds / 60, seconds % 60)}><Icon name="clock" /></Stat>
                if round.pilot.is_some() {
                    <Stat label={t!("steps")} id="steps" value={(game.body().moves_made() - 1).to_string()}><Icon name="steps" /></Stat>
                } else {
                    <Stat label={t!("classic-best")} id="best" value={round.best().to_string()}><Icon name="best" /></Stat>
                }
            </dl></div>
            <Board {scene} marks={marks(round)} {lines} usage={Usage::Picture} glide_ms={round.tick_ms()} {is_hurt} />
            if game.ending() == Some(Ending::FilledTheBoard) { {confetti()} }
            <p class="status" role="status"><b class={round.countdown().map(|_| "count")}>{headline}</b><span class="for-keyboards">{advice}</span></p>
            <Controls state={State::of(round)} {act} />
        </main>
    }
}

fn marks(round: &Round) -> Vec<Mark> {
    let game = &round.game;
    let body = round.game.body();
    let mouse =
        |(serial, &at)| Mark { serial, roams: true, ..Mark::new(at, "mouse", Some("mouse")) };
    let mut marks = Vec::from_iter(game.mice().iter().enumerate().map(mouse));
    if let Some(Ending::HitWall(at) | Ending::HitBody(at)) = game.ending() {
        marks.push(Mark::new(at, "crash", Some("bite")));
    }
    if let Some(at) = round.last_meal {
        marks.push(Mark { serial: body.tail_len(), ..Mark::new(at, "burst", Some("mouse")) });
    }
    marks
}

/// Returns a headline that says what is going on, and advice on which keys go on from there.
fn status(round: &Round) -> (Text, Text) {
    if let Some(count) = round.countdown() {
        return (Text::verbatim(count.to_string()), Text::default());
    }
    let cause = match round.game.ending() {
        None if round.pilot.is_some() => {
            return (
                if round.is_paused() { t!("cpu-paused") } else { Text::default() },
                t!("cpu-note"),
            );
        }
        None if round.is_paused() => {
            return (t!("classic-paused"), t!("classic-paused-keys"));
        }
        None if round.has_just_passed_best() => {
            return (t!("classic-passed-best"), t!("classic-running-keys"));
        }
        None if round.game.has_started() => return (Text::default(), t!("classic-running-keys")),
        None => return (t!("classic-waiting"), t!("classic-waiting-keys")),
        Some(Ending::HitWall(_)) => t!("classic-hit-wall"),
        Some(Ending::HitBody(_)) => t!("classic-hit-body"),
        Some(Ending::FilledTheBoard) if round.pilot.is_some() => t!("cpu-won"),
        Some(Ending::FilledTheBoard) => t!("classic-won"),
    };
    let score = round.game.score();
    let result = if round.is_new_best() {
        t!("classic-score-best", score = score)
    } else {
        t!("classic-score", score = score)
    };
    (cause.then(result), t!("classic-over-keys"))
}
