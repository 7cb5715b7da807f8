//! The camera says which part of a map is in view, and how large it is drawn.

use std::ops::Range;

use crate::grid::{Position, Size};

/// A smaller cell is hard to read. Like the other cell sizes here, this is in CSS pixels.
const SMALLEST_LEGIBLE: f64 = 15.0;
/// In less height than this a close-up and its buttons would leave a strip of a few rows, and a
/// smaller picture of the whole map is more use.
const LOW_ROOM: f64 = 240.0;
const SMALLEST_IN_LOW_ROOM: f64 = 10.0;
const SMALLEST_PAINTABLE: f64 = 24.0;
const CLOSE_UP: f64 = 30.0;
/// A close-up is less close where it would show fewer rows than this.
const LEAST_ROWS: f64 = 7.0;
const LARGEST: f64 = 64.0;
/// Below this cell size, sprites are specks and there are too many of them.
const SMALLEST_DETAILED: f64 = 12.0;
/// A map of up to this many cells is drawn in detail at any size.
const ALWAYS_DETAILED: usize = 1200;

/// This many cells are drawn beyond the view, which glides and so can be behind the camera.
const MARGIN: f64 = 2.0;
/// A finger can take hold of a cell from `GRIP` cells away from its middle, or from `LEAST_GRIP`
/// pixels if that is further.
const GRIP: f64 = 0.6;
const LEAST_GRIP: f64 = 18.0;

/// A map is drawn in square chunks with this many cells on a side.
pub const CHUNK: u16 = 8;

/// A window holds the chunks to draw.
#[derive(Clone, PartialEq)]
pub struct Window {
    pub columns: Range<u16>,
    pub rows: Range<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    map: Size,
    /// The board has this much room, in pixels.
    room: (f64, f64),
    /// This is the side of a cell, in pixels.
    pub cell: f64,
    /// This point of the map, measured in cells, is in the middle of the view.
    pub centre: (f64, f64),
}

impl Camera {
    /// Shows the whole map, however small that makes it.
    pub fn whole(map: Size, room: (f64, f64)) -> Self {
        Self { map, room, cell: 0.0, centre: (0.0, 0.0) }.zoomed_to(0.0)
    }

    pub fn is_legible(self) -> bool {
        self.cell >= if self.room.1 < LOW_ROOM { SMALLEST_IN_LOW_ROOM } else { SMALLEST_LEGIBLE }
    }

    pub fn is_paintable(self) -> bool {
        self.cell >= SMALLEST_PAINTABLE
    }

    pub fn close_up(self) -> Self {
        self.zoomed_to((self.room.1 / LEAST_ROWS).clamp(SMALLEST_LEGIBLE, CLOSE_UP))
    }

    pub fn is_detailed(self) -> bool {
        self.cell >= SMALLEST_DETAILED || self.map.area() <= ALWAYS_DETAILED
    }

    pub fn zoomed_to(self, cell: f64) -> Self {
        let fitting =
            (self.room.0 / f64::from(self.map.width)).min(self.room.1 / f64::from(self.map.height));
        let zoomed = Self { cell: cell.max(fitting).min(LARGEST), ..self };
        // Whole pixels keep seams out of the walls.
        let cell = if zoomed.is_detailed() { zoomed.cell.floor() } else { zoomed.cell };
        Self { cell: cell.max(0.25), ..self }.centred(self.centre)
    }

    pub fn following(self, at: Position) -> Self {
        self.centred((f64::from(at.x) + 0.5, f64::from(at.y) + 0.5))
    }

    /// Moves the camera as near to `centre` as it can be without looking past the edge of the map.
    pub fn centred(self, centre: (f64, f64)) -> Self {
        let keep_inside = |wanted: f64, view: f64, cells: u16| {
            let half = view / self.cell / 2.0;
            wanted.min(f64::from(cells) - half).max(half)
        };
        let (width, height) = self.view();
        let centre = (
            keep_inside(centre.0, width, self.map.width),
            keep_inside(centre.1, height, self.map.height),
        );
        Self { centre, ..self }
    }

    /// Returns the whole map's size in pixels.
    pub fn world(self) -> (f64, f64) {
        (self.cell * f64::from(self.map.width), self.cell * f64::from(self.map.height))
    }

