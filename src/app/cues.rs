//! This module says which moments get a sound and a vibration.

use super::Screen;
use crate::saves::{CURRENT, Saves, Sound};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Gain,
    Loss,
    Tool,
    Drilling,
    Bump,
    Finish,
    Triumph,
}

/// Returns the cue to play. Of the events of one action, the last that has a cue decides.
pub fn due<S: Screen>(events: &[S::Event], saves: &Saves) -> Option<Cue> {
    events.iter().rev().find_map(S::cue).filter(|_| !is_muted(saves))
}

pub fn is_muted(saves: &Saves) -> bool {
    saves.load(CURRENT).is_some_and(|Sound { is_muted }| is_muted)
}

pub(super) fn mute(is_muted: bool, saves: &Saves) {
    saves.save(CURRENT, &Sound { is_muted });
}
