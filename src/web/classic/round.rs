//! One game of Classic against the clock. Times are milliseconds on the page's clock.

use crate::{
    classic::{Game, Settings},
    grid::Direction,
};

/// After the end, keys count as still being hammered until there is a gap this long.
const HAMMERING_GAP_MS: f64 = 500.0;

pub struct Round {
    pub game: Game,
    pub best_before: usize,
    tick_ms: f64,
    /// While the clock runs: since when, and when the next move is due.
    running: Option<(f64, f64)>,
    earlier_ms: f64,
    last_hammered: f64,
}

#[derive(Clone, Copy)]
pub enum Action {
    Steer(Direction),
    Tick,
    Pause,
    TogglePause,
    Restart,
}

impl Round {
    pub fn new(settings: Settings, seed: u64, best_before: usize) -> Self {
        Self {
            game: Game::new(settings.field, seed),
            best_before,
            tick_ms: settings.speed.milliseconds_per_move().into(),
            running: None,
            earlier_ms: 0.0,
            last_hammered: 0.0,
        }
    }

    pub fn is_over(&self) -> bool {
        self.game.ending().is_some()
    }

    pub fn is_paused(&self) -> bool {
        self.game.has_started() && !self.is_over() && self.running.is_none()
    }

    pub fn next_move_at(&self) -> Option<f64> {
        self.running.map(|(_, due)| due)
    }

    pub fn elapsed_ms(&self, now: f64) -> f64 {
        self.earlier_ms + self.running.map_or(0.0, |(since, _)| now - since)
    }

    pub fn is_being_hammered(&self, now: f64) -> bool {
        now - self.last_hammered < HAMMERING_GAP_MS
    }

    pub fn steer(&mut self, direction: Direction, now: f64) {
        if self.is_over() {
            self.last_hammered = now;
        } else if !self.game.has_started() {
            self.game.steer(direction);
            self.running = Some((now, now));
            self.tick(now);
        } else if !self.is_paused() {
            self.game.steer(direction);
        }
    }

    pub fn tick(&mut self, now: f64) {
        let Some((since, due)) = self.running else { return };
        self.game.tick();
        // A slightly late move keeps the beat. After a stall the snake does not catch up.
        let beat = if now - due < self.tick_ms / 2.0 { due } else { now };
        self.running = Some((since, beat + self.tick_ms));
        if self.is_over() {
            self.pause(now);
            self.last_hammered = now;
        }
    }

    pub fn pause(&mut self, now: f64) {
        self.earlier_ms = self.elapsed_ms(now);
        self.running = None;
    }

    pub fn toggle_pause(&mut self, now: f64) {
        if self.is_paused() {
            self.running = Some((now, now + self.tick_ms));
        } else {
            self.pause(now);
        }
    }
}
