//! A [`Viewport`] remembers how the player has zoomed, panned and explored a board.
//!
//! Given a [`Framing`], which says what the board has to show, the viewport makes a [`Camera`],
//! which converts between pixels and cells. `controls` turns gestures and keys into [`Intent`]s.

mod camera;
mod controls;

pub use self::{
    camera::{CHUNK, Camera, Window},
    controls::{Intent, Part, Stroke},
};
use super::input::Point;
use crate::grid::{Position, Size};

/// This is the height of the row of zoom buttons, as in `board.css`.
const TOOLS_HEIGHT: f64 = 50.0;
const ZOOM_STEP: f64 = 1.5;

/// A framing says what a board has to show, and how much room the board has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Framing {
    pub map: Size,
    /// The room is in pixels, and is zero until the board is laid out.
    pub room: (f64, f64),
    pub head: Option<Position>,
    pub usage: Usage,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Usage {
    /// A picture always shows the whole map.
    Picture,
    Looking,
    Steering,
    Painting,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Viewport {
    /// This is the cell size asked for. The camera rounds it, which would swallow a slow pinch.
    zoom: Option<f64>,
    /// The head was here at the last change. Panning and exploring last only while it stays here.
    head: Option<Position>,
    centre: Option<(f64, f64)>,
    cursor: Option<Position>,
    drags_to_look: bool,
    /// While a finger draws the route, the map must not slide away under it.
    held_centre: Option<(f64, f64)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    ZoomIn,
    ZoomOut,
    /// Shows the whole map, or goes close up if the whole map is in view already.
    ToggleWhole,
    /// The points are in pixels from the middle of the view.
    Pan {
        from: Point,
        to: Point,
        zoom: f64,
    },
    Explore(Position),
    /// Explores a cell from close enough to see it.
    Show(Position),
    ToggleDragToLook,
    Hold(bool),
}

impl Framing {
    /// Whether the whole map would be too small, so that the player gets to zoom and pan.
    pub fn has_tools(self) -> bool {
        let whole = Camera::whole(self.map, self.room);
        self.room.0 > 0.0
            && match self.usage {
                Usage::Picture => false,
                Usage::Looking | Usage::Steering => !whole.is_legible(),
                Usage::Painting => !whole.is_paintable(),
            }
    }
}

impl Viewport {
    pub fn apply(&mut self, change: Change, framing: Framing) {
        let camera = self.camera(framing);
        if self.head != framing.head {
            self.head = framing.head;
            self.centre = None;
            self.cursor = None;
        }
        match change {
            Change::ZoomIn => self.zoom_to(camera.cell * ZOOM_STEP, camera),
            Change::ZoomOut => self.zoom_to(camera.cell / ZOOM_STEP, camera),
            Change::ToggleWhole if camera.shows_all() => {
                self.zoom_to(camera.close_up().cell, camera)
            }
            Change::ToggleWhole => self.zoom_to(0.0, camera),
            Change::Pan { .. } if !framing.has_tools() => {}
            Change::Pan { from, to, zoom } => {
                if zoom != 1.0 {
                    let asked = self.zoom.filter(|asked| (asked - camera.cell).abs() < 2.0);
                    self.zoom = Some(asked.unwrap_or(camera.cell) * zoom);
                }
                let cell = self.camera(framing).cell;
                let follow =
                    |centre: f64, from: f64, to: f64| centre + from / camera.cell - to / cell;
                let (x, y) = camera.centre;
                self.centre = Some((follow(x, from.0, to.0), follow(y, from.1, to.1)));
            }
            Change::Explore(to) => {
                self.centre = None;
                self.cursor = Some(to);
            }
            Change::Show(at) => {
                self.zoom = Some(camera.cell.max(camera.close_up().cell));
                self.centre = None;
                self.cursor = Some(at);
            }
            Change::Hold(is_held) => self.held_centre = is_held.then_some(camera.centre),
            Change::ToggleDragToLook => self.drags_to_look = !self.drags_to_look,
        }
    }

    pub fn camera(&self, framing: Framing) -> Camera {
        let Framing { map, room, head, .. } = framing;
        if !framing.has_tools() {
            return Camera::whole(map, room);
        }
        let whole = Camera::whole(map, (room.0, room.1 - TOOLS_HEIGHT));
        let camera = match (self.zoom, head) {
            (Some(cell), _) => whole.zoomed_to(cell),
            (None, Some(_)) => whole.close_up(),
            (None, None) => whole,
        };
        let centre = self.held_centre.or(self.centre.filter(|_| self.head == head));
        match (centre, self.cursor(framing).or(head)) {
            (Some(centre), _) => camera.centred(centre),
            (None, Some(at)) => camera.following(at),
            (None, None) => camera,
        }
    }

    pub fn cursor(&self, framing: Framing) -> Option<Position> {
        self.cursor.filter(|&at| self.head == framing.head && framing.map.contains(at))
    }

    pub fn is_panned(&self, framing: Framing) -> bool {
        self.centre.is_some() && self.head == framing.head
    }

    /// Whether a finger only looks around, and neither steers nor paints.
    pub fn drags_to_look(&self, framing: Framing) -> bool {
        self.drags_to_look && framing.has_tools()
    }

    fn zoom_to(&mut self, cell: f64, from: Camera) {
        self.zoom = Some(cell);
        // Coming from the whole map, the view finds the snake again.
        if from.shows_all() {
            self.centre = None;
        }
    }
}
