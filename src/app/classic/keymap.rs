//! What a key does before, during and after a game of Classic.

use super::{Action, Classic, Round, Setup, Step};
use crate::{
    app::input::keys::{Focus, Key, Response},
    classic::{Settings, Speed},
};

const MODIFIERS: [&str; 9] =
    ["Shift", "Control", "Alt", "AltGraph", "Meta", "CapsLock", "NumLock", "Fn", "OS"];

impl Classic {
    pub fn respond(&self, key: &Key, now_ms: f64) -> Response<Action> {
        match self {
            _ if !key.is_for_game() => Response::LeaveToBrowser,
            Self::Setup(setup) => on_setup(setup, key),
            Self::Playing(round) if round.is_over() => after_the_end(round, key, now_ms),
            Self::Playing(round) => while_playing(round, key),
        }
    }
}

fn on_setup(setup: &Setup, key: &Key) -> Response<Action> {
    // A digit also counts by its place, since a French keyboard needs Shift to type one.
    let digit = key.code.strip_prefix("Digit").unwrap_or(&key.name).parse();
    if let Some(speed) = Speed::ALL.into_iter().find(|speed| digit == Ok(speed.number())) {
        return Response::Act(Action::Choose(Settings { speed, ..setup.settings }));
    }
    Response::Act(match (key.steering(), key.name.as_str()) {
        // A repeating key may be the one that left the last game, still held down.
        (Some(_), _) | (_, "Enter") if key.is_repeat => return Response::Swallow,
        (Some(direction), _) => Action::Steer(direction),
        (_, "Enter") if key.focus == Focus::Button => return Response::LeaveToBrowser,
        (_, "Enter") if setup.asking == Step::Field => Action::Ask(Step::Speed),
        (_, "Enter") if setup.has_paused_game() => Action::Resume(setup.settings),
        (_, "Enter") => Action::Start,
        (_, "Escape" | "Backspace") => Action::Ask(Step::Field),
        _ => return Response::LeaveToBrowser,
    })
}

fn while_playing(round: &Round, key: &Key) -> Response<Action> {
    match (key.steering(), key.letter()) {
        // An arrow that was held as the game paused must not resume the game.
        (Some(_), _) if key.is_repeat && round.is_paused() => Response::Swallow,
        (Some(direction), _) => Response::Act(Action::Steer(direction)),
        (_, Some(' ')) if key.focus == Focus::Button => Response::LeaveToBrowser,
        _ if key.name == "Enter" && round.is_paused() && key.focus != Focus::Button => {
            Response::Act(Action::TogglePause)
        }
        (_, Some(' ' | 'p')) if key.is_repeat => Response::Swallow,
        (_, Some(' ' | 'p')) => Response::Act(Action::TogglePause),
        _ => Response::LeaveToBrowser,
    }
}

fn after_the_end(round: &Round, key: &Key, now_ms: f64) -> Response<Action> {
    let name = key.name.as_str();
    let is_function_key = name.strip_prefix('F').is_some_and(|number| number.parse::<u8>().is_ok());
    let is_left_over = key.is_repeat || round.is_being_hammered(now_ms);
    if name == "Tab" || is_function_key || MODIFIERS.contains(&name) {
        Response::LeaveToBrowser
    } else if key.letter() == Some('r') && !key.is_repeat {
        Response::Act(Action::Start)
    } else if is_left_over {
        Response::Act(Action::Hammer)
    } else if matches!(name, "Enter" | " ") && key.focus == Focus::Button {
        Response::LeaveToBrowser
    } else {
        Response::Act(Action::Leave)
    }
}
