//! Routes drawn as lines, to compare two on one board.

use std::fmt::Write;

use yew::prelude::*;

use crate::grid::{Direction, Position};

#[derive(Clone, PartialEq)]
pub struct Line {
    /// The style in `board.css`.
    class: &'static str,
    path: AttrValue,
}

impl Line {
    pub fn new(class: &'static str, start: Position, moves: &[Direction]) -> Self {
        let mut path =
            format!("M{} {}", i32::from(start.x) * 100 + 50, i32::from(start.y) * 100 + 50);
        for run in moves.chunk_by(PartialEq::eq) {
            let ((dx, dy), length) = (run[0].offset(), run.len() as i32 * 100);
            write!(path, "l{} {}", i32::from(dx) * length, i32::from(dy) * length).ok();
        }
        Self { class, path: path.into() }
    }

    pub fn html(&self) -> Html {
        html! { <path class={self.class} d={&self.path} /> }
    }
}
