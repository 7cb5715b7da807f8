//! This file holds the rules of classic Snake: steering, moving, eating and the end of the game.

use std::{collections::VecDeque, sync::Arc};

use super::{Field, Variant, free_cells::FreeCells, layouts};
use crate::grid::{Body, Cell, Dice, Direction, Grid, Position, Size};

/// Three turns are enough for a U-turn and one more. A longer queue would steer long after the keys
/// were pressed.
const MAX_QUEUED_TURNS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    HitWall(Position),
    HitBody(Position),
    FilledTheBoard,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    grid: Arc<Grid>,
    body: Body,
    free: FreeCells,
    mice: Vec<Position>,
    turns: VecDeque<Direction>,
    has_started: bool,
    ending: Option<Ending>,
    dice: Dice,
}

impl Game {
    pub fn new(field: Field, variant: Variant, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let middle = field.side() / 2;
        let grid = Arc::new(layouts::grid(field, variant, &mut dice));
        let body = two_cells(grid.size(), Position::new(middle - 1, middle), Direction::East);
        let mut free = FreeCells::of(&grid);
        for at in body.segments() {
            free.take(at);
        }
        let mice = (0..variant.mice()).filter_map(|_| free.take_any(&mut dice)).collect();
        Self {
            grid,
            body,
            free,
            mice,
            turns: VecDeque::new(),
            has_started: false,
            ending: None,
            dice,
        }
    }

    /// Queues a turn; each tick makes one. A repeat or a reversal of the turn before it is ignored.
    /// The first call starts the game, and may turn the waiting snake end for end.
    pub fn steer(&mut self, direction: Direction) {
        if !std::mem::replace(&mut self.has_started, true)
            && direction == self.body.heading().opposite()
        {
            self.body = two_cells(self.grid.size(), self.body.head(), direction);
        }
        let before = self.turns.back().copied().unwrap_or(self.body.heading());
        if direction != before
            && direction != before.opposite()
            && self.turns.len() < MAX_QUEUED_TURNS
        {
            self.turns.push_back(direction);
        }
    }

    /// Returns the queued turns, first to last.
    pub fn turns(&self) -> impl Iterator<Item = Direction> {
        self.turns.iter().copied()
    }

    pub fn forget_turns(&mut self) {
        self.turns.clear();
    }

    /// Makes one move. A tick does nothing before the start or after the end.
    pub fn tick(&mut self) {
        if !self.has_started || self.ending.is_some() {
            return;
        }
        let heading = self.turns.pop_front().unwrap_or(self.body.heading());
        let to = step_round(self.grid.size(), self.body.head(), heading);
        if self.grid[to] == Cell::Wall {
            self.ending = Some(Ending::HitWall(to));
        } else if self.body.bite_at(to).is_some() {
            self.ending = Some(Ending::HitBody(to));
        } else {
            self.advance(heading, to);
        }
    }

    fn advance(&mut self, heading: Direction, to: Position) {
        let eats = self.mice.contains(&to);
        if !eats {
            let tip = self.body.segments().next_back().expect("a body has a head");
            self.free.release(tip);
            self.free.take(to);
        }
        self.body.advance(heading, to, self.body.tail_len() + usize::from(eats));
        if eats {
            self.mice.retain(|&mouse| mouse != to);
            self.mice.extend(self.free.take_any(&mut self.dice));
            self.ending = self.mice.is_empty().then_some(Ending::FilledTheBoard);
        }
    }

    pub fn grid(&self) -> &Arc<Grid> {
        &self.grid
    }

    pub fn body(&self) -> &Body {
        &self.body
    }

    pub fn mice(&self) -> &[Position] {
        &self.mice
    }

    /// Returns the number of mice eaten.
    pub fn score(&self) -> usize {
        self.body.tail_len() - 1
    }

    pub fn has_started(&self) -> bool {
        self.has_started
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }
}

/// Returns the next position, wrapping from each edge to the opposite one. Only a grid without an
/// outer wall lets the snake reach an edge.
fn step_round(size: Size, from: Position, direction: Direction) -> Position {
    let (dx, dy) = direction.offset();
    let along = |at: u16, by: i16, side: u16| (at + side).wrapping_add_signed(by) % side;
    Position::new(along(from.x, dx, size.width), along(from.y, dy, size.height))
}

fn two_cells(size: Size, tail: Position, heading: Direction) -> Body {
    let mut body = Body::new(size, tail, heading);
    body.advance(heading, size.step(tail, heading).expect("the snake starts mid-field"), 1);
    body
}
