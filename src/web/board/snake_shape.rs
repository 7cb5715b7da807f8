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

/// SVG path data, and the head's place.
pub struct Shape {
    /// The centre line of the part with full width.
    pub trunk: String,
    /// Ever smaller discs.
    pub tail: String,
    /// A dot for each segment.
    pub spots: String,
    pub head: Point,
}

impl Shape {
    /// `lag` is how much of the last move is still to be shown, from 1 down to 0.
    pub fn of(body: &Body, lag: f64, window: &Window) -> Self {
        let spine = Spine::of(body);
        let overhang = if body.tail_len() == 0 { STUMP } else { TIP_OVERHANG };
        let tip = body.tail_len() as f64 + overhang + if body.grew() { 0.0 } else { lag };
        let waist = (tip - TAPER).max(lag);
        let [left, top, width, height] = window.cells().map(|cells| cells * 100);
        let in_view = |(x, y): Point| {
            (left - 100..left + width + 100).contains(&x)
                && (top - 100..top + height + 100).contains(&y)
        };

        let (mut trunk, mut tail, mut spots) = (String::new(), String::new(), String::new());
        let joints = (1..waist.ceil() as usize).map(|joint| spine.0[joint]);
        let mut pen = 'M';
        for (x, y) in [spine.at(lag)].into_iter().chain(joints).chain([spine.at(waist)]) {
            if in_view((x, y)) {
                write!(trunk, "{pen}{x} {y}").ok();
            }
            pen = if in_view((x, y)) { 'L' } else { 'M' };
        }
        for disc in 0..=TAPER_DISCS {
            let part = f64::from(disc) / f64::from(TAPER_DISCS);
            let (x, y) = spine.at(waist + (tip - waist) * part);
            let r = (BODY_RADIUS - (BODY_RADIUS - TIP_RADIUS) * part * part) as i32;
            write!(tail, "M{} {y}a{r} {r} 0 0 0 {} 0a{r} {r} 0 0 0 -{1} 0", x - r, 2 * r).ok();
        }
        let marks = (1..=body.tail_len()).map(|segment| segment as f64 + lag - 0.2);
        for (x, y) in marks.filter(|&along| along < tip - 0.5).map(|along| spine.at(along)) {
            if in_view((x, y)) {
                write!(spots, "M{x} {y}h0").ok();
            }
        }
        Self { trunk, tail, spots, head: spine.at(lag) }
    }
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
        let between = |a: i32, b: i32| a + (f64::from(b - a) * along.fract()) as i32;
        (between(from.0, to.0), between(from.1, to.1))
    }
}
