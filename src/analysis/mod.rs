//! This module works out what the solver's answers say about a route or a map.
//!
//! `review` finds where a route lost its points, and `coaching` says what to do instead.
//! An [`Analyst`] counts the plans that reach par and
//! the ideas that par needs. The model players in `frozen` give the estimate of [`Difficulty`].

mod analyst;
pub mod coaching;
mod difficulty;
pub mod frozen;
pub mod review;

pub use self::{
    analyst::{Analysis, Analyst, MOST_PLANS, Need, PlanCount, Scope, Without},
    difficulty::Difficulty,
};
