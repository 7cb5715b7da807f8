//! A [`Constructor`] builds routes outright, for the annealer to start from. Small changes to a
//! poor route never find a long short cut, and are too slow to cover a large floor.
//!
//! Three methods run in turn. `shortcut` finds the shortest way out that drills can open, `sweep`
//! gathers coins nearest first, and `detours` lengthens a path through thick coins.

mod detours;
mod shortcut;
mod sweep;

use self::{
    detours::Detours,
    shortcut::Shortcut,
    sweep::{TieBreak, sweep},
};
use super::{
    Role, Work,
    maze::{Kind, Maze, Spot},
};
use crate::grid::Dice;

/// The annealer orders fewer coins than this sooner by itself, unless the map is so large that it
/// may never come across them.
const LEAST_COINS_TO_SWEEP: usize = 300;
const LEAST_AREA_TO_SWEEP: usize = 4_096;

pub struct Constructor {
    /// The finished routes, as paths from the head to the exit.
    pub starts: Vec<Vec<Spot>>,
    shortcut: Option<Shortcut>,
    sweeps: Vec<TieBreak>,
    detours: Option<Detours>,
}

impl Constructor {
    pub fn new(maze: &Maze, way_out: Vec<Spot>, role: Role, seed: u64) -> Self {
        let is_rich = maze.spots(Kind::Coin).count() >= LEAST_COINS_TO_SWEEP;
        let sweeps = is_rich || maze.area() >= LEAST_AREA_TO_SWEEP;
        Self {
            starts: vec![way_out],
            // Only the leader seeks the short cut, which takes much memory and would be the same on
            // every thread.
            shortcut: (role == Role::Leader).then(|| Shortcut::new(maze)),
            sweeps: if sweeps { TieBreak::ALL.into() } else { Vec::new() },
            detours: is_rich.then(|| Detours::new(maze, Dice::new(seed))).flatten(),
        }
    }

    pub fn is_done(&self) -> bool {
        self.shortcut.is_none() && self.sweeps.is_empty() && self.detours.is_none()
    }

    /// Advances the present method. Any path that is returned leads from the head to the exit.
    pub fn step(&mut self, maze: &Maze) -> (Work, Option<Vec<Spot>>) {
        let (work, path) = if let Some(shortcut) = &mut self.shortcut {
            let (work, path) = shortcut.step(maze);
            if path.is_some() || shortcut.is_exhausted() {
                self.shortcut = None;
            }
            (work, path)
        } else if let Some(tie_break) = self.sweeps.pop() {
            sweep(maze, tie_break)
        } else if let Some(detours) = &mut self.detours {
            let (work, path) = detours.round(maze);
            if !detours.is_done() {
                return (work, Some(path));
            }
            self.detours = None;
            (work, Some(path))
        } else {
            (0, None)
        };
        self.starts.extend(path.clone());
        (work, path)
    }
}
