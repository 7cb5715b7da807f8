//! The CPU players that do not plan: Random and the two wall followers.

use super::{Game, Puzzle};
use crate::grid::{Cell, Dice, Direction};

pub const STEP_LIMIT: usize = 15_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Walker {
    Random {
        seed: u64,
    },
    /// This walker keeps the wall at its left hand.
    Clockwise,
    /// This walker keeps the wall at its right hand.
    Anticlockwise,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GaveUp {
    #[error("gave up at the limit of 15,000 steps without finding the exit")]
    StepLimit,
    #[error("gave up: its wall leads round in a circle, and never to the exit")]
    Circling,
    #[error("gave up: it is walled in and cannot move")]
    WalledIn,
}

impl Walker {
    /// Plays to the end. Returns the game as it then stands and, if the walker did not get out, the
    /// reason.
    pub fn play(self, puzzle: &Puzzle) -> (Game, Option<GaveUp>) {
        match self {
            Self::Random { seed } => {
                let mut dice = Dice::new(seed);
                walk(puzzle, |game| {
                    let valid = Direction::ALL.into_iter().filter(|&way| game.effect(way).is_ok());
                    dice.pick(&valid.collect::<Vec<_>>()).ok_or(GaveUp::WalledIn)
                })
            }
            Self::Clockwise => follow_wall(puzzle, Direction::left),
            Self::Anticlockwise => follow_wall(puzzle, Direction::right),
        }
    }
}

fn walk(
    puzzle: &Puzzle,
    mut choose: impl FnMut(&Game) -> Result<Direction, GaveUp>,
) -> (Game, Option<GaveUp>) {
    let mut game = Game::new(puzzle);
    while !game.escaped() {
        let choice = if game.steps() < STEP_LIMIT { choose(&game) } else { Err(GaveUp::StepLimit) };
        match choice {
            Ok(direction) => game.step(direction).expect("walkers choose among valid moves"),
            Err(reason) => return (game, Some(reason)),
        };
    }
    (game, None)
}

/// Plays as a wall follower. `hand` turns a heading towards the side on which the wall is kept.
fn follow_wall(puzzle: &Puzzle, hand: fn(Direction) -> Direction) -> (Game, Option<GaveUp>) {
    let grid = puzzle.map.grid();
    let size = grid.size();
    let mut has_wall = false;
    let mut seen = vec![[false; 4]; size.area()];
    walk(puzzle, |game| {
        let head = game.body().head();
        let mut heading = game.body().heading();
        if let Some((way, _)) = size.neighbours(head).find(|&(_, at)| grid[at] == Cell::Exit) {
            return Ok(way);
        }
        let is_open = |way| size.step(head, way).is_some_and(|at| grid[at] != Cell::Wall);
        has_wall |= game.steps() == 0 && !is_open(hand(heading));
        if !has_wall {
            if is_open(heading) {
                return Ok(heading);
            }
            has_wall = true;
            heading = hand(heading).opposite();
        }
        // The next move depends only on place and heading, so a repeat would go on for ever.
        if std::mem::replace(&mut seen[size.index(head)][heading as usize], true) {
            return Err(GaveUp::Circling);
        }
        let by_preference = [hand(heading), heading, hand(heading).opposite(), heading.opposite()];
        by_preference.into_iter().find(|&way| is_open(way)).ok_or(GaveUp::WalledIn)
    })
}
