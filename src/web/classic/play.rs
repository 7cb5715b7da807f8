use std::{cell::RefCell, rc::Rc};

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::{
    best_score,
    keys::{Response, respond},
    round::{Action, Round},
};
use crate::{
    classic::{Ending, Settings},
    grid::Grid,
    saves::ClassicBest,
    web::{
        address,
        board::{Board, Input, Mark, Scene},
        platform::{
            self, Drag, Gesture, Target, keys, saves, use_event, use_gestures, use_guard, use_model,
        },
        widgets::{Button, group, icon, pad, sprite, stat, top_bar},
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub settings: Settings,
    pub on_leave: Callback<()>,
}

#[component]
pub fn Play(Props { settings, on_leave }: &Props) -> Html {
    let (round, act) = use_round(*settings, on_leave.clone());
    // The whole screen takes swipes, so that one which misses the board cannot pull the page.
    let screen = use_node_ref();
    let on_swipe = act.reform(Action::Steer);
    let on_gesture = move |gesture| {
        if let Gesture::Swipe(direction) = gesture {
            on_swipe.emit(direction);
        }
    };
    use_gestures(screen.clone(), Drag::Steer, on_gesture.into());
    let walls = use_memo(settings.field, |field| Grid::walled(field.size()));

    let round = round.borrow();
    let game = &round.game;
    let seconds = (round.elapsed_ms(platform::now()) / 1000.0) as u32;
    let stats = vec![
        stat("Score", "score", sprite("mouse"), game.score().to_string()),
        stat("Time", "time", icon("clock"), format!("{}:{:02}", seconds / 60, seconds % 60)),
        stat("Best", "best", icon("best"), round.best_before.max(game.score()).to_string()),
    ];
    let button = |label, icon, action| Button::sending(label, &act, action).icon(icon);
    let first = match (round.is_over(), round.is_paused()) {
        (true, _) => button("Play again", "restart", Action::Restart).primary(),
        (_, true) => button("Resume", "play", Action::TogglePause).primary(),
        _ => button("Pause", "pause", Action::TogglePause).enabled(game.has_started()),
    };
    let leave = Button::new("Set-up", on_leave.clone())
        .icon("levels")
        .enabled(round.next_move_at().is_none());
    let scene = Scene { body: Some(Rc::new(game.body().clone())), ..Scene::of_grid(&walls) };
    let is_hurt = matches!(game.ending(), Some(Ending::HitWall(_) | Ending::HitBody(_)));
    let (headline, advice) = status(&round);
    html! {
        <main ref={screen} class={classes!("game", "playing", "classic", round.is_paused().then_some("paused"))}>
            {top_bar("Classic Snake", address::HOME, Vec::new())}
            <div class="stats"><dl>{stats}</dl></div>
            <Board {scene} marks={marks(&round)} input={Input::None} glide_ms={settings.speed.milliseconds_per_move()} {is_hurt} />
            <p class="status" role="status"><b>{headline}</b><span class="for-keyboards">{advice}</span></p>
            {group("controls", vec![group("actions", vec![first.html(), leave.html()]), pad(&act.reform(Action::Steer), |_| None)])}
        </main>
    }
}

/// Ties a round to the clock, the keyboard, the window's focus and storage.
#[hook]
fn use_round(settings: Settings, on_leave: Callback<()>) -> (Rc<RefCell<Round>>, Callback<Action>) {
    let fresh = move || Round::new(settings, platform::new_seed(), best_score(settings));
    let (round, act) = use_model(fresh, move |round, action| {
        let (now, before) = (platform::now(), round.game.score());
        match action {
            Action::Steer(direction) => round.steer(direction, now),
            Action::Tick => round.tick(now),
            Action::Pause => round.pause(now),
            Action::TogglePause => round.toggle_pause(now),
            Action::Restart => *round = fresh(),
        }
        let score = round.game.score();
        if score > before {
            saves().improve(&settings.id(), ClassicBest { score });
        }
    });

    let tick = act.clone();
    let due = round.borrow().next_move_at();
    use_guard(due, move || {
        let wait = due.map(|due| (due - platform::now()).round() as u32);
        wait.map(|wait| Timeout::new(wait, move || tick.emit(Action::Tick)))
    });
    let (on_blur, on_hide) = (act.clone(), act.clone());
    use_event(Target::Window, "blur", move |_| on_blur.emit(Action::Pause));
    use_event(Target::Document, "visibilitychange", move |_| on_hide.emit(Action::Pause));

    let (current, on_key) = (round.clone(), act.clone());
    use_event(Target::Window, "keydown", move |event| {
        let response =
            keys::for_game(event).map(|key| respond(key, &current.borrow(), platform::now()));
        match response {
            None | Some(Response::LeaveToBrowser) => return,
            Some(Response::Act(action)) => on_key.emit(action),
            Some(Response::Leave) => on_leave.emit(()),
            Some(Response::Swallow) => {}
        }
        event.prevent_default();
    });
    (round, act)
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
    let record = if score > round.best_before { ", a new best!" } else { "." };
    (format!("{cause} Score {score}{record}"), "R plays again; any other key goes to the set-up.")
}
