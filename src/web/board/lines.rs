//! Routes drawn as lines, to compare two on one board, or as the tracks that a snake leaves.

use std::fmt::Write;

use yew::prelude::*;

use crate::{
    grid::{Direction, Position},
    labyrinth::{Game, drawing::Area},
};

const MOST_TRACKS: usize = 600;
const TRACK_AGES: [&str; 4] = ["track", "track older", "track old", "track oldest"];

#[derive(Clone, PartialEq)]
pub struct Line {
    /// The style in `board.css`.
    class: &'static str,
    path: AttrValue,
    /// Under the snake.
    pub(super) is_on_floor: bool,
}

impl Line {
    pub fn new(class: &'static str, start: Position, moves: &[Direction]) -> Self {
        let mut path =
            format!("M{} {}", i32::from(start.x) * 100 + 50, i32::from(start.y) * 100 + 50);
        for run in moves.chunk_by(PartialEq::eq) {
            let ((dx, dy), length) = (run[0].offset(), run.len() as i32 * 100);
            write!(path, "l{} {}", i32::from(dx) * length, i32::from(dy) * length).ok();
        }
        Self { class, path: path.into(), is_on_floor: false }
    }

    /// Straight, between two points that are given in half cells.
    pub fn straight(class: &'static str, [(x, y), (to_x, to_y)]: [(u16, u16); 2]) -> Self {
        let [x, y, to_x, to_y] = [x, y, to_x, to_y].map(|halves| u32::from(halves) * 50);
        Self { class, path: format!("M{x} {y}L{to_x} {to_y}").into(), is_on_floor: false }
    }

    pub fn around(class: &'static str, Area { corner, size }: Area) -> Self {
        let path =
            format!("M{}00 {}00h{2}00v{3}00h-{2}00z", corner.x, corner.y, size.width, size.height);
        Self { class, path: path.into(), is_on_floor: false }
    }

    pub fn on_floor(self) -> Self {
        Self { is_on_floor: true, ..self }
    }

    /// An arrowhead for each of the latest moves, fading with age.
    pub fn tracks(game: &Game) -> Vec<Self> {
        let (size, mut at) = (game.grid().size(), game.body().head());
        let moves = &game.route()[game.steps().saturating_sub(MOST_TRACKS)..];
        let ages = moves.rchunks(moves.len().div_ceil(TRACK_AGES.len()).max(1));
        let draw = |(moves, class): (&[Direction], _)| {
            let mut path = String::new();
            for &direction in moves.iter().rev() {
                at = size.step(at, direction.opposite()).unwrap_or(at);
                path += &arrowhead(at, direction);
            }
            Self { class, path: path.into(), is_on_floor: true }
        };
        ages.zip(TRACK_AGES).map(draw).collect()
    }

    pub fn html(&self) -> Html {
        html! { <path class={self.class} d={&self.path} /> }
    }
}

/// On the edge that a move crosses. It keeps to its right, so that a way there and back shows both.
fn arrowhead(from: Position, direction: Direction) -> String {
    let (x, y) = (i32::from(from.x) * 100 + 50, i32::from(from.y) * 100 + 50);
    let (dx, dy) = direction.offset();
    let point = |(ahead, right): (i16, i16)| {
        format!(
            "{} {}",
            x + i32::from(ahead * dx - right * dy),
            y + i32::from(ahead * dy + right * dx)
        )
    };
    format!("M{}", [(42, 2), (58, 16), (42, 30)].map(point).join(" "))
}
