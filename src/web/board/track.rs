//! The shape of a route's line, in hundredths of a cell.
//!
//! The line runs through the middle of each cell, and beside itself where the route goes the same
//! way again, so that it can be followed from end to end.

use std::{collections::HashMap, fmt::Write, ops::Range};

use crate::grid::{Direction, Position};

/// Each further pass over the same cells runs this far from their middle.
const LANES: [i32; 5] = [0, 24, -24, 42, -42];
const CORNER_RADIUS: i32 = 30;
const MOVES_BETWEEN_ARROWHEADS: usize = 5;

type Point = (i32, i32);

pub struct Track(Vec<Segment>);

/// A segment is one move, placed in its lane.
struct Segment {
    from: Point,
    heading: Point,
}

impl Track {
    pub fn new(start: Position, moves: &[Direction]) -> Self {
        let mut at = (i32::from(start.x) * 100 + 50, i32::from(start.y) * 100 + 50);
        let mut passes = HashMap::<Point, usize>::new();
        let mut segments = Vec::new();
        for run in moves.chunk_by(PartialEq::eq) {
            let heading = (i32::from(run[0].offset().0), i32::from(run[0].offset().1));
            let cells = || (0..run.len() as i32).map(move |nth| along(at, heading, nth * 100));
            let borders = || cells().map(|cell| along(cell, heading, 50));
            let pass =
                borders().filter_map(|border| passes.get(&border).copied()).max().unwrap_or(0);
            passes.extend(borders().map(|border| (border, pass + 1)));
            let across = (heading.1.abs(), heading.0.abs());
            let lane = LANES[pass % LANES.len()];
            segments
                .extend(cells().map(|cell| Segment { from: along(cell, across, lane), heading }));
            at = along(at, heading, run.len() as i32 * 100);
        }
        Self(segments)
    }

    /// Returns the line of the given moves as SVG path data.
    pub fn line(&self, moves: Range<usize>) -> String {
        let segments = &self.0[moves];
        let Some((first, last)) = segments.first().zip(segments.last()) else {
            return String::new();
        };
        let mut path = format!("M{}", pair(first.from));
        for turn in segments.windows(2).filter(|two| two[0].heading != two[1].heading) {
            let one = &turn[0];
            let next = &turn[1];
            let end = along(one.from, one.heading, 100);
            // Turning back has two corners, and any other turn has the one where the lanes cross.
            let corners = match (one.heading.0 == 0, next.heading.0 == 0) {
                (true, false) => [(end.0, next.from.1); 2],
                (false, true) => [(next.from.0, end.1); 2],
                _ => [end, next.from].map(|at| along(at, one.heading, CORNER_RADIUS / 2)),
            };
            let before = along(corners[0], one.heading, -CORNER_RADIUS);
            let after = along(corners[1], next.heading, CORNER_RADIUS);
            let [before, first, second, after] = [before, corners[0], corners[1], after].map(pair);
            write!(path, "L{before}C{first} {second} {after}").ok();
        }
        format!("{path}L{}", pair(along(last.from, last.heading, 100)))
    }

    pub fn arrowheads(&self, moves: Range<usize>) -> String {
        let arrowhead = |&Segment { from, heading }: &Segment| {
            let tip = along(from, heading, 62);
            let across = (heading.1, heading.0);
            let barb = |side| along(along(tip, heading, -22), across, side);
            format!("M{} {} {}z", pair(barb(-15)), pair(tip), pair(barb(15)))
        };
        let due = moves.filter(|nth| nth % MOVES_BETWEEN_ARROWHEADS == 1);
        due.map(|nth| arrowhead(&self.0[nth])).collect()
    }
}

fn along((x, y): Point, (dx, dy): Point, distance: i32) -> Point {
    (x + dx * distance, y + dy * distance)
}

fn pair((x, y): Point) -> String {
    format!("{x} {y}")
}
