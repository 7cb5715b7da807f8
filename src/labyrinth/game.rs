//! The rules: [`Game::effect`] is the one function that says what a move does.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{MAX_MOVES, Puzzle, Route, TrapRule, reach};
use crate::grid::{Body, Cell, Direction, Grid, Position};

pub const START_SCORE: i32 = 1000;
pub const COIN_POINTS: i32 = 10;
pub const DRILLS_PER_PICKUP: u32 = 3;

/// What the head meets on a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Floor,
    Coin,
    Trap,
    Drill,
    /// A wall, which used up a drill.
    Wall,
    /// Its own tail.
    Bite,
    Exit,
}

/// What a valid move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effect {
    /// Where the head goes.
    pub to: Position,
    pub event: Event,
    /// Points won or lost, besides the one that every step costs.
    pub points: i32,
    /// Coins held afterwards.
    pub coins: usize,
}

/// Why a move is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    #[error("there is a wall in the way, and no drill")]
    Wall,
    #[error("that is off the edge of the map")]
    Edge,
    #[error("the snake is already out")]
    Escaped,
    #[error("a route has a limit of 100,000 moves")]
    TooLong,
}

/// The first refused move of a route, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number} ({}, {}) is refused: {refusal}", .direction.letter(), .direction.word())]
pub struct IllegalMove {
    pub number: usize,
    pub direction: Direction,
    pub refusal: Refusal,
}

/// An illegal move, and where the head stood when it was tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{illegal} (at column {}, row {})", .head.x + 1, .head.y + 1)]
pub struct Misstep {
    pub illegal: IllegalMove,
    pub head: Position,
}

/// How a score adds up, apart from the steps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub coins_taken: u32,
    pub traps: u32,
    pub trap_points: i32,
    pub bites: u32,
    pub bite_points: i32,
    pub walls_drilled: u32,
}

/// A puzzle after some moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    puzzle: Puzzle,
    grid: Arc<Grid>,
    body: Arc<Body>,
    route: Route,
    /// Before the first of `route`. Only [`Game::without_history`] has any.
    forgotten_steps: usize,
    drills: u32,
    tally: Tally,
    last_effect: Option<Effect>,
}

impl Game {
    pub fn new(puzzle: &Puzzle) -> Self {
        let map = &puzzle.map;
        Self {
            puzzle: puzzle.clone(),
            grid: map.grid().clone(),
            body: Arc::new(Body::new(map.grid().size(), map.start(), map.first_heading())),
            route: Route::default(),
            forgotten_steps: 0,
            drills: 0,
            tally: Tally::default(),
            last_effect: None,
        }
    }

    /// Plays a whole route from the start.
    pub fn replay(puzzle: &Puzzle, route: &Route) -> Result<Self, IllegalMove> {
        Self::new(puzzle).continued(route)
    }

    /// Plays further moves. An error counts from the first of them.
    pub fn continued(mut self, moves: &[Direction]) -> Result<Self, IllegalMove> {
        self.follow(moves).map_err(|misstep| misstep.illegal)?;
        Ok(self)
    }

    pub fn score(&self) -> i32 {
        let Tally { coins_taken, trap_points, bite_points, .. } = self.tally;
        let gathered = COIN_POINTS * coins_taken as i32 + trap_points + bite_points;
        START_SCORE + gathered - self.steps() as i32
    }

