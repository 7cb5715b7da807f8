use std::rc::Rc;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::{
    app::{
        address,
        classic::{Action, Round},
        input::gestures::{Drag, Gesture},
    },
    classic::Ending,
    grid::Grid,
    web::{
        board::{Board, Input, Mark, Scene},
        platform::{self, Target, use_event, use_gestures},
        widgets::{Button, Icon, Pad, Sprite, Stat, TopBar},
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
    let walls = Rc::new(Grid::walled(round.settings.field.size()));
    let scene = Scene { body: Some(Rc::new(game.body().clone())), ..Scene::of_grid(&walls) };
    let is_hurt = matches!(game.ending(), Some(Ending::HitWall(_) | Ending::HitBody(_)));
    let seconds = (round.elapsed_ms(platform::now()) / 1000.0) as u32;
    let (label, icon, action, enabled) = match (round.is_over(), round.is_paused()) {
        (true, _) => ("Play again", "restart", Action::Start, !round.has_just_ended()),
        (_, true) => ("Resume", "play", Action::TogglePause, true),
        _ => ("Pause", "pause", Action::TogglePause, game.has_started()),
    };
    let class = if round.is_over() || round.is_paused() { "primary" } else { "" };
    let (headline, advice) = status(round);
    html! {
        <main ref={screen} class={classes!("game", "classic", round.is_paused().then_some("paused"))}>
            <TopBar title="Classic Snake" back={address::HOME} />
            <div class="stats"><dl>
                <Stat label="Score" id="score" value={game.score().to_string()}><Sprite name="mouse" /></Stat>
                <Stat label="Time" id="time" value={format!("{}:{:02}", seconds / 60, seconds % 60)}><Icon name="clock" /></Stat>
                <Stat label="Best" id="best" value={round.best().to_string()}><Icon name="best" /></Stat>
            </dl></div>
            <Board {scene} marks={marks(round)} input={Input::None} glide_ms={round.settings.speed.milliseconds_per_move()} {is_hurt} />
            <p class="status" role="status"><b>{headline}</b><span class="for-keyboards">{advice}</span></p>
            <div class="controls">
                <div class="actions">
                    <Button {label} {icon} {class} {enabled} on_press={does(action)} />
                    <Button label="Set-up" icon="levels" enabled={!round.is_running()} on_press={does(Action::Leave)} />
                </div>
                <Pad on_move={act.reform(Action::Steer)} />
            </div>
        </main>
    }
}

fn marks(round: &Round) -> Vec<Mark> {
    let (game, body) = (&round.game, round.game.body());
    let mut marks: Vec<Mark> =
        game.mouse().map(|at| Mark::new(at, "mouse", Some("mouse"))).into_iter().collect();
    if let Some(Ending::HitWall(at) | Ending::HitBody(at)) = game.ending() {
        marks.push(Mark::new(at, "crash", Some("bite")));
    } else if body.grew() && game.score() > 0 {
        marks.push(Mark::new(body.head(), "swallowed", Some("mouse")));
    }
    marks
}

/// What is going on, and which keys go on from there.
fn status(round: &Round) -> (String, &'static str) {
    let cause = match round.game.ending() {
        None if round.is_paused() => return ("Paused".to_owned(), "Space or P resumes."),
        None if round.game.has_started() => return (String::new(), "Space or P pauses."),
        None => return ("Swipe or press an arrow to start".to_owned(), "WASD steers too."),
        Some(Ending::HitWall(_)) => "You hit the wall.",
        Some(Ending::HitBody(_)) => "You ran into yourself.",
        Some(Ending::FilledTheBoard) => "You filled the board. You win!",
    };
    let score = round.game.score();
    let record = if round.is_new_best() { ", a new best!" } else { "." };
    (format!("{cause} Score {score}{record}"), "R plays again; any other key goes to the set-up.")
}
