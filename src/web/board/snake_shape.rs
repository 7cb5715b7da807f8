//! The outline of a snake part of the way through a move, in hundredths of a cell.

use std::fmt::Write;

use crate::{
    app::viewport::Window,
    grid::{Body, Position},
};

const BODY_RADIUS: f64 = 30.0;
const TIP_RADIUS: f64 = 5.0;
/// Lengths along the snake, in cells.
const TAPER: f64 = 1.7;
const TIP_OVERHANG: f64 = 0.4;
/// A snake without coins still gets a stump, or it would not look like a snake.
const STUMP: f64 = 0.9;
const TAPER_DISCS: u16 = 24;

type Point = (i32, i32);

/// A longer snake has a middle that is drawn once for each move, and not for each frame.
const LONGEST_GLIDING: usize = 24;
/// How many segments at the tip of such a snake still glide.
const GLIDING_TIP: usize = 3;

/// SVG path data.
#[derive(Default)]
pub struct Shape {
    /// The centre line of the part with full width.
    pub trunk: String,
    /// Ever smaller discs.
    pub tail: String,
    /// A dot for each segment.
    pub spots: String,
}

/// A snake after a move, ready to be drawn at any point of it.
pub struct Outline {
    spine: Spine,
    tail_len: usize,
    grew: bool,
    window: Window,
    pub middle: Shape,
}

impl Outline {
    pub fn of(body: &Body, window: &Window) -> Self {
        let (tail_len, grew) = (body.tail_len(), body.grew());
        let mut outline = Self {
            spine: Spine::of(body),
            tail_len,
            grew,
            window: window.clone(),
            middle: Shape::default(),
        };
        if let Some(last) = outline.last_still() {
            let spots = outline.spots((1..=tail_len - GLIDING_TIP).map(|segment| segment as f64));
            outline.middle = Shape { trunk: outline.trunk(1.0, last), spots, ..Shape::default() };
        }
        outline
    }

    /// `lag` is how much of the last move is still to be shown, from 1 down to 0.
    pub fn head(&self, lag: f64) -> Point {
        self.spine.at(lag)
    }

    /// Between the head and the middle, where there is one.
    pub fn neck(&self, lag: f64) -> Shape {
        Shape {
            trunk: self.last_still().map(|_| self.trunk(lag, 1.0)).unwrap_or_default(),
            ..Shape::default()
        }
    }

    /// All that is behind the middle, or else the whole snake.
    pub fn rear(&self, lag: f64) -> Shape {
        let overhang = if self.tail_len == 0 { STUMP } else { TIP_OVERHANG };
        let tip = self.tail_len as f64 + overhang + if self.grew { 0.0 } else { lag };
        let waist = (tip - TAPER).max(lag);
        let mut tail = String::new();
        for disc in 0..=TAPER_DISCS {
            let part = f64::from(disc) / f64::from(TAPER_DISCS);
            let (x, y) = self.spine.at(waist + (tip - waist) * part);
            let r = (BODY_RADIUS - (BODY_RADIUS - TIP_RADIUS) * part * part) as i32;
            write!(tail, "M{} {y}a{r} {r} 0 0 0 {} 0a{r} {r} 0 0 0 -{1} 0", x - r, 2 * r).ok();
        }
        let gliding = if self.last_still().is_some() { 0 } else { self.tail_len };
        let spots = (1..=gliding).map(|segment| segment as f64 + lag - 0.2);
        let spots = self.spots(spots.filter(|&along| along < tip - 0.5));
        Shape { trunk: self.trunk(self.last_still().unwrap_or(lag), waist), tail, spots }
    }

    /// Where the middle ends, in cells behind the head's.
    fn last_still(&self) -> Option<f64> {
        (self.tail_len > LONGEST_GLIDING).then(|| (self.tail_len - GLIDING_TIP) as f64)
    }

    fn trunk(&self, from: f64, to: f64) -> String {
        let joints = (from as usize + 1..to.ceil() as usize).map(|joint| self.spine.0[joint]);
        let points = [self.spine.at(from)].into_iter().chain(joints).chain([self.spine.at(to)]);
        let (mut path, mut last) = (String::new(), None);
        for point @ (x, y) in points {
            let is_shown = self.shows(point);
            match last.filter(|_| is_shown).map(|last| (last, over_the_edge(last, point))) {
                Some(((last_x, last_y), Some((dx, dy)))) => {
                    write!(path, "L{} {}M{} {}L{x} {y}", last_x + dx, last_y + dy, x - dx, y - dy)
                }
                Some((_, None)) => write!(path, "L{x} {y}"),
                None if is_shown => write!(path, "M{x} {y}"),
                None => Ok(()),
            }
            .ok();
            last = is_shown.then_some(point);
        }
        path
    }

    fn spots(&self, places: impl Iterator<Item = f64>) -> String {
        let mut path = String::new();
        for (x, y) in places.map(|along| self.spine.at(along)).filter(|&point| self.shows(point)) {
            write!(path, "M{x} {y}h0").ok();
        }
        path
    }

    fn shows(&self, (x, y): Point) -> bool {
        let [left, top, width, height] = self.window.cells().map(|cells| cells * 100);
        (left - 100..left + width + 100).contains(&x)
            && (top - 100..top + height + 100).contains(&y)
    }
}

/// The step that leaves the board, if two points that follow each other are on opposite sides of it.
fn over_the_edge(from: Point, to: Point) -> Option<Point> {
    let away =
        |from: i32, to: i32| if (to - from).abs() > 200 { (from - to).signum() * 100 } else { 0 };
    Some((away(from.0, to.0), away(from.1, to.1))).filter(|&step| step != (0, 0))
}

/// The centres of the cells from the head back to two past the tip.
struct Spine(Vec<Point>);

impl Spine {
    fn of(body: &Body) -> Self {
        let centre = |at: Position| (i32::from(at.x) * 100 + 50, i32::from(at.y) * 100 + 50);
        let mut points: Vec<Point> = body.segments().chain(body.wake()).map(centre).collect();
        // At the start there is no wake yet, so the line goes straight on.
        while points.len() < body.tail_len() + 3 {
            let (dx, dy) = body.heading().offset();
            points.push(match points[..] {
                [.., before, last] => (2 * last.0 - before.0, 2 * last.1 - before.1),
                _ => (points[0].0 - 100 * i32::from(dx), points[0].1 - 100 * i32::from(dy)),
            });
        }
        Self(points)
    }

    /// The point `along` cells behind the head's cell.
    fn at(&self, along: f64) -> Point {
        let (from, to) = (self.0[along as usize], self.0[along as usize + 1]);
        let (from, to) = match over_the_edge(from, to) {
            Some((dx, dy)) if along.fract() < 0.5 => (from, (from.0 + dx, from.1 + dy)),
            Some((dx, dy)) => ((to.0 - dx, to.1 - dy), to),
            None => (from, to),
        };
        let between = |a: i32, b: i32| a + (f64::from(b - a) * along.fract()) as i32;
        (between(from.0, to.0), between(from.1, to.1))
    }
}