    /// Returns the visible part's size in pixels.
    pub fn view(self) -> (f64, f64) {
        let world = self.world();
        (world.0.min(self.room.0), world.1.min(self.room.1))
    }

    pub fn shows_all(self) -> bool {
        let world = self.world();
        let view = self.view();
        world.0 - view.0 < 1.0 && world.1 - view.1 < 1.0
    }

    /// Returns how far the view's top left corner is into the map, in pixels.
    pub fn scroll(self) -> (f64, f64) {
        let view = self.view();
        (self.centre.0 * self.cell - view.0 / 2.0, self.centre.1 * self.cell - view.1 / 2.0)
    }

    /// Returns the visible cells under a line, whose ends are measured from the view's top left
    /// corner.
    pub fn cells_along(self, from: (f64, f64), to: (f64, f64)) -> Vec<Position> {
        self.points_along(from, to).filter_map(|point| self.position_at(point)).collect()
    }

    /// Converts a movement from pixels to cells. The movement stops at the view's edge if there is
    /// map beyond, where the snake would go out of sight.
    pub fn movement(self, from: (f64, f64), to: (f64, f64)) -> (f64, f64) {
        let view = self.view();
        let [from, to] = [from, to].map(|(x, y)| {
            if self.shows_all() { (x, y) } else { (x.clamp(0.0, view.0), y.clamp(0.0, view.1)) }
        });
        ((to.0 - from.0) / self.cell, (to.1 - from.1) / self.cell)
    }

    pub fn grips(self, point: (f64, f64), at: Position) -> bool {
        let (x, y) = self.in_cells(point);
        let reach = GRIP.max(LEAST_GRIP / self.cell);
        (x - f64::from(at.x) - 0.5).abs().max((y - f64::from(at.y) - 0.5).abs()) <= reach
    }

    /// Whether the view can glide here from `other` without passing over cells that are not drawn.
    pub fn is_near(self, other: Self) -> bool {
        (self.centre.0 - other.centre.0).abs().max((self.centre.1 - other.centre.1).abs()) < MARGIN
    }

    fn points_along(self, from: (f64, f64), to: (f64, f64)) -> impl Iterator<Item = (f64, f64)> {
        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        let samples = (2.0 * dx.abs().max(dy.abs()) / self.cell).ceil() as u32;
        (0..=samples).map(move |sample| {
            let part = f64::from(sample) / f64::from(samples.max(1));
            (from.0 + dx * part, from.1 + dy * part)
        })
    }

    fn in_cells(self, point: (f64, f64)) -> (f64, f64) {
        let scroll = self.scroll();
        ((point.0 + scroll.0) / self.cell, (point.1 + scroll.1) / self.cell)
    }

    pub fn position_at(self, point: (f64, f64)) -> Option<Position> {
        let view = self.view();
        let (x, y) = self.in_cells(point);
        let is_in_view = (0.0..view.0).contains(&point.0) && (0.0..view.1).contains(&point.1);
        Some(Position::new(x as u16, y as u16)).filter(|&at| is_in_view && self.map.contains(at))
    }

    pub fn window(self) -> Window {
        let chunks = |centre: f64, view: f64, cells: u16| {
            let reach = view / self.cell / 2.0 + MARGIN;
            (centre - reach) as u16 / CHUNK..((centre + reach) as u16).min(cells - 1) / CHUNK + 1
        };
        let (width, height) = self.view();
        Window {
            columns: chunks(self.centre.0, width, self.map.width),
            rows: chunks(self.centre.1, height, self.map.height),
        }
    }
}

impl Window {
    pub fn contains(&self, at: Position) -> bool {
        self.columns.contains(&(at.x / CHUNK)) && self.rows.contains(&(at.y / CHUNK))
    }

    /// Returns the left, top, width and height of the window, in cells.
    pub fn cells(&self) -> [i32; 4] {
        let columns = &self.columns;
        let rows = &self.rows;
        [columns.start, rows.start, columns.end - columns.start, rows.end - rows.start]
            .map(|chunks| i32::from(chunks * CHUNK))
    }
}
