//! What is left of the map at one position, and what each spot is worth to a footprint.

use super::Position;
use crate::{
    labyrinth::{COIN_POINTS, DRILLS_PER_PICKUP},
    solver::maze::{Inventory, Kind, Maze, Spot},
};

pub struct Remains<'a> {
    pub maze: &'a Maze,
    /// What each spot holds now.
    pub kinds: Vec<Kind>,
    pub head: Spot,
    pub inventory: Inventory,
}

impl<'a> Remains<'a> {
    pub fn at(&Position { maze, trail, snake }: &Position<'a>) -> Self {
        let kinds = (0..maze.area()).map(|spot| trail.kind_at(maze, spot)).collect();
        Self { maze, kinds, head: snake.spot, inventory: snake.inventory }
    }

    /// Returns the spots that are on the map.
    pub fn spots(&self) -> impl Iterator<Item = Spot> {
        (0..self.kinds.len()).filter(|&spot| self.kinds[spot] != Kind::Outside)
    }
}

/// Returns the points for entering a spot.
pub fn prize(kind: Kind, trap_toll: i32) -> i32 {
    match kind {
        Kind::Coin => COIN_POINTS,
        Kind::Trap => -trap_toll,
        _ => 0,
    }
}

/// Returns the drills that entering a spot takes, which for a pickup are negative.
pub fn drills_used(kind: Kind) -> i32 {
    match kind {
        Kind::Wall => 1,
        Kind::Drill => -(DRILLS_PER_PICKUP as i32),
        _ => 0,
    }
}
