//! One game of Classic against the clock. Times are milliseconds on the page's clock.

use crate::{
    classic::{Game, Settings},
    grid::Direction,
};

/// After the end, keys count as still being hammered until there is a gap this long.
const HAMMERING_GAP_MS: f64 = 500.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub settings: Settings,
    pub game: Game,
    /// The best score of any other game, in this tab or another.
    best_elsewhere: usize,
    /// A press that was meant for Pause may still be on its way.
    has_just_ended: bool,
    /// While the clock runs: since when, and when the next move is due.
    running: Option<(f64, f64)>,
    earlier_ms: f64,
    last_hammered: f64,
}

impl Round {
    pub fn new(settings: Settings, seed: u64, best_elsewhere: usize) -> Self {
        Self {
            game: Game::new(settings.field, seed),
            settings,
            best_elsewhere,
            has_just_ended: false,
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

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub fn has_just_ended(&self) -> bool {
        self.has_just_ended
    }

    pub fn best(&self) -> usize {
        self.best_elsewhere.max(self.game.score())
    }

    pub fn is_new_best(&self) -> bool {
        self.game.score() > self.best_elsewhere
    }

    /// When [`Self::tick`] is next due.
    pub fn next_tick_at(&self) -> Option<f64> {
        let settled = self.has_just_ended.then_some(self.last_hammered + HAMMERING_GAP_MS);
        self.running.map(|(_, due)| due).or(settled)
    }

    /// This game saves each point that it scores, so a higher saved score is another tab's.
    pub(super) fn note_saved_best(&mut self, saved: usize) {
        if saved > self.game.score() {
            self.best_elsewhere = saved;
        }
    }

    pub fn elapsed_ms(&self, now: f64) -> f64 {
        self.earlier_ms + self.running.map_or(0.0, |(since, _)| now - since)
    }

    pub fn is_being_hammered(&self, now: f64) -> bool {
        now - self.last_hammered < HAMMERING_GAP_MS
    }

    pub(super) fn steer(&mut self, direction: Direction, now: f64) {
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

    pub(super) fn tick(&mut self, now: f64) {
        self.has_just_ended = false;
        let Some((since, due)) = self.running else { return };
        self.game.tick();
        // A slightly late move keeps the beat. After a stall the snake does not catch up.
        let beat = if now - due < self.tick_ms() / 2.0 { due } else { now };
        self.running = Some((since, beat + self.tick_ms()));
        if self.is_over() {
            self.pause(now);
            (self.last_hammered, self.has_just_ended) = (now, true);
        }
    }

    pub(super) fn pause(&mut self, now: f64) {
        self.earlier_ms = self.elapsed_ms(now);
        self.running = None;
    }

    pub(super) fn toggle_pause(&mut self, now: f64) {
        if self.is_paused() {
            self.running = Some((now, now + self.tick_ms()));
        } else {
            self.pause(now);
        }
    }

    fn tick_ms(&self) -> f64 {
        self.settings.speed.milliseconds_per_move().into()
    }
}
