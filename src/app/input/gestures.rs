//! This module turns the comings and goings of pointers into taps, swipes, drags and pinches.

use super::{Point, distance};
use crate::grid::Direction;

/// A pointer that moves less than this many pixels is tapping.
const TAP_SLOP: f64 = 10.0;
const SWIPE_LENGTH: f64 = 22.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    /// A pen counts as a finger.
    Finger,
    LeftButton,
    RightButton,
}

/// A `Drag` says what dragging with one pointer means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Drag {
    /// Each touch makes one swipe. Two fingers pinch if there is anything to zoom, and otherwise
    /// one may rest while the other plays.
    Swipe {
        can_pinch: bool,
    },
    /// Each change of direction makes a swipe, without lifting the finger. Each finger is on its
    /// own.
    Steer,
    Draw,
    Erase,
    /// One finger draws, while any other finger may rest.
    Trace,
    Pan,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Tap(Point),
    Swipe(Direction),
    /// The pointer has drawn part of a line. `is_new` is true for the first part.
    Draw {
        from: Point,
        to: Point,
        is_new: bool,
    },
    Erase {
        from: Point,
        to: Point,
        is_new: bool,
    },
    /// The line has ended.
    Lift,
    /// A second finger has made a pinch of a line, which was therefore not meant.
    Retract,
    /// What was under `from` should now be under `to`, and `zoom` times as large.
    Pan {
        from: Point,
        to: Point,
        zoom: f64,
    },
}

#[derive(Debug, Default)]
pub struct Tracker {
    pointers: Vec<Contact>,
}

#[derive(Debug)]
struct Contact {
    id: i32,
    drag: Drag,
    at: Point,
    /// A tap or the next swipe is measured from this point.
    anchor: Point,
    has_moved: bool,
    swiped: Option<Direction>,
    /// The pointer has been half of a pinch, and means nothing else until it lifts.
    has_pinched: bool,
}

impl Gesture {
    pub fn map(mut self, change: impl Fn(Point) -> Point) -> Self {
        match &mut self {
            Self::Tap(at) => *at = change(*at),
            Self::Draw { from, to, .. }
            | Self::Erase { from, to, .. }
            | Self::Pan { from, to, .. } => {
                *from = change(*from);
                *to = change(*to);
            }
            Self::Swipe(_) | Self::Lift | Self::Retract => {}
        }
        self
    }
}

impl Drag {
    fn can_pinch(self) -> bool {
        !matches!(self, Self::Steer | Self::Trace | Self::Swipe { can_pinch: false })
    }
}

impl Tracker {
    /// Notes that a pointer has gone down. `is_first` says that no other pointer is down, which
    /// clears any whose lifting was missed.
    pub fn down(&mut self, id: i32, at: Point, is_first: bool, drag: Drag) -> Option<Gesture> {
        if is_first {
            self.pointers.clear();
        }
        for other in &mut self.pointers {
            other.anchor = other.at;
        }
        self.pointers.push(Contact {
            id,
            drag,
            at,
            anchor: at,
            has_moved: false,
            swiped: None,
            has_pinched: false,
        });
        if self.pointers.len() == 1 || !drag.can_pinch() {
            return None;
        }
        let was_drawing = self
            .pointers
            .iter()
            .any(|pointer| pointer.drag == Drag::Draw && pointer.has_moved && !pointer.has_pinched);
        for pointer in &mut self.pointers {
            pointer.has_pinched = true;
        }
        was_drawing.then_some(Gesture::Retract)
    }

    pub fn moved(&mut self, id: i32, to: Point) -> Option<Gesture> {
        let others = || self.pointers.iter().filter(|other| other.id != id);
        let partner = others().next().map(|other| other.at);
        let others_rest = others().all(|other| distance(other.at, other.anchor) <= TAP_SLOP);

        let pointer = self.pointers.iter_mut().find(|pointer| pointer.id == id)?;
        let from = std::mem::replace(&mut pointer.at, to);
        let is_new = !pointer.has_moved;
        pointer.has_moved |= distance(to, pointer.anchor) > TAP_SLOP;
        let from_start = if is_new { pointer.anchor } else { from };
        match pointer.drag {
            _ if pointer.has_pinched => partner.map(|partner| pinch(from, to, partner)),
            _ if !pointer.has_moved => None,
            Drag::Pan => Some(Gesture::Pan { from: from_start, to, zoom: 1.0 }),
            Drag::Draw | Drag::Trace => Some(Gesture::Draw { from: from_start, to, is_new }),
            Drag::Erase => Some(Gesture::Erase { from: from_start, to, is_new }),
            Drag::Swipe { .. } if pointer.swiped.is_some() || !others_rest => None,
            Drag::Swipe { .. } | Drag::Steer => pointer.swipe(),
        }
    }

    pub fn up(&mut self, id: i32) -> Option<Gesture> {
        let index = self.pointers.iter().position(|pointer| pointer.id == id)?;
        match self.pointers.remove(index) {
            Contact { has_moved: false, drag: Drag::Erase, anchor, at, .. } => {
                Some(Gesture::Erase { from: anchor, to: at, is_new: true })
            }
            Contact { has_moved: false, has_pinched: false, anchor, .. } => {
                Some(Gesture::Tap(anchor))
            }
            Contact { drag: Drag::Draw | Drag::Trace, .. } => Some(Gesture::Lift),
            _ => None,
        }
    }

    pub fn cancel(&mut self, id: i32) -> Option<Gesture> {
        self.up(id).filter(|gesture| *gesture == Gesture::Lift)
    }

    /// Whether a finger is steering or drawing.
    pub fn is_dragging(&self) -> bool {
        self.pointers.iter().any(|pointer| pointer.has_moved && pointer.drag != Drag::Pan)
    }
}

impl Contact {
    fn swipe(&mut self) -> Option<Gesture> {
        let (dx, dy) = (self.at.0 - self.anchor.0, self.at.1 - self.anchor.1);
        let direction = match (dx.abs() > dy.abs(), dx > 0.0, dy > 0.0) {
            _ if dx.abs().max(dy.abs()) < SWIPE_LENGTH => return None,
            (true, true, _) => Direction::East,
            (true, false, _) => Direction::West,
            (false, _, true) => Direction::South,
            (false, _, false) => Direction::North,
        };
        self.anchor = self.at;
        (self.swiped.replace(direction) != Some(direction)).then_some(Gesture::Swipe(direction))
    }
}

fn pinch(from: Point, to: Point, partner: Point) -> Gesture {
    let midway = |at: Point| ((at.0 + partner.0) / 2.0, (at.1 + partner.1) / 2.0);
    let zoom = distance(to, partner).max(1.0) / distance(from, partner).max(1.0);
    Gesture::Pan { from: midway(from), to: midway(to), zoom }
}
