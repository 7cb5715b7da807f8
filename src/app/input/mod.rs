//! This module works out what keys and fingers mean, before any screen sees them.
//!
//! [`keys`] reads the keyboard, and [`gestures`] reads fingers and the mouse. [`presses`] keeps a
//! press that was meant for one screen from acting on the next.

pub mod gestures;
pub mod keys;
pub mod presses;

/// A point is measured in CSS pixels from the top left of the window or of a board.
pub type Point = (f64, f64);

/// A text area freezes the page for seconds on many more lines than this, and no map needs them.
const MAX_LINES: usize = 5_000;

pub fn has_too_many_lines(text: &str) -> bool {
    let line_ends = |end| text.bytes().filter(|&byte| byte == end).count();
    line_ends(b'\n').max(line_ends(b'\r')) >= MAX_LINES
}

fn distance(a: Point, b: Point) -> f64 {
    ((a.0 - b.0).powi(2) + (a.1 - b.1).powi(2)).sqrt()
}
