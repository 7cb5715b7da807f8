//! This module says what a gesture or a key means on a board. Points are in pixels from the view's
//! top left corner.

use super::{Change, Framing, Usage, Viewport};
use crate::{
    app::input::{
        Point,
        gestures::{Drag, Gesture, Pointer},
        keys::{Focus, Key},
    },
    grid::{Cell, Direction, Position},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    Look(Change),
    Swipe(Direction),
    Tap(Position),
    /// The mouse is over this cell.
    Point(Option<Position>),
    /// A finger that began on the head has moved by so many cells.
    Trace {
        by: (f64, f64),
        is_new: bool,
    },
    Paint(Stroke),
    Erase(Stroke),
    /// Takes back the stroke that is under way.
    Retract,
    /// Moves the selection, if there is one.
    Nudge(Direction),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stroke {
    pub cells: Vec<Position>,
    pub part: Part,
    /// If a cell's symbol was typed, that cell becomes the brush.
    pub with: Option<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Tap,
    Key,
    /// The stroke is the first part of a line that is being drawn.
    First,
    Further,
}

impl Viewport {
    /// Returns what dragging from a point would do.
    pub fn drag_from(&self, point: Point, pointer: Pointer, framing: Framing) -> Option<Drag> {
        let is_on_head = framing.head.is_some_and(|head| self.camera(framing).grips(point, head));
        Some(match (framing.usage, pointer) {
            (usage, Pointer::RightButton) => {
                return (usage == Usage::Painting).then_some(Drag::Erase);
            }
            _ if self.drags_to_look(framing) => Drag::Pan,
            (Usage::Steering, _) if is_on_head => Drag::Trace,
            (Usage::Steering, Pointer::Finger) => Drag::Swipe { can_pinch: framing.has_tools() },
            (Usage::Painting, _) => Drag::Draw,
            (Usage::Picture | Usage::Looking | Usage::Steering, _) => Drag::Pan,
        })
    }

    pub fn on_gesture(&self, gesture: Gesture, framing: Framing) -> Vec<Intent> {
        let camera = self.camera(framing);
        let stroke =
            |from, to, part| Stroke { cells: camera.cells_along(from, to), part, with: None };
        match (gesture, framing.usage) {
            (Gesture::Pan { from, to, zoom }, _) => {
                let (width, height) = camera.view();
                let [from, to] = [from, to].map(|(x, y)| (x - width / 2.0, y - height / 2.0));
                vec![Intent::Look(Change::Pan { from, to, zoom })]
            }
            (Gesture::Retract, _) => vec![Intent::Retract],
            (Gesture::Lift, _) => vec![Intent::Look(Change::Hold(false))],
            (Gesture::Erase { from, to, is_new }, _) => {
                vec![Intent::Erase(stroke(
                    from,
                    to,
                    if is_new { Part::First } else { Part::Further },
                ))]
            }
            _ if self.drags_to_look(framing) => Vec::new(),
            (Gesture::Swipe(direction), Usage::Steering) => vec![Intent::Swipe(direction)],
            (Gesture::Tap(at), Usage::Steering) => {
                camera.position_at(at).into_iter().map(Intent::Tap).collect()
            }
            (Gesture::Draw { from, to, is_new }, Usage::Steering) => {
                let hold = is_new.then_some(Intent::Look(Change::Hold(true)));
                hold.into_iter()
                    .chain([Intent::Trace { by: camera.movement(from, to), is_new }])
                    .collect()
            }
            (Gesture::Tap(at), Usage::Painting) => vec![Intent::Paint(stroke(at, at, Part::Tap))],
            (Gesture::Draw { from, to, is_new }, Usage::Painting) => {
                vec![Intent::Paint(stroke(
                    from,
                    to,
                    if is_new { Part::First } else { Part::Further },
                ))]
            }
            _ => Vec::new(),
        }
    }

    /// `point` is where the mouse is, unless it has left.
    pub fn on_hover(&self, point: Option<Point>, framing: Framing) -> Intent {
        let points = framing.usage == Usage::Steering && !self.drags_to_look(framing);
        Intent::Point(point.filter(|_| points).and_then(|at| self.camera(framing).position_at(at)))
    }

    /// Shift and the arrows explore from anywhere. A picture that is being drawn on needs no Shift.
    pub fn on_key(&self, key: &Key, framing: Framing) -> Vec<Intent> {
        let has_focus = key.focus == Focus::Board && framing.usage == Usage::Painting;
        let at = self.cursor(framing).or(framing.head).unwrap_or_default();
        let with = key.map_symbol();
        let paints = with.is_some() || key.is_for_game() && matches!(&*key.name, " " | "Enter");
        match (key.arrow(), framing.usage) {
            (_, Usage::Picture) => Vec::new(),
            (Some(way), Usage::Painting) if key.is_for_game() && has_focus && key.shift => {
                vec![
                    Intent::Nudge(way),
                    Intent::Look(Change::Explore(framing.map.step(at, way).unwrap_or(at))),
                ]
            }
            (Some(way), _) if key.is_for_game() && (has_focus || key.shift) => {
                vec![Intent::Look(Change::Explore(framing.map.step(at, way).unwrap_or(at)))]
            }
            (None, Usage::Painting) if has_focus && paints => {
                vec![
                    Intent::Paint(Stroke { cells: vec![at], part: Part::Key, with }),
                    Intent::Look(Change::Explore(at)),
                ]
            }
            _ => Vec::new(),
        }
    }
}
