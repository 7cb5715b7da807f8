//! This folder holds the model players, whose scores must never change.
//!
//! The `greedy` players do not plan. The `lookahead` players think a few coins ahead, and walk the
//! paths that `shortest_paths` finds.
//!
//! The generators in `puzzles::frozen` accept or refuse a maze by what these players score on it.
//! So any change here, even to the order of ties, changes the maze that a seed or a date gives.
//! A better player belongs outside this folder.

pub mod greedy;
pub mod lookahead;
mod shortest_paths;
