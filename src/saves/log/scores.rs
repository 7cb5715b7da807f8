//! Works out what a log's tries are worth, by replaying them on its puzzle.

use std::cmp::Reverse;

use super::{Board, Log, Try};
use crate::{
    labyrinth::{Game, Puzzle, stars},
    puzzles::calendar::Day,
};

/// The tries of a puzzle, in the order in which they ended.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scores {
    pub tries: Vec<Scored>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scored {
    /// Tries are numbered from 1.
    pub number: usize,
    pub attempt: Try,
    pub score: i32,
}

impl Log {
    /// Scores the tries. One that does not get out, as from a damaged backup, counts for nothing.
    pub fn scores(&self, puzzle: &Puzzle) -> Scores {
        let mut tries = Vec::new();
        for attempt in self.tries.iter().cloned() {
            if let Some(game) = Game::replay(puzzle, &attempt.moves.0).ok().filter(Game::escaped) {
                tries.push(Scored { number: tries.len() + 1, attempt, score: game.score() });
            }
        }
        Scores { tries }
    }

    /// Clears a board whose moves are illegal.
    pub fn checked_against(mut self, puzzle: &Puzzle) -> Self {
        if Game::replay(puzzle, &self.board.line().moves.0).is_err() {
            self.board = Board::default();
        }
        self
    }
}

impl Scores {
    /// Returns the try with the highest score. A tie goes to a try without help, then to the first.
    pub fn best(&self) -> Option<&Scored> {
        self.tries.iter().min_by_key(|scored| (Reverse(scored.score), scored.attempt.had_help))
    }

    pub fn stars(&self, par: i32) -> u8 {
        self.best().map_or(0, |best| stars(best.score, par))
    }

    /// Whether a try reached par without help, which on a daily maze earns a crown.
    pub fn has_par_without_help(&self, par: i32) -> bool {
        self.best().is_some_and(|best| best.score >= par && !best.attempt.had_help)
    }

    /// Returns the first date on which the player is known to have got out.
    pub fn first_day(&self) -> Option<Day> {
        self.tries.iter().filter_map(|scored| scored.attempt.day).min()
    }
}
