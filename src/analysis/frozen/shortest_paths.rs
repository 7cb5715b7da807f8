//! The shortest paths from a snake's head, by breadth-first search. The [`careful`](super::careful)
//! players go by them, so even the order of ties decides what a date means.

use crate::{
    grid::{Cell, Direction, Position, Size},
    labyrinth::Game,
};

/// A wall, a trap or the exit can always end a way. This says what a way may pass through.
#[derive(Clone, Copy)]
pub struct Passage {
    pub spares_tail: bool,
    pub crosses_traps: bool,
    /// With the drills that are held now.
    pub drills: bool,
}

pub struct ShortestPaths {
    size: Size,
    entered_by: Vec<Option<Direction>>,
    /// The head, and then the nearest first.
    reached: Vec<Visit>,
}

#[derive(Clone, Copy)]
struct Visit {
    at: Position,
    /// How far the tip of the tail has moved on by then.
    moved_on: usize,
    walls: u32,
}

impl ShortestPaths {
    pub fn from(game: &Game, passage: Passage) -> Self {
        let (grid, size, head) = (game.grid(), game.grid().size(), game.body().head());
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

    /// The nearest first.
    pub fn reached(&self) -> impl Iterator<Item = Position> {
        self.reached[1..].iter().map(|visit| visit.at)
    }

    /// `None` for the head's own cell too. The real rules may still refuse the last move.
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
