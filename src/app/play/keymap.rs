//! What a key does in the Labyrinth.

use super::{Action, Move, NextStep, Phase, Play};
use crate::{
    app::input::keys::{Focus, Key, Response, Shortcut},
    grid::Direction,
};

pub fn respond(play: &Play, key: &Key) -> Response<Action> {
    if key.name == "Enter" && key.is_for_game() && key.focus != Focus::Button && !key.is_repeat {
        return NextStep::offered(play).first().copied().map(Action::Take).into();
    }
    match (play.phase(), action_for(key)) {
        (Phase::Watching(_), _) => Response::LeaveToBrowser,
        // These were meant for the game that has just ended, and must not scroll its result.
        (Phase::Finished, Some(Action::Move(Move::Step(_)) | Action::Hint)) => Response::Swallow,
        (_, action) => action.into(),
    }
}

fn action_for(key: &Key) -> Option<Action> {
    let explores = key.shift && key.arrow().is_some();
    Some(Action::Move(match (key.shortcut(), key.steering(), key.letter()) {
        (Some(Shortcut::Undo), ..) => Move::Undo,
        (Some(Shortcut::Redo), ..) => Move::Redo,
        _ if explores || !key.is_for_game() => return None,
        // WASD comes first, so it wins on a layout that prints N, S, E or O on one of its keys.
        (_, Some(direction), _) => Move::Step(direction),
        (.., Some(letter @ ('n' | 's' | 'e' | 'o'))) => Move::Step(Direction::from_letter(letter)?),
        (.., Some('u' | 'z')) => Move::Undo,
        (.., Some('y')) => Move::Redo,
        (.., Some('r')) => Move::Restart,
        (.., Some('h')) => return Some(Action::Hint),
        _ if key.name == "Backspace" => Move::Undo,
        _ => return None,
    }))
}
