//! A challenge is one player's best try, sent for a friend to beat.

use std::rc::Rc;

use crate::labyrinth::Game;

/// An entry is a player's best try, as a challenge carries it.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub game: Rc<Game>,
    pub had_help: bool,
}

/// A verdict compares a challenge's two best tries. Help is a label on each, and decides nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict<'a> {
    pub own: &'a Entry,
    pub rival: &'a Entry,
}

impl Verdict<'_> {
    /// Returns by how many points the player wins, which is negative if they lose.
    pub fn lead(self) -> i32 {
        self.own.game.score() - self.rival.game.score()
    }
}
