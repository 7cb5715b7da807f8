//! The modes that a puzzle offers, each with what it scores.

use super::Play;
use crate::{
    app::{address::Mode, best_route::Par},
    labyrinth::{Puzzle, cpu::Walker},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ModeScore {
    Points(i32),
    /// The player has no try yet, or the solver has no route yet.
    Unknown,
    NoWayOut,
}

/// A walk is one run of a CPU mode that needs no search.
#[derive(Clone, Copy, Debug)]
pub struct Walk {
    pub walker: Walker,
    score: ModeScore,
}

impl Walk {
    /// Runs Random with this seed, and both wall followers.
    pub(super) fn all(puzzle: &Puzzle, seed: u64) -> Vec<Self> {
        let walkers = [Walker::Random { seed }, Walker::Clockwise, Walker::Anticlockwise];
        walkers.into_iter().map(|walker| Self::of(walker, puzzle)).collect()
    }

    fn of(walker: Walker, puzzle: &Puzzle) -> Self {
        let (game, _) = walker.play(puzzle);
        let score =
            if game.escaped() { ModeScore::Points(game.score()) } else { ModeScore::NoWayOut };
        Self { walker, score }
    }
}

impl Play {
    /// Returns the modes to choose among. Choosing one shows the very run that is scored here.
    pub fn mode_scores(&self) -> Vec<(Mode, ModeScore)> {
        let own = self.saved_game.best().map(|best| best.game.score());
        let best = match self.advisor.par() {
            Par::NoRoute => ModeScore::NoWayOut,
            par => par.score().map_or(ModeScore::Unknown, ModeScore::Points),
        };
        let mut modes = vec![(Mode::Manual, own.map_or(ModeScore::Unknown, ModeScore::Points))];
        modes.extend(self.walks.iter().map(|walk| (Mode::Walker(walk.walker), walk.score)));
        modes.push((Mode::Best, best));
        modes
    }

    /// Makes the run of Random that is being watched the one that is listed.
    pub(super) fn list_watched_walk(&mut self) {
        if let Mode::Walker(watched @ Walker::Random { .. }) = self.viewer.mode
            && let Some(listed) = self.walks.first_mut().filter(|walk| walk.walker != watched)
        {
            *listed = Walk::of(watched, &self.opened.puzzle);
        }
    }
}
