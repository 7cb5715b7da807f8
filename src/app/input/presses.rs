//! This module keeps a press that was meant for one screen from acting on the next.
//!
//! When a control goes from under a finger, what takes its place ignores that place for a moment.

use super::Point;

/// This is the longest gap between the two halves of a double tap.
const DOUBLE_TAP_MS: f64 = 400.0;
/// A player who is steering goes on pressing for longer than a double tap takes.
const STEERING_MS: f64 = 600.0;
/// The second half of a double tap may land this many pixels from the first.
const DOUBLE_TAP_REACH: f64 = 28.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub top_left: Point,
    pub bottom_right: Point,
}

/// An aim records where the player has been pressing, and until when they may go on by momentum.
#[derive(Clone, Copy, Debug)]
pub struct Aim {
    area: Area,
    is_steering: bool,
    until_ms: f64,
}

impl Area {
    pub fn contains(self, (x, y): Point) -> bool {
        (self.top_left.0..=self.bottom_right.0).contains(&x)
            && (self.top_left.1..=self.bottom_right.1).contains(&y)
    }
}

impl Aim {
    pub fn at_button((x, y): Point, now_ms: f64) -> Self {
        let corner = |sign: f64| (x + sign * DOUBLE_TAP_REACH, y + sign * DOUBLE_TAP_REACH);
        let area = Area { top_left: corner(-1.0), bottom_right: corner(1.0) };
        Self { area, is_steering: false, until_ms: now_ms + DOUBLE_TAP_MS }
    }

    /// Returns the aim of a player who is steering anywhere in `area`, the pad or the board.
    pub fn steering(area: Area, now_ms: f64) -> Self {
        Self { area, is_steering: true, until_ms: now_ms + STEERING_MS }
    }

    pub fn is_steering(self) -> bool {
        self.is_steering
    }

    /// Starts a steering player's wait again, because the game has only now ended.
    pub fn linger(&mut self, now_ms: f64) {
        if self.is_steering {
            self.until_ms = now_ms + STEERING_MS;
        }
    }

    /// Whether a press was meant for the control that was here, now that it has gone.
    pub fn claims(&mut self, at: Point, now_ms: f64) -> bool {
        let is_left_over = now_ms < self.until_ms && self.area.contains(at);
        // A quick run of presses is swallowed whole. Slower ones are meant.
        if is_left_over && self.is_steering {
            self.until_ms = self.until_ms.max(now_ms + DOUBLE_TAP_MS);
        }
        is_left_over
    }
}
