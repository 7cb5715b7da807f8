//! What pointers and keys do on the board.

use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::{camera::Camera, viewing::Change};
use crate::{
    grid::{Cell, Direction, Position, Size},
    web::platform::{Drag, Gesture, keys},
};

#[derive(Clone, Default, PartialEq)]
pub enum Input {
    /// Nothing: the board is a picture, and always shows the whole map.
    None,
    #[default]
    Look,
    Steer {
        on_swipe: Callback<Direction>,
        on_tap: Callback<Position>,
    },
    Paint {
        on_stroke: Callback<Stroke>,
    },
}

/// A part of a line being drawn.
#[derive(Clone)]
pub struct Stroke {
    pub cells: Vec<Position>,
    pub is_new: bool,
    /// The cell whose symbol was typed, in place of the brush.
    pub with: Option<Cell>,
}

/// The board as it stood at its last render, for answering events.
pub struct Controls {
    pub input: Input,
    pub view: NodeRef,
    pub size: Size,
    pub camera: Camera,
    pub head: Option<Position>,
    pub cursor: Option<Position>,
    pub can_pan: bool,
    pub on_change: Callback<Change>,
}

impl Input {
    /// What one finger does, if it does anything but pan.
    pub fn drag(&self) -> Option<Drag> {
        match self {
            Self::None | Self::Look => None,
            Self::Steer { .. } => Some(Drag::Swipe),
            Self::Paint { .. } => Some(Drag::Draw),
        }
    }
}

impl Controls {
    pub fn on_gesture(&self, gesture: Gesture) {
        match (gesture, &self.input) {
            (Gesture::Pan { by, zoom }, _) if self.can_pan => self.pan(by, zoom),
            (Gesture::Swipe(direction), Input::Steer { on_swipe, .. }) => on_swipe.emit(direction),
            (Gesture::Tap(point), Input::Steer { on_tap, .. }) => {
                self.cells_along(point, point).into_iter().for_each(|at| on_tap.emit(at))
            }
            (Gesture::Tap(point), Input::Paint { on_stroke }) => {
                on_stroke.emit(Stroke {
                    cells: self.cells_along(point, point),
                    is_new: true,
                    with: None,
                });
            }
            (Gesture::Draw { from, to, is_new }, Input::Paint { on_stroke }) => {
                on_stroke.emit(Stroke { cells: self.cells_along(from, to), is_new, with: None });
            }
            _ => {}
        }
    }

    pub fn on_wheel(&self, event: &Event) {
        let wheel: &WheelEvent = event.unchecked_ref();
        if !self.camera.shows_all() && !wheel.ctrl_key() {
            event.prevent_default();
            self.pan((-wheel.delta_x(), -wheel.delta_y()), 1.0);
        }
    }

    /// Shift and the arrows explore from anywhere; a focused board that is not steered needs no Shift.
    pub fn on_key(&self, event: &Event) {
        let Some(key) = keys::for_game(event).filter(|_| self.input != Input::None) else { return };
        let has_focus =
            keys::is_within(event, ".board") && !matches!(self.input, Input::Steer { .. });
        let at = self.cursor.or(self.head).unwrap_or_default();
        let to = match (keys::arrow(key), &self.input) {
            (Some(direction), _) if has_focus || key.shift_key() => {
                self.size.step(at, direction).unwrap_or(at)
            }
            (None, Input::Paint { on_stroke }) if has_focus => {
                let with =
                    keys::letter(key).filter(|&letter| letter != ' ').and_then(Cell::from_symbol);
                if with.is_none() && key.key() != " " && key.key() != "Enter" {
                    return;
                }
                on_stroke.emit(Stroke { cells: vec![at], is_new: true, with });
                at
            }
            _ => return,
        };
        event.prevent_default();
        self.on_change.emit(Change::Explore { head: self.head, to });
    }

    fn pan(&self, by: (f64, f64), zoom: f64) {
        self.on_change.emit(Change::Pan { camera: self.camera, head: self.head, by, zoom });
    }

    /// The visible cells under a line between two points of the window.
    fn cells_along(&self, from: (f64, f64), to: (f64, f64)) -> Vec<Position> {
        let Some(bounds) = self.view.cast::<Element>().map(|view| view.get_bounding_client_rect())
        else {
            return Vec::new();
        };
        let (left, top, (dx, dy)) = (bounds.left(), bounds.top(), (to.0 - from.0, to.1 - from.1));
        let samples = (2.0 * dx.abs().max(dy.abs()) / self.camera.cell).ceil() as u32;
        let point = |sample| {
            let part = f64::from(sample) / f64::from(samples.max(1));
            (from.0 - left + dx * part, from.1 - top + dy * part)
        };
        (0..=samples).filter_map(|sample| self.camera.position_at(point(sample))).collect()
    }
}
