//! What pointers and keys do on the board.

use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::{
    app::{
        editor::Stroke,
        input::{
            Point,
            gestures::{Drag, Gesture},
            keys::Focus,
        },
        viewport::{Camera, Change, Framing, Usage, Viewport},
    },
    grid::{Cell, Direction, Position},
    web::platform,
};

#[derive(Clone, Default, PartialEq)]
pub enum Input {
    /// Nothing: the board is a picture.
    None,
    #[default]
    Look,
    Steer {
        on_swipe: Callback<Direction>,
        on_tap: Callback<Position>,
        /// A finger that began on the head has reached a cell.
        on_trace: Callback<Position>,
    },
    Paint {
        on_stroke: Callback<Stroke>,
        /// With the right mouse button.
        on_erase: Callback<Stroke>,
    },
}

/// The board as it stood at its last render, for answering events.
pub struct Controls {
    pub input: Input,
    pub view: NodeRef,
    pub framing: Framing,
    pub camera: Camera,
    /// Read afresh for each key, because keys can come faster than renders.
    pub viewport: UseReducerHandle<Viewport>,
    pub drags_to_look: bool,
    pub on_change: Callback<Change>,
}

impl Input {
    pub fn usage(&self) -> Usage {
        match self {
            Self::None => Usage::Picture,
            Self::Look | Self::Steer { .. } => Usage::Reading,
            Self::Paint { .. } => Usage::Painting,
        }
    }

    /// Whether one finger does anything but look around.
    pub fn uses_a_finger(&self) -> bool {
        matches!(self, Self::Steer { .. } | Self::Paint { .. })
    }
}

impl Controls {
    pub fn drag_from(&self, point: Point) -> Drag {
        let is_on_head =
            self.framing.head.is_some_and(|head| self.camera.grips(self.in_view(point), head));
        match self.input {
            _ if self.drags_to_look => Drag::Pan,
            Input::None | Input::Look => Drag::Pan,
            Input::Steer { .. } if is_on_head => Drag::Trace,
            Input::Steer { .. } => Drag::Swipe { can_pinch: self.framing.has_tools() },
            Input::Paint { .. } => Drag::Draw,
        }
    }

    pub fn on_gesture(&self, gesture: Gesture) {
        let stroke =
            |from, to, is_new| Stroke { cells: self.cells_along(from, to), is_new, with: None };
        match (gesture, &self.input) {
            (Gesture::Pan { from, to, zoom }, _) => {
                let (width, height) = self.camera.view();
                let from_middle = |point| {
                    let (x, y) = self.in_view(point);
                    (x - width / 2.0, y - height / 2.0)
                };
                self.on_change.emit(Change::Pan {
                    from: from_middle(from),
                    to: from_middle(to),
                    zoom,
                });
            }
            (Gesture::Lift, _) => self.on_change.emit(Change::Hold(false)),
            _ if self.drags_to_look => {}
            (Gesture::Swipe(direction), Input::Steer { on_swipe, .. }) => on_swipe.emit(direction),
            (Gesture::Tap(point), Input::Steer { on_tap, .. }) => {
                self.cells_along(point, point).into_iter().for_each(|at| on_tap.emit(at))
            }
            (Gesture::Draw { from, to, is_new }, Input::Steer { on_trace, .. }) => {
                if is_new {
                    self.on_change.emit(Change::Hold(true));
                }
                let cells = self.camera.cells_entered(self.in_view(from), self.in_view(to));
                cells.into_iter().for_each(|at| on_trace.emit(at))
            }
            (Gesture::Tap(point), Input::Paint { on_stroke, .. }) => {
                on_stroke.emit(stroke(point, point, true))
            }
            (Gesture::Draw { from, to, is_new }, Input::Paint { on_stroke, .. }) => {
                on_stroke.emit(stroke(from, to, is_new))
            }
            _ => {}
        }
    }

    pub fn on_right_button(&self, event: &Event) {
        const RIGHT_BUTTON_ALONE: u16 = 2;
        let Input::Paint { on_erase, .. } = &self.input else { return };
        let mouse: &MouseEvent = event.unchecked_ref();
        if event.type_() == "contextmenu" {
            event.prevent_default();
        } else if mouse.buttons() == RIGHT_BUTTON_ALONE {
            let (x, y) = (f64::from(mouse.client_x()), f64::from(mouse.client_y()));
            let from = (x - f64::from(mouse.movement_x()), y - f64::from(mouse.movement_y()));
            let is_new = event.type_() == "mousedown";
            let cells = self.cells_along(if is_new { (x, y) } else { from }, (x, y));
            on_erase.emit(Stroke { cells, is_new, with: None });
        }
    }

    pub fn on_wheel(&self, event: &Event) {
        let wheel: &WheelEvent = event.unchecked_ref();
        if !self.camera.shows_all() && !wheel.ctrl_key() {
            event.prevent_default();
            let from = (wheel.delta_x(), wheel.delta_y());
            self.on_change.emit(Change::Pan { from, to: (0.0, 0.0), zoom: 1.0 });
        }
    }

    /// Shift and the arrows explore from anywhere; a focused board that is not steered needs no Shift.
    pub fn on_key(&self, event: &Event) {
        let key =
            platform::key_of(event).filter(|key| key.is_for_game() && self.input != Input::None);
        let Some(key) = key else { return };
        let has_focus = key.focus == Focus::Board && !matches!(self.input, Input::Steer { .. });
        let at = self.viewport.cursor(self.framing).or(self.framing.head).unwrap_or_default();
        let to = match (key.arrow(), &self.input) {
            (Some(direction), _) if has_focus || key.shift => {
                self.framing.map.step(at, direction).unwrap_or(at)
            }
            (None, Input::Paint { on_stroke, .. }) if has_focus => {
                let with = key.letter().filter(|&letter| letter != ' ').and_then(Cell::from_symbol);
                if with.is_none() && key.name != " " && key.name != "Enter" {
                    return;
                }
                on_stroke.emit(Stroke { cells: vec![at], is_new: true, with });
                at
            }
            _ => return,
        };
        event.prevent_default();
        self.on_change.emit(Change::Explore(to));
    }

    /// A point of the window, measured from the view's top left corner instead.
    fn in_view(&self, (x, y): Point) -> Point {
        let bounds = self.view.cast::<Element>().map(|view| view.get_bounding_client_rect());
        bounds.map_or((x, y), |bounds| (x - bounds.left(), y - bounds.top()))
    }

    fn cells_along(&self, from: Point, to: Point) -> Vec<Position> {
        self.camera.cells_along(self.in_view(from), self.in_view(to))
    }
}
