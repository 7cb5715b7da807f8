//! One game of Classic against the clock. Times are milliseconds on the page's clock.

use super::Pilot;
use crate::{
    app::address::ClassicGame,
    classic::{Game, Settings},
    grid::{Direction, Position},
};

/// After the end, keys count as still being hammered until there is a gap this long.
const HAMMERING_GAP_MS: f64 = 500.0;
const COUNTDOWN_FROM: u8 = 3;
const COUNT_MS: f64 = 500.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub settings: Settings,
    pub game: Game,
    /// Where the CPU plays. Its score is never the player's.
    pub pilot: Option<Pilot>,
    /// The set-up is the step before it in the history.
    pub(super) follows_setup: bool,
    /// Where the player last ate.
    pub last_meal: Option<Position>,
    /// The best score of any other game, in this tab or another.
    best_elsewhere: usize,
    /// A press that was meant for Pause may still be on its way.
    has_just_ended: bool,
    clock: Clock,
    earlier_ms: f64,
    last_hammered: f64,
}

/// `due` is when the next tick is.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Clock {
    Stopped,
    CountingDown { count: u8, due: f64 },
    Running { since: f64, due: f64 },
}

impl Round {
    pub(super) fn new(
        ClassicGame { settings, is_cpu }: ClassicGame,
        seed: u64,
        best_elsewhere: usize,
        now: f64,
    ) -> Self {
        let mut round = Self {
            game: Game::new(settings.field, settings.variant, seed),
            pilot: is_cpu.then(|| Pilot::new(settings.field)),
            settings,
            follows_setup: false,
            last_meal: None,
            best_elsewhere,
            has_just_ended: false,
            clock: Clock::Stopped,
            earlier_ms: 0.0,
            last_hammered: 0.0,
        };
        if is_cpu {
            round.start(now);
        }
        round
    }

    /// Playing again keeps the way back, and how the CPU was being watched.
    pub(super) fn carry_on_from(&mut self, last: &Self) {
        self.follows_setup = last.follows_setup;
        if let (Some(pilot), Some(last)) = (&mut self.pilot, &last.pilot) {
            (pilot.boost, pilot.shows_plan) = (last.boost, last.shows_plan);
        }
    }

    pub fn address(&self) -> ClassicGame {
        ClassicGame { settings: self.settings, is_cpu: self.pilot.is_some() }
    }

    pub fn is_over(&self) -> bool {
        self.game.ending().is_some()
    }

    pub fn is_paused(&self) -> bool {
        self.game.has_started() && !self.is_over() && !self.is_running()
    }

    pub fn is_running(&self) -> bool {
        self.clock != Clock::Stopped
    }

    /// What is left of the wait after Resume.
    pub fn countdown(&self) -> Option<u8> {
        match self.clock {
            Clock::CountingDown { count, .. } => Some(count),
            Clock::Stopped | Clock::Running { .. } => None,
        }
    }

    pub fn has_just_ended(&self) -> bool {
        self.has_just_ended
    }

    pub fn best(&self) -> usize {
        self.best_elsewhere.max(self.own_score())
    }

    pub fn is_new_best(&self) -> bool {
        self.own_score() > self.best_elsewhere
    }

    /// Whether the last mouse was the one that beat an earlier game.
    pub fn has_just_passed_best(&self) -> bool {
        self.best_elsewhere > 0 && self.own_score() == self.best_elsewhere + 1
    }

    pub fn tick_ms(&self) -> u32 {
        self.pilot
            .as_ref()
            .and_then(Pilot::tick_ms)
            .unwrap_or(self.settings.speed.milliseconds_per_move())
    }

    /// When [`Self::tick`] is next due.
    pub fn next_tick_at(&self) -> Option<f64> {
        match self.clock {
            Clock::CountingDown { due, .. } | Clock::Running { due, .. } => Some(due),
            Clock::Stopped => self.has_just_ended.then_some(self.last_hammered + HAMMERING_GAP_MS),
        }
    }

    /// This game saves each point that it scores, so a higher saved score is another tab's.
    pub(super) fn note_saved_best(&mut self, saved: usize) {
        if saved > self.own_score() {
            self.best_elsewhere = saved;
        }
    }

    pub fn elapsed_ms(&self, now: f64) -> f64 {
        match self.clock {
            Clock::Running { since, .. } => self.earlier_ms + now - since,
            Clock::Stopped | Clock::CountingDown { .. } => self.earlier_ms,
        }
    }

    pub fn is_being_hammered(&self, now: f64) -> bool {
        now - self.last_hammered < HAMMERING_GAP_MS
    }

    pub(super) fn own_score(&self) -> usize {
        if self.pilot.is_some() { 0 } else { self.game.score() }
    }

    pub(super) fn steer(&mut self, direction: Direction, now: f64) {
        // That would set off straight ahead, which is the one way that was not asked for.
        let is_reversal = direction == self.game.body().heading().opposite();
        if self.is_over() {
            self.last_hammered = now;
        } else if self.pilot.is_none() && !(self.is_paused() && is_reversal) {
            // While the snake stands still there is time to change one's mind.
            if !matches!(self.clock, Clock::Running { .. }) {
                self.game.forget_turns();
            }
            self.game.steer(direction);
            if !self.is_running() {
                self.start(now);
            }
        }
    }

    pub(super) fn tick(&mut self, now: f64) {
        self.has_just_ended = false;
        match self.clock {
            Clock::Stopped => {}
            Clock::CountingDown { count: 1, .. } => self.start(now),
            Clock::CountingDown { count, .. } => {
                self.clock = Clock::CountingDown { count: count - 1, due: now + COUNT_MS }
            }
            Clock::Running { since, due } => {
                match &mut self.pilot {
                    Some(pilot) => pilot.tick(&mut self.game),
                    None => self.game.tick(),
                }
                // A slightly late move keeps the beat. After a stall the snake does not catch up.
                let tick_ms = f64::from(self.tick_ms());
                let beat = if now - due < tick_ms / 2.0 { due } else { now };
                self.clock = Clock::Running { since, due: beat + tick_ms };
                if self.is_over() {
                    self.pause(now);
                    (self.last_hammered, self.has_just_ended) = (now, true);
                }
            }
        }
    }

    pub(super) fn pause(&mut self, now: f64) {
        self.earlier_ms = self.elapsed_ms(now);
        self.clock = Clock::Stopped;
    }

    pub(super) fn toggle_pause(&mut self, now: f64) {
        if !self.is_paused() {
            self.pause(now);
        } else if self.pilot.is_some() {
            self.start(now);
        } else {
            self.clock = Clock::CountingDown { count: COUNTDOWN_FROM, due: now + COUNT_MS };
        }
    }

    fn start(&mut self, now: f64) {
        self.clock = Clock::Running { since: now, due: now };
        self.tick(now);
    }
}
