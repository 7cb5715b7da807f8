//! This module makes a solver find the best route that never uses a given [`Idea`].

use std::collections::HashSet;

use super::{
    Solver, Work,
    exact::Restriction,
    hash::scramble,
    maze::{Kind, Maze},
};
use crate::{
    grid::Direction,
    labyrinth::{Event, Game, Idea, Puzzle, Route},
};

/// Past either limit an [`Exhaustion`] gives up, and whether there is a way out stays open.
const MOST_POSITIONS: usize = 1 << 20;
const MOST_CELLS_WAITING: usize = 1 << 22;

#[doc(hidden)]
impl Solver {
    /// Returns a solver that avoids `idea`. It works on the puzzle's start and must not be moved to
    /// another position. The caller promises that no route scores more than `bound`.
    pub fn without(puzzle: &Puzzle, idea: Idea, bound: Option<i32>) -> Self {
        let mut solver = Self { unused: Some(idea), ..Self::new(&Game::new(puzzle)) };
        solver.findings.bound = solver.findings.bound.min(bound);
        for kind in &mut solver.maze.kinds {
            *kind = match (idea, *kind) {
                (Idea::Drill, Kind::Drill) => Kind::Floor,
                (Idea::Trap, Kind::Trap) => Kind::Outside,
                (_, kind) => kind,
            };
        }
        let is_about_moves = matches!(idea, Idea::Turn | Idea::Bite);
        solver.exhaustion = is_about_moves.then(|| Exhaustion::new(&solver.game, idea));
        solver
    }
}

pub fn forbid(idea: Option<Idea>, restriction: &mut Restriction) {
    restriction.forbids_turns = idea == Some(Idea::Turn);
    restriction.forbids_bites = idea == Some(Idea::Bite);
}

/// This search visits every position that needs no turn, or no bite. Nothing else can show that
/// there is no such way out, since a snake that may circle for ever gives the prover no end.
pub struct Exhaustion {
    idea: Idea,
    waiting: Vec<(Game, u64)>,
    seen: HashSet<u64>,
}

pub enum Exhausted {
    NotYet,
    WayOut(Route),
    NoWayOut,
    GivenUp,
}

impl Exhaustion {
    fn new(start: &Game, idea: Idea) -> Self {
        Self { idea, waiting: vec![(start.clone(), 0)], seen: HashSet::new() }
    }

    /// Looks at one position.
    pub fn step(&mut self, maze: &Maze) -> (Work, Exhausted) {
        let work = 50 + maze.area() as Work / 8;
        if self.seen.len() > MOST_POSITIONS || self.waiting.len() * maze.area() > MOST_CELLS_WAITING
        {
            return (work, Exhausted::GivenUp);
        }
        let Some((game, used_up)) = self.waiting.pop() else { return (work, Exhausted::NoWayOut) };
        for way in Direction::ALL {
            let Ok(effect) = game.effect(way) else { continue };
            let is_turn = game.route().last() == Some(&way.opposite());
            let is_forbidden =
                if self.idea == Idea::Turn { is_turn } else { effect.event == Event::Bite };
            if is_forbidden {
                continue;
            }
            let next = game.clone().continued(&[way]).expect("it has an effect");
            if next.escaped() {
                return (work, Exhausted::WayOut(next.route().clone()));
            }
            let is_used_up = !matches!(effect.event, Event::Floor | Event::Bite);
            let used_up =
                used_up ^ if is_used_up { scramble(maze.spot(effect.to) as u64) } else { 0 };
            // Only a bite depends on the tail, and only a turn on the heading.
            let key = match self.idea {
                Idea::Turn => scramble(used_up ^ (4 * maze.spot(effect.to) + way as usize) as u64),
                _ => next
                    .body()
                    .segments()
                    .fold(used_up, |key, at| scramble(key ^ maze.spot(at) as u64)),
            };
            if self.seen.insert(key) {
                self.waiting.push((next, used_up));
            }
        }
        (work, Exhausted::NotYet)
    }
}
