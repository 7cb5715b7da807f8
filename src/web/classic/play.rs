use std::rc::Rc;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::controls::{Controls, State};
use crate::{
    app::{
        address,
        classic::{Action, Round},
        input::gestures::{Drag, Gesture},
    },
    classic::{Ending, Variant},
    web::{
        board::{Board, Input, Line, Mark, Scene},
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
    let (on_blur, on_hide) = (does(Action::Pause), does(Action::Pause));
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
    use_gestures(screen.clone(), (|_| Drag::Steer).into(), on_gesture.into());

    let game = &round.game;
    let scene = Scene { body: Some(Rc::new(game.body().clone())), ..Scene::of_grid(game.grid()) };
    let is_hurt = matches!(game.ending(), Some(Ending::HitWall(_) | Ending::HitBody(_)));
    let seconds = (round.elapsed_ms(platform::now()) / 1000.0) as u32;
    let planned = round.pilot.iter().filter(|pilot| pilot.shows_plan && !round.is_over());
    let lines =
        Vec::from_iter(planned.map(|pilot| Line::new("plan", game.body().head(), &pilot.plan())));
    let subtitle = match (&round.pilot, round.settings.variant) {
        (Some(_), _) => Some("The CPU plays"),
        (None, Variant::Plain) => None,
        (None, variant) => Some(words::variant(variant)),
    };
    let (headline, advice) = status(round);
    let moods =
        [(round.is_paused(), "paused"), (is_hurt, "crashed"), (round.is_new_best(), "new-best")];
    html! {
        <main ref={screen} class={classes!("game", "classic", moods.map(|(is, class)| is.then_some(class)).to_vec())}>
            <TopBar title="Classic Snake" back={address::CLASSIC} subtitle={html! { if let Some(text) = subtitle { <p>{text}</p> } }} />
            <div class="stats"><dl>
                <Stat label="Score" id="score" value={game.score().to_string()}><Sprite name="mouse" /></Stat>
                <Stat label="Time" id="time" value={format!("{}:{:02}", seconds / 60, seconds % 60)}><Icon name="clock" /></Stat>
                if round.pilot.is_some() {
                    <Stat label="Steps" id="steps" value={(game.body().moves_made() - 1).to_string()}><Icon name="steps" /></Stat>
                } else {
                    <Stat label="Best" id="best" value={round.best().to_string()}><Icon name="best" /></Stat>
                }
            </dl></div>
            <Board {scene} marks={marks(round)} {lines} input={Input::None} glide_ms={round.tick_ms()} {is_hurt} />
            if let Some(count) = round.countdown() { <p key={count} class="count" aria-hidden="true">{count}</p> }
            if game.ending() == Some(Ending::FilledTheBoard) { {confetti()} }
            <p class="status" role="status"><b>{headline}</b><span class="for-keyboards">{advice}</span></p>
            <Controls state={State::of(round)} {act} />
        </main>
    }
}

fn marks(round: &Round) -> Vec<Mark> {
    let (game, body) = (&round.game, round.game.body());
    let mouse =
        |(serial, &at)| Mark { serial, roams: true, ..Mark::new(at, "mouse", Some("mouse")) };
    let mut marks = Vec::from_iter(game.mice().iter().enumerate().map(mouse));
    if let Some(Ending::HitWall(at) | Ending::HitBody(at)) = game.ending() {
        marks.push(Mark::new(at, "crash", Some("bite")));
    }
    if let Some(at) = round.last_meal {
        let text = if round.has_just_passed_best() { "New best!" } else { "+1" }.to_owned();
        marks.push(Mark {
            text,
            serial: body.tail_len(),
            ..Mark::new(at, "burst gain", Some("mouse"))
        });
    }
    marks
}

/// What is going on, and which keys go on from there.
fn status(round: &Round) -> (String, &'static str) {
    let cause = match round.game.ending() {
        None if round.pilot.is_some() => {
            return (
                if round.is_paused() { "Paused" } else { "" }.to_owned(),
                "Its scores are not yours.",
            );
        }
        None if round.is_paused() => {
            return ("Paused. Steer to go on".to_owned(), "Space or P counts down.");
        }
        None if round.game.has_started() => return (String::new(), "Space or P pauses."),
        None => return ("Swipe or press an arrow to start".to_owned(), "WASD steers too."),
        Some(Ending::HitWall(_)) => "You hit the wall.",
        Some(Ending::HitBody(_)) => "You ran into yourself.",
        Some(Ending::FilledTheBoard) if round.pilot.is_some() => "The CPU filled the board.",
        Some(Ending::FilledTheBoard) => "You filled the board. You win!",
    };
    let score = round.game.score();
    let record = if round.is_new_best() { ", a new best!" } else { "." };
    (format!("{cause} Score {score}{record}"), "R plays again; any other key goes to the set-up.")
}