    pub fn escaped(&self) -> bool {
        self.body.head() == self.puzzle.map.exit()
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The map as the moves have left it.
    pub fn grid(&self) -> &Arc<Grid> {
        &self.grid
    }

    /// Returns the cells that the snake covers.
    pub fn body(&self) -> &Arc<Body> {
        &self.body
    }

    pub fn route(&self) -> &Route {
        &self.route
    }

    pub fn steps(&self) -> usize {
        self.forgotten_steps + self.route.len()
    }

    /// Coins held, which is the length of the tail.
    pub fn coins(&self) -> usize {
        self.body.tail_len()
    }

    /// Drills left.
    pub fn drills(&self) -> u32 {
        self.drills
    }

    /// Traps met.
    pub fn traps(&self) -> u32 {
        self.tally.traps
    }

    /// What a move would do, without making it.
    pub fn effect(&self, direction: Direction) -> Result<Effect, Refusal> {
        if self.escaped() {
            return Err(Refusal::Escaped);
        }
        if self.steps() == MAX_MOVES {
            return Err(Refusal::TooLong);
        }
        let to = self.grid.size().step(self.body.head(), direction).ok_or(Refusal::Edge)?;
        let held = self.coins();
        let (event, coins) = match self.grid[to] {
            Cell::Wall if self.drills == 0 => return Err(Refusal::Wall),
            Cell::Wall => (Event::Wall, held),
            Cell::Coin => (Event::Coin, held + 1),
            Cell::Trap => (Event::Trap, held / 2),
            Cell::Drill => (Event::Drill, held),
            Cell::Exit => (Event::Exit, held),
            Cell::Floor | Cell::Start => match self.body.bite_at(to) {
                Some(kept) => (Event::Bite, kept),
                None => (Event::Floor, held),
            },
        };
        let points = if event == Event::Trap && self.puzzle.trap_rule == TrapRule::Score {
            let paid = (self.score() - 1).max(0);
            paid / 2 - paid
        } else {
            COIN_POINTS * (coins as i32 - held as i32)
        };
        Ok(Effect { to, event, points, coins })
    }

    /// Makes a move. A refused one changes nothing.
    pub fn step(&mut self, direction: Direction) -> Result<Effect, Refusal> {
        let effect = self.effect(direction)?;
        match effect.event {
            Event::Floor | Event::Exit => {}
            Event::Coin => self.tally.coins_taken += 1,
            Event::Drill => self.drills += DRILLS_PER_PICKUP,
            Event::Wall => {
                self.drills -= 1;
                self.tally.walls_drilled += 1;
            }
            Event::Trap => {
                self.tally.traps += 1;
                self.tally.trap_points += effect.points;
            }
            Event::Bite => {
                self.tally.bites += 1;
                self.tally.bite_points += effect.points;
            }
        }
        if matches!(effect.event, Event::Coin | Event::Trap | Event::Drill | Event::Wall) {
            Arc::make_mut(&mut self.grid)[effect.to] = Cell::Floor;
        }
        Arc::make_mut(&mut self.body).advance(direction, effect.to, effect.coins);
        self.route.push(direction);
        self.last_effect = Some(effect);
        Ok(effect)
    }
}

#[doc(hidden)]
impl Game {
    /// Plays further moves, and stays where it is at the first that is refused.
    pub fn follow(&mut self, moves: &[Direction]) -> Result<(), Misstep> {
        for (number, &direction) in (1..).zip(moves) {
            self.step(direction).map_err(|refusal| Misstep {
                illegal: IllegalMove { number, direction, refusal },
                head: self.body.head(),
            })?;
        }
        Ok(())
    }

    /// This game as it stood after its first `steps` moves.
    pub fn rewound(&self, steps: usize) -> Self {
        let moves = &self.route[..steps.min(self.steps())];
        Self::new(&self.puzzle).continued(moves).expect("these moves were legal the first time")
    }

    /// A copy to try moves on, made without copying a long route. It cannot be rewound.
    pub(crate) fn without_history(&self) -> Self {
        Self {
            puzzle: self.puzzle.clone(),
            grid: self.grid.clone(),
            body: self.body.clone(),
            route: Route::default(),
            forgotten_steps: self.steps(),
            ..*self
        }
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    pub fn last_effect(&self) -> Option<Effect> {
        self.last_effect
    }

    /// True only if no moves from here can reach the exit. Moves can be walked back, so only
    /// drilling changes the answer.
    pub fn exit_is_cut_off(&self) -> bool {
        reach::exit_is_cut_off(&self.grid, self.body.head(), self.drills)
    }
}
