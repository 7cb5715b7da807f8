//! Lines over the board: routes, and the editor's guides.

use std::ops::Range;

use yew::prelude::*;

use super::Track;
use crate::{
    app::drawing::Area,
    grid::{Body, Direction, Position},
    labyrinth::Game,
};

/// Older moves of a long route keep only their dots.
const MOST_MOVES_BEHIND: usize = 400;

#[derive(Clone, PartialEq)]
pub struct Line {
    /// This class selects the line's style in `board.css`.
    class: &'static str,
    path: AttrValue,
    arrowheads: AttrValue,
    /// A line on the floor is drawn under the snake.
    pub(super) is_on_floor: bool,
    /// The line's length counts as 1, so that the styles can slide a dash along all of it.
    slides: bool,
}

impl Line {
    /// Returns a snake's body as a line from its tip to its head, which the styles slide out of
    /// sight.
    pub fn leaving(class: &'static str, body: &Body) -> Self {
        let centres = body.segments().rev().map(|at| format!("{}50 {}50", at.x, at.y));
        Self {
            slides: true,
            ..Self::guide(class, format!("M{}", Vec::from_iter(centres).join(" ")))
        }
    }

    pub fn route(class: &'static str, start: Position, moves: &[Direction]) -> Self {
        Self::part(class, &Track::new(start, moves), 0..moves.len())
    }

    pub fn part(class: &'static str, track: &Track, moves: Range<usize>) -> Self {
        let path = track.line(moves.clone()).into();
        let arrowheads = track.arrowheads(moves).into();
        Self { class, path, arrowheads, is_on_floor: true, slides: false }
    }

    /// Returns the line of the way that the snake has come.
    pub fn behind(game: &Game) -> Self {
        // Old moves are dropped a hundred at a time, so that the lanes and arrowheads do not shift
        // at every move.
        let skipped = game.steps().saturating_sub(MOST_MOVES_BEHIND).next_multiple_of(100);
        let size = game.grid().size();
        let moves = &game.route()[skipped..];
        let back = |at, way: &Direction| size.step(at, way.opposite()).unwrap_or(at);
        Self::route("track", moves.iter().rfold(game.body().head(), back), moves)
    }

    /// Returns a straight line between two points that are given in half cells.
    pub fn straight(class: &'static str, [(x, y), (to_x, to_y)]: [(u16, u16); 2]) -> Self {
        let [x, y, to_x, to_y] = [x, y, to_x, to_y].map(|halves| u32::from(halves) * 50);
        Self::guide(class, format!("M{x} {y}L{to_x} {to_y}"))
    }

    pub fn around(class: &'static str, Area { corner, size }: Area) -> Self {
        let (x, y, width, height) = (corner.x, corner.y, size.width, size.height);
        Self::guide(class, format!("M{x}00 {y}00h{width}00v{height}00h-{width}00z"))
    }

    fn guide(class: &'static str, path: String) -> Self {
        Self {
            class,
            path: path.into(),
            arrowheads: AttrValue::default(),
            is_on_floor: false,
            slides: false,
        }
    }

    pub fn over_snake(self) -> Self {
        Self { is_on_floor: false, ..self }
    }

    pub fn html(&self) -> Html {
        html! { <g class={self.class}><path d={&self.path} pathLength={self.slides.then_some("1")} /><path class="arrowheads" d={&self.arrowheads} /></g> }
    }
}
