//! Routes that are built outright, for the annealer to start from. Small changes to a poor route
//! never find a long short cut, and are too slow to cover a large floor.

mod shortcut;
mod sweep;

use self::{
    shortcut::Shortcut,
    sweep::{TieBreak, sweep},
};
use super::{
    Work,
    maze::{Kind, Maze, Spot},
};

/// The annealer orders fewer coins than this sooner by itself.
const LEAST_COINS_TO_SWEEP: usize = 300;

pub struct Constructor {
    shortcut: Option<Shortcut>,
    sweeps: Vec<TieBreak>,
}

impl Constructor {
    pub fn new(maze: &Maze) -> Self {
        let is_rich = maze.spots(Kind::Coin).count() >= LEAST_COINS_TO_SWEEP;
        Self {
            shortcut: Some(Shortcut::new(maze)),
            sweeps: if is_rich { TieBreak::ALL.into() } else { Vec::new() },
        }
    }

    pub fn is_done(&self) -> bool {
        self.shortcut.is_none() && self.sweeps.is_empty()
    }

    /// Any path that it returns leads from the head to the exit.
    pub fn step(&mut self, maze: &Maze) -> (Work, Option<Vec<Spot>>) {
        if let Some(shortcut) = &mut self.shortcut {
            let (work, path) = shortcut.step(maze);
            self.shortcut.take_if(|shortcut| path.is_some() || shortcut.is_exhausted());
            return (work, path);
        }
        self.sweeps.pop().map_or((0, None), |tie_break| sweep(maze, tie_break))
    }
}
