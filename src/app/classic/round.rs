//! A round is one game of Classic against the clock. Times are milliseconds on the page's clock.

use super::Pilot;
use crate::{
    app::address::ClassicGame,
    classic::{Game, Settings},
    grid::{Direction, Position},
    saves::{AutopilotView, ClassicPause},
};

/// After the end, keys count as still being hammered until there is a gap this long.
const HAMMERING_GAP_MS: f64 = 500.0;
const COUNTDOWN_FROM: u8 = 3;
const COUNT_MS: f64 = 500.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub settings: Settings,
    pub game: Game,
    seed: u64,
    /// The player's moves are kept as one letter each. With the seed they give the game.
    moves: String,
    /// A round has a pilot when the CPU plays. The CPU's score is never the player's.
    pub pilot: Option<Pilot>,
    /// Whether the set-up is the step before this round in the browser's history.
    pub(super) follows_setup: bool,
    /// This is the cell where the player last ate.
    pub last_meal: Option<Position>,
    /// This is the best score of any other game, in this tab or another.
    best_elsewhere: usize,
    /// The game ended so recently that a press meant for Pause may still be on its way.
    has_just_ended: bool,
    clock: Clock,
    earlier_ms: f64,
    last_hammered: f64,
}

/// The clock times the round. `due` is the time of the next tick.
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
        view: AutopilotView,
        now: f64,
    ) -> Self {
        let mut round = Self {
            game: Game::new(settings.field, settings.variant, seed),
            seed,
            moves: String::new(),
            pilot: is_cpu.then(|| Pilot::new(settings.field, view)),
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

    /// Rebuilds the player's game as it stood at `pause`.
    pub(super) fn restored(settings: Settings, pause: &ClassicPause) -> Self {
        let game = ClassicGame { settings, is_cpu: false };
        let mut round =
            Self::new(game, pause.seed, pause.best_before, AutopilotView::default(), 0.0);
        for direction in pause.moves.chars().filter_map(Direction::from_letter) {
            round.game.steer(direction);
            round.move_on();
        }
        Self { earlier_ms: pause.elapsed_ms.into(), ..round }
    }

    /// Returns the record to save, or `None` unless this is the player's game and it is paused.
    pub(super) fn as_pause(&self) -> Option<ClassicPause> {
        (self.pilot.is_none() && self.is_paused()).then(|| ClassicPause {
            seed: self.seed,
            moves: self.moves.clone(),
            elapsed_ms: self.earlier_ms as u32,
            best_before: self.best_elsewhere,
        })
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

    /// Returns the count that is left of the wait after Resume.
    pub fn countdown(&self) -> Option<u8> {
        match self.clock {
            Clock::CountingDown { count, .. } => Some(count),
            Clock::Stopped | Clock::Running { .. } => None,
        }
    }

    /// Returns the way that the snake will go once the countdown is over.
    pub fn chosen_way(&self) -> Option<Vec<Direction>> {
        self.countdown()?;
        let turns = Vec::from_iter(self.game.turns());
        Some(if turns.is_empty() { vec![self.game.body().heading()] } else { turns })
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

    /// Returns the time at which [`Self::tick`] is next due.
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

    pub(super) fn hammer(&mut self, now: f64) {
        self.last_hammered = now;
    }

    pub(super) fn own_score(&self) -> usize {
        if self.pilot.is_some() { 0 } else { self.game.score() }
    }

    pub(super) fn steer(&mut self, direction: Direction, now: f64) {
        // A reversal does not end a pause: the snake would ignore it, and set off straight ahead.
        let is_reversal = direction == self.game.body().heading().opposite();
        if self.is_over() {
            self.hammer(now);
        } else if self.pilot.is_none() && !(self.is_paused() && is_reversal) {
            // During the countdown a turn replaces the one before it, unless the two make a U-turn.
            if self.countdown().is_some() && !is_reversal {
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
                    None => self.move_on(),
                }
                // A slightly late move keeps the beat. After a stall the snake does not catch up.
                let tick_ms = f64::from(self.tick_ms());
                let beat = if now - due < tick_ms / 2.0 { due } else { now };
                self.clock = Clock::Running { since, due: beat + tick_ms };
                if self.is_over() {
                    self.pause(now);
                    self.last_hammered = now;
                    self.has_just_ended = true;
                }
            }
        }
    }

    pub(super) fn pause(&mut self, now: f64) {
        self.earlier_ms = self.elapsed_ms(now);
        self.clock = Clock::Stopped;
        // Queued turns would be made unseen, perhaps much later.
        self.game.forget_turns();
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

    fn move_on(&mut self) {
        self.game.tick();
        self.moves.push(self.game.body().heading().letter());
    }

    fn start(&mut self, now: f64) {
        self.clock = Clock::Running { since: now, due: now };
        self.tick(now);
    }
}
