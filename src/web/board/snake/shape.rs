//! The shape of a snake part of the way through a move, in hundredths of a cell.

use crate::grid::{Body, Position};

pub const BODY_RADIUS: f64 = 30.0;
const TIP_RADIUS: f64 = 5.0;
/// This length and the next two are measured along the snake, in cells.
const TAPER: f64 = 1.7;
const TIP_OVERHANG: f64 = 0.4;
/// A snake without coins still gets a stump, or it would not look like a snake.
const STUMP: f64 = 0.9;
const TAPER_DISCS: u16 = 24;

/// The spots of a longer snake stand still, so that only its two ends need painting again.
const LONGEST_GLIDING: usize = 24;
/// This many segments at the tip of such a long snake still move.
const MOVING_TIP: usize = 3;

pub type Point = (i32, i32);

#[derive(Clone, Copy, PartialEq)]
pub struct Area {
    pub top_left: Point,
    pub bottom_right: Point,
}

pub struct Shape {
    pub head: Option<Point>,
    /// The trunk is the centre line of the part with full width, in as many pieces as the area cuts
    /// it into.
    pub trunk: Vec<Vec<Point>>,
    /// The tail is a row of ever smaller discs, each with its radius.
    pub tail: Vec<(Point, f64)>,
    /// Each segment has one spot.
    pub spots: Vec<Point>,
}

/// An outline is a snake after a move, ready to be drawn at any point of that move.
pub struct Outline {
    /// The spine holds the centres of the cells from the head back to two past the tip.
    spine: Vec<Point>,
    tail_len: usize,
    grew: bool,
}

impl Area {
    fn of(point: Point) -> Self {
        Self { top_left: point, bottom_right: point }
    }

    pub fn union(self, other: Self) -> Self {
        let Self { top_left: a, bottom_right: b } = self;
        let Self { top_left: c, bottom_right: d } = other;
        Self { top_left: (a.0.min(c.0), a.1.min(c.1)), bottom_right: (b.0.max(d.0), b.1.max(d.1)) }
    }

    fn widened(self, by: i32) -> Self {
        let Self { top_left: (left, top), bottom_right: (right, bottom) } = self;
        Self { top_left: (left - by, top - by), bottom_right: (right + by, bottom + by) }
    }

    fn contains(self, point: Point) -> bool {
        self.union(Self::of(point)) == self
    }
}

impl Outline {
    pub fn of(body: &Body) -> Self {
        let centre = |at: Position| (i32::from(at.x) * 100 + 50, i32::from(at.y) * 100 + 50);
        let mut spine: Vec<Point> = body.segments().chain(body.wake()).map(centre).collect();
        // At the start there is no wake yet, so the line goes straight on.
        while spine.len() < body.tail_len() + 3 {
            let (dx, dy) = body.heading().offset();
            spine.push(match spine[..] {
                [.., before, last] => (2 * last.0 - before.0, 2 * last.1 - before.1),
                _ => (spine[0].0 - 100 * i32::from(dx), spine[0].1 - 100 * i32::from(dy)),
            });
        }
        Self { spine, tail_len: body.tail_len(), grew: body.grew() }
    }

    /// Returns as much of the snake as shows in `area`, with `lag` of the last move still to come.
    pub fn shape(&self, lag: f64, area: Area) -> Shape {
        // A piece that begins this far outside the area can still reach into it.
        let area = area.widened(150);
        let overhang = if self.tail_len == 0 { STUMP } else { TIP_OVERHANG };
        let tip = self.tail_len as f64 + overhang + if self.grew { 0.0 } else { lag };
        let waist = (tip - TAPER).max(lag);
        let discs = (0..=TAPER_DISCS).map(|disc| {
            let part = f64::from(disc) / f64::from(TAPER_DISCS);
            (
                self.at(waist + (tip - waist) * part),
                BODY_RADIUS - (BODY_RADIUS - TIP_RADIUS) * part * part,
            )
        });
        let mut spots = if self.is_long() {
            self.spine[1..=self.tail_len - MOVING_TIP].to_vec()
        } else {
            let places = (1..=self.tail_len).map(|segment| segment as f64 + lag - 0.2);
            places.filter(|&along| along < tip - 0.5).map(|along| self.at(along)).collect()
        };
        spots.retain(|&spot| area.contains(spot));
        Shape {
            head: Some(self.at(lag)).filter(|&head| area.contains(head)),
            trunk: self.trunk(lag, waist, area),
            tail: discs.filter(|&(centre, _)| area.contains(centre)).collect(),
            spots,
        }
    }

    /// Returns the two areas that change during the move, or `None` if the whole snake changes.
    pub fn moving_ends(&self) -> Option<[Area; 2]> {
        let around = |cells: &[Point]| cells.iter().copied().map(Area::of).reduce(Area::union);
        let tip = self.is_long().then(|| self.tail_len - MOVING_TIP)?;
        // The tongue reaches into the next cell.
        Some([around(&self.spine[..2])?.widened(150), around(&self.spine[tip..])?.widened(50)])
    }

    /// Returns whether this snake is `earlier` after one more move, with none of it cut off.
    pub fn follows(&self, earlier: &Self) -> bool {
        self.tail_len >= earlier.tail_len
            && earlier.spine.starts_with(&self.spine[1..=self.tail_len])
    }

    fn is_long(&self) -> bool {
        self.tail_len > LONGEST_GLIDING
    }

    fn trunk(&self, from: f64, to: f64, area: Area) -> Vec<Vec<Point>> {
        let joints = (from as usize + 1..to.ceil() as usize).map(|joint| self.spine[joint]);
        let points = Vec::from_iter([self.at(from)].into_iter().chain(joints).chain([self.at(to)]));
        let mut lines: Vec<Vec<Point>> = Vec::new();
        let mut draw = |from: Point, to: Point| match lines.last_mut() {
            _ if !area.contains(from) => {}
            Some(line) if line.last() == Some(&from) => line.push(to),
            _ => lines.push(vec![from, to]),
        };
        for (&from, &to) in points.iter().zip(&points[1..]) {
            match over_the_edge(from, to) {
                Some((dx, dy)) => {
                    draw(from, (from.0 + dx, from.1 + dy));
                    draw((to.0 - dx, to.1 - dy), to);
                }
                None => draw(from, to),
            }
        }
        lines
    }

    /// Returns the point `along` cells behind the head's cell.
    fn at(&self, along: f64) -> Point {
        let from = self.spine[along as usize];
        let to = self.spine[along as usize + 1];
        let (from, to) = match over_the_edge(from, to) {
            Some((dx, dy)) if along.fract() < 0.5 => (from, (from.0 + dx, from.1 + dy)),
            Some((dx, dy)) => ((to.0 - dx, to.1 - dy), to),
            None => (from, to),
        };
        let between = |a: i32, b: i32| a + (f64::from(b - a) * along.fract()) as i32;
        (between(from.0, to.0), between(from.1, to.1))
    }
}

/// Returns the step that leaves the board, if two consecutive points are on opposite sides of it.
fn over_the_edge(from: Point, to: Point) -> Option<Point> {
    let away =
        |from: i32, to: i32| if (to - from).abs() > 200 { (from - to).signum() * 100 } else { 0 };
    Some((away(from.0, to.0), away(from.1, to.1))).filter(|&step| step != (0, 0))
}
