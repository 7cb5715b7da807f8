//! A playback says where a replay stands, and how fast it goes.

/// The speeds are multiples of the base speed.
const SPEEDS: [u32; 5] = [1, 2, 4, 16, 128];
const BASE_MS_PER_MOVE: u32 = 160;
/// No tick is shorter than this. A faster replay makes several moves for each redraw.
const SHORTEST_TICK_MS: u32 = 40;
/// A replay begins at the lowest speed that finishes within this time.
const PATIENCE_MS: u32 = 45_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Playback {
    pub step: usize,
    /// The replay begins at this step. A better line begins where it leaves the route.
    pub first: usize,
    pub last: usize,
    pub is_playing: bool,
    pub speed: u32,
}

impl Playback {
    /// Plays from the first move, or else waits at the last.
    pub(super) fn new(first: usize, last: usize, autoplay: bool) -> Self {
        let is_playing = autoplay && last > first;
        let is_brisk =
            |speed: &u32| (last - first) as u32 * BASE_MS_PER_MOVE / speed <= PATIENCE_MS;
        let speed = SPEEDS.into_iter().find(is_brisk).unwrap_or(SPEEDS[SPEEDS.len() - 1]);
        Self { step: if is_playing { first } else { last }, first, last, is_playing, speed }
    }

    pub fn tick_ms(self) -> u32 {
        (BASE_MS_PER_MOVE / self.speed).max(SHORTEST_TICK_MS)
    }

    pub(super) fn ticked(self) -> Self {
        let moves = (self.speed * self.tick_ms() / BASE_MS_PER_MOVE) as usize;
        let step = self.last.min(self.step + moves);
        Self { step, is_playing: step < self.last, ..self }
    }

    pub(super) fn paused_at(self, step: usize) -> Self {
        Self { step: step.clamp(self.first, self.last), is_playing: false, ..self }
    }

    /// Plays or pauses. A replay that is at its end plays again from the start.
    pub(super) fn toggled(self) -> Self {
        let step = if self.step == self.last { self.first } else { self.step };
        Self { step, is_playing: !self.is_playing, ..self }
    }

    /// Takes the next speed. After the fastest comes the slowest.
    pub(super) fn faster(self) -> Self {
        let speed = SPEEDS.into_iter().find(|&speed| speed > self.speed).unwrap_or(SPEEDS[0]);
        Self { speed, ..self }
    }
}
