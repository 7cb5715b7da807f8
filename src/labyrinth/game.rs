//! This file holds the rules. [`Game::effect`] is the one function that says what a move does.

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
    /// The head meets nothing.
    Floor,
    /// The snake takes a coin and grows by one segment.
    Coin,
    /// The snake springs a trap and keeps half of its tail, rounded down.
    Trap,
    /// The snake picks up a drill, which opens three walls.
    Drill,
    /// The snake goes through a wall, which uses up a drill.
    Wall,
    /// The snake bites its own tail, and loses the coins behind the bite.
    Bite,
    /// The snake gets out, which ends the game.
    Exit,
}

/// What a valid move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effect {
    /// The head moves to this position.
    pub to: Position,
    /// The head meets this at its new position.
    pub event: Event,
    /// The move wins or loses these points, besides the one that every step costs.
    pub points: i32,
    /// The snake holds this many coins after the move.
    pub coins: usize,
}

/// Why a move is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// A wall is in the way, and the snake has no drill.
    #[error("there is a wall in the way, and no drill")]
    Wall,
    /// The move would leave the map.
    #[error("that is off the edge of the map")]
    Edge,
    /// The snake has already reached the exit.
    #[error("the snake is already out")]
    Escaped,
    /// The route has reached the limit of 100,000 moves.
    #[error("a route has a limit of 100,000 moves")]
    TooLong,
}

/// The first refused move of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number} ({}, {}) is refused: {refusal}", .direction.letter(), .direction.word())]
pub struct IllegalMove {
    /// This is the move's place in the list of moves, counted from 1.
    pub number: usize,
    /// The move was tried in this direction.
    pub direction: Direction,
    /// This says why the move is not allowed.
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
    /// This many steps came before the first of `route`. Only a copy made by
    /// [`Game::without_history`] has any.
    forgotten_steps: usize,
    drills: u32,
    tally: Tally,
    last_effect: Option<Effect>,
}

impl Game {
    /// Starts a game of `puzzle`, with the snake on the start and a score of 1000.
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
    ///
    /// # Errors
    ///
    /// Returns the first move that is refused.
    pub fn replay(puzzle: &Puzzle, route: &Route) -> Result<Self, IllegalMove> {
        Self::new(puzzle).continued(route)
    }

    /// Plays further moves.
    ///
    /// # Errors
    ///
    /// Returns the first move that is refused. Its number counts from the first of `moves`.
    pub fn continued(mut self, moves: &[Direction]) -> Result<Self, IllegalMove> {
        self.follow(moves).map_err(|misstep| misstep.illegal)?;
        Ok(self)
    }

    /// Returns the score so far: 1000, plus 10 for each coin taken, less one for each step and
    /// whatever traps and bites have cost.
    pub fn score(&self) -> i32 {
        let Tally { coins_taken, trap_points, bite_points, .. } = self.tally;
        let gathered = COIN_POINTS * coins_taken as i32 + trap_points + bite_points;
        START_SCORE + gathered - self.steps() as i32
    }

    /// Returns whether the snake has reached the exit.
    pub fn escaped(&self) -> bool {
        self.body.head() == self.puzzle.map.exit()
    }

    /// Returns the puzzle that is being played, as it was before the first move.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Returns the cells as the moves have left them.
    pub fn grid(&self) -> &Arc<Grid> {
        &self.grid
    }

    /// Returns the cells that the snake covers.
    pub fn body(&self) -> &Arc<Body> {
        &self.body
    }

    /// Returns the moves made so far.
    pub fn route(&self) -> &Route {
        &self.route
    }

    /// Returns the number of moves made so far.
    pub fn steps(&self) -> usize {
        self.forgotten_steps + self.route.len()
    }

    /// Returns the number of coins held, which is the length of the tail.
    pub fn coins(&self) -> usize {
        self.body.tail_len()
    }

    /// Returns how many more walls the snake can drill through.
    pub fn drills(&self) -> u32 {
        self.drills
    }

    /// Returns the number of traps that the snake has met.
    pub fn traps(&self) -> u32 {
        self.tally.traps
    }

    /// Returns what a move would do, without making it.
    ///
    /// # Errors
    ///
    /// Returns the reason if the move is not allowed.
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

    /// Makes a move and returns what it did.
    ///
    /// # Errors
    ///
    /// Returns the reason if the move is not allowed. A refused move changes nothing.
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
    /// Plays further moves. If one is refused, the game keeps the moves before that one.
    pub fn follow(&mut self, moves: &[Direction]) -> Result<(), Misstep> {
        for (number, &direction) in (1..).zip(moves) {
            self.step(direction).map_err(|refusal| Misstep {
                illegal: IllegalMove { number, direction, refusal },
                head: self.body.head(),
            })?;
        }
        Ok(())
    }

    /// Returns this game as it stood after its first `steps` moves.
    pub fn rewound(&self, steps: usize) -> Self {
        let moves = &self.route[..steps.min(self.steps())];
        Self::new(&self.puzzle).continued(moves).expect("these moves were legal the first time")
    }

    /// Returns a copy to try moves on, without copying a long route. The copy cannot be rewound.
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

    /// Returns true only if no moves from here can reach the exit. Moves can be walked back, so
    /// only drilling changes the answer.
    pub fn exit_is_cut_off(&self) -> bool {
        reach::exit_is_cut_off(&self.grid, self.body.head(), self.drills)
    }
}
