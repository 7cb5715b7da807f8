use std::collections::VecDeque;

use super::{Field, free_cells::FreeCells};
use crate::grid::{Body, Dice, Direction, Position, Size};

/// Enough for a U-turn and one more. A longer queue would steer long after the keys were pressed.
const MAX_QUEUED_TURNS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    HitWall(Position),
    HitBody(Position),
    FilledTheBoard,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    size: Size,
    body: Body,
    free: FreeCells,
    mouse: Option<Position>,
    turns: VecDeque<Direction>,
    has_started: bool,
    ending: Option<Ending>,
    dice: Dice,
}

impl Game {
    pub fn new(field: Field, seed: u64) -> Self {
        let (size, middle) = (field.size(), field.side() / 2);
        let body = two_cells(size, Position::new(middle - 1, middle), Direction::East);
        let (mut free, mut dice) = (FreeCells::inside(size), Dice::new(seed));
        body.segments().for_each(|at| free.take(at));
        let mouse = free.draw(&mut dice);
        Self {
            size,
            body,
            free,
            mouse,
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
            self.body = two_cells(self.size, self.body.head(), direction);
        }
        let before = self.turns.back().copied().unwrap_or(self.body.heading());
        if direction != before
            && direction != before.opposite()
            && self.turns.len() < MAX_QUEUED_TURNS
        {
            self.turns.push_back(direction);
        }
    }

    /// One move. Does nothing before the start or after the end.
    pub fn tick(&mut self) {
        if !self.has_started || self.ending.is_some() {
            return;
        }
        let heading = self.turns.pop_front().unwrap_or(self.body.heading());
        let to = self.size.step(self.body.head(), heading).expect("the head is inside the walls");
        if self.size.is_on_border(to) {
            self.ending = Some(Ending::HitWall(to));
        } else if self.body.bite_at(to).is_some() {
            self.ending = Some(Ending::HitBody(to));
        } else {
            self.advance(heading, to);
        }
    }

    fn advance(&mut self, heading: Direction, to: Position) {
        let eats = self.mouse == Some(to);
        if let Some(tip) = self.body.segments().next_back().filter(|_| !eats) {
            self.free.release(tip);
        }
        self.free.take(to);
        self.body.advance(heading, to, self.body.tail_len() + usize::from(eats));
        if eats {
            self.mouse = self.free.draw(&mut self.dice);
            self.ending = self.mouse.is_none().then_some(Ending::FilledTheBoard);
        }
    }

    pub fn body(&self) -> &Body {
        &self.body
    }

    pub fn mouse(&self) -> Option<Position> {
        self.mouse
    }

    /// Mice eaten.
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

fn two_cells(size: Size, tail: Position, heading: Direction) -> Body {
    let mut body = Body::new(size, tail, heading);
    body.advance(heading, size.step(tail, heading).expect("the snake starts mid-field"), 1);
    body
}
