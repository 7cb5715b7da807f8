//! This breadth-first search finds the shortest paths from a snake's head. The
//! [`lookahead`](super::lookahead) players go by them, so even the order of ties decides what a
//! date means.

use crate::{
    grid::{Cell, Direction, Position, Size},
    labyrinth::Game,
};

/// A passage says what a path may pass through. A wall, a trap or the exit can always end a path.
#[derive(Clone, Copy)]
pub struct Passage {
    pub spares_tail: bool,
    pub crosses_traps: bool,
    /// A path may pass through walls, with the drills that are held now.
    pub drills: bool,
}

pub struct ShortestPaths {
    size: Size,
    entered_by: Vec<Option<Direction>>,
    /// The head comes first, and the other cells follow in order of distance.
    reached: Vec<Visit>,
}

#[derive(Clone, Copy)]
struct Visit {
    at: Position,
    /// The tip of the tail has moved on this far when the head arrives.
    moved_on: usize,
    walls: u32,
}

impl ShortestPaths {
    pub fn from(game: &Game, passage: Passage) -> Self {
        let grid = game.grid();
        let size = grid.size();
        let head = game.body().head();
        let mut entered_by = vec![None; size.area()];
        let mut reached = Vec::with_capacity(size.area());
        reached.push(Visit { at: head, moved_on: 0, walls: 0 });
        for index in 0.. {
            let Some(&Visit { at, moved_on, walls }) = reached.get(index) else { break };
            let leads_on = match grid[at] {
                Cell::Wall => passage.drills && walls <= game.drills(),
                Cell::Trap => passage.crosses_traps,
                cell => cell != Cell::Exit,
            };
            for (way, next) in size.neighbours(at).filter(|_| leads_on) {
                let bites = |nth: usize| nth + moved_on < game.coins();
                let is_new = entered_by[size.index(next)].is_none() && next != head;
                if is_new
                    && !(passage.spares_tail && game.body().segment_at(next).is_some_and(bites))
                {
                    entered_by[size.index(next)] = Some(way);
                    reached.push(Visit {
                        at: next,
                        moved_on: moved_on + usize::from(grid[next] != Cell::Coin),
                        walls: walls + u32::from(grid[next] == Cell::Wall),
                    });
                }
            }
        }
        Self { size, entered_by, reached }
    }

    /// Returns the cells that were reached, nearest first and without the head.
    pub fn reached(&self) -> impl Iterator<Item = Position> {
        self.reached[1..].iter().map(|visit| visit.at)
    }

    /// Returns the moves to `at`, or `None` if that cell was not reached or is the head's own. The
    /// real rules may still refuse the last move.
    pub fn to(&self, mut at: Position) -> Option<Vec<Direction>> {
        let mut moves = Vec::new();
        while let Some(way) = self.entered_by[self.size.index(at)] {
            moves.push(way);
            at = self.size.step(at, way.opposite())?;
        }
        moves.reverse();
        Some(moves).filter(|moves| !moves.is_empty())
    }
}
