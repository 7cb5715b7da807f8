//! What a key does during and after a game of Classic.

use yew::prelude::*;

use super::round::{Action, Round};
use crate::web::platform::keys;

pub enum Response {
    Act(Action),
    Leave,
    /// Does nothing, not even scroll.
    Swallow,
    LeaveToBrowser,
}

const MODIFIERS: [&str; 9] =
    ["Shift", "Control", "Alt", "AltGraph", "Meta", "CapsLock", "NumLock", "Fn", "OS"];

pub fn respond(key: &KeyboardEvent, round: &Round, now: f64) -> Response {
    let (name, steering, letter) = (key.key(), keys::steering(key), keys::letter(key));
    if !round.is_over() {
        return match (steering, letter) {
            (Some(direction), _) => Response::Act(Action::Steer(direction)),
            (_, Some(' ' | 'p')) if key.repeat() => Response::Swallow,
            (_, Some(' ' | 'p')) => Response::Act(Action::TogglePause),
            _ => Response::LeaveToBrowser,
        };
    }
    let is_function_key = name.strip_prefix('F').is_some_and(|number| number.parse::<u8>().is_ok());
    let presses_button =
        (name == "Enter" || name == " ") && keys::is_within(key, "a, button:not([aria-disabled])");
    let is_left_over = key.repeat() || round.is_being_hammered(now);
    match steering {
        _ if name == "Tab" || is_function_key || MODIFIERS.contains(&name.as_str()) => {
            Response::LeaveToBrowser
        }
        Some(direction) if is_left_over => Response::Act(Action::Steer(direction)),
        _ if key.repeat() => Response::Swallow,
        _ if presses_button => Response::LeaveToBrowser,
        _ if letter == Some('r') => Response::Act(Action::Restart),
        _ if is_left_over => Response::Swallow,
        _ => Response::Leave,
    }
}
