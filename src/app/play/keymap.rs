//! This module says what each key does in the Labyrinth.

use super::{Action, Move, NextStep, Phase, Play, Playback, ReplayAction};
use crate::{
    app::{
        address::Mode,
        input::keys::{Focus, Key, Response, Shortcut},
    },
    grid::Direction,
};

pub fn respond(play: &Play, key: &Key) -> Response<Action> {
    if key.name == "Enter" && key.is_for_game() && key.focus != Focus::Button && !key.is_repeat {
        return NextStep::offered(play).first().copied().map(Action::Take).into();
    }
    if let Some(action) = replay_action(play, key) {
        return Response::Act(action);
    }
    match (play.phase(), action_for(key)) {
        (Phase::Watching(_), _) => Response::LeaveToBrowser,
        // These keys were meant for the game that has just ended, and must not scroll its result.
        (Phase::Finished, Some(Action::Move(Move::Step(_)) | Action::Hint)) => Response::Swallow,
        (_, action) => action.into(),
    }
}

/// Returns what a key does to a replay. The arrows work as they do on a slider.
fn replay_action(play: &Play, key: &Key) -> Option<Action> {
    // An arrow that was meant for the game must not rewind its result.
    if play.shows_result_card() {
        return None;
    }
    let viewer = &play.viewer;
    let Playback { step, first, last, .. } =
        viewer.shown_replay().filter(|_| key.is_for_game() && !key.shift)?.playback;
    let go_to = match &*key.name {
        "Escape" if key.is_repeat => return None,
        "Escape" if viewer.variation.is_some() => return Some(Action::Take(NextStep::MainLine)),
        "Escape" if viewer.review.is_some() => return Some(Action::CloseReview),
        "Escape" if viewer.mode != Mode::Manual => return Some(Action::Choose(Mode::Manual)),
        "ArrowLeft" | "ArrowDown" => step.saturating_sub(1),
        "ArrowRight" | "ArrowUp" => step + 1,
        "Home" => first,
        "End" => last,
        _ => return None,
    };
    Some(Action::Replay(ReplayAction::GoTo(go_to)))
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
