//! Coaching describes routes as people think of them: which thing to take next, and which to leave.
//!
//! A `course` lists the things that a route meets. From the best route's course comes the [`Goal`]
//! that a hint points at. From two courses comes the [`Cause`] of a mistake.

mod cause;
mod course;
mod diagnosis;
mod goal;

pub use self::{
    cause::{Cause, Reason},
    goal::Goal,
};
