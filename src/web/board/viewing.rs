//! How the player has zoomed, panned and explored the board.

use yew::prelude::*;

use super::camera::Camera;
use crate::{
    grid::Position,
    web::widgets::{Button, group},
};

/// The height of the row of zoom buttons, as in `board.css`.
pub const TOOLS_HEIGHT: f64 = 50.0;
const ZOOM_STEP: f64 = 1.5;

#[derive(Default)]
pub struct Viewing {
    /// The cell size asked for.
    zoom: Option<f64>,
    /// Panning and exploring last only while the snake stays where it was then.
    head: Option<Position>,
    centre: Option<(f64, f64)>,
    cursor: Option<Position>,
    /// One finger pans, instead of steering.
    pub is_panning: bool,
}

#[derive(Clone)]
pub enum Change {
    Zoom(f64),
    Pan { camera: Camera, head: Option<Position>, by: (f64, f64), zoom: f64 },
    Explore { head: Option<Position>, to: Position },
    TogglePanning,
}

impl Viewing {
    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Zoom(cell) => self.zoom = Some(cell),
            Change::Pan { camera, head, by, zoom } => {
                if zoom != 1.0 {
                    // The camera rounds its cell size, which would swallow a slow pinch.
                    let unrounded = self.zoom.filter(|asked| (asked - camera.cell).abs() < 2.0);
                    self.zoom = Some(unrounded.unwrap_or(camera.cell) * zoom);
                }
                self.cursor = self.cursor(head);
                (self.head, self.centre) = (head, Some(camera.dragged(by).centre));
            }
            Change::Explore { head, to } => {
                (self.head, self.centre, self.cursor) = (head, None, Some(to))
            }
            Change::TogglePanning => (self.is_panning, self.centre) = (!self.is_panning, None),
        }
    }

    pub fn cursor(&self, head: Option<Position>) -> Option<Position> {
        self.cursor.filter(|_| self.head == head)
    }

    /// `initial` is the view before any zooming.
    pub fn camera(&self, initial: Camera, head: Option<Position>) -> Camera {
        let camera = self.zoom.map_or(initial, |cell| initial.zoomed_to(cell));
        match self.centre.filter(|_| self.head == head) {
            Some(centre) => camera.centred(centre),
            None => camera.following(self.cursor(head).or(head).unwrap_or_default()),
        }
    }

    pub fn is_panned(&self, head: Option<Position>) -> bool {
        self.centre.is_some() && self.head == head
    }
}

pub fn tools(
    viewing: &Viewing,
    change: &Callback<Change>,
    camera: Camera,
    offers_panning: bool,
) -> Html {
    let zoom =
        |label, icon, cell| Button::sending(label, change, Change::Zoom(cell)).icon(icon).bare();
    let whole = if camera.shows_all() { camera.close_up().cell } else { 0.0 };
    let mut buttons = vec![
        zoom("Zoom out", "zoom-out", camera.cell / ZOOM_STEP).enabled(!camera.shows_all()),
        zoom("Zoom in", "zoom-in", camera.cell * ZOOM_STEP),
        zoom("Whole map", "whole", whole).pressed(camera.shows_all()),
    ];
    if offers_panning {
        let toggle = change.reform(|()| Change::TogglePanning);
        buttons.push(Button::new("Drag to look", toggle).icon("pan").pressed(viewing.is_panning));
    }
    group("board-tools", buttons.into_iter().map(Button::html).collect())
}
