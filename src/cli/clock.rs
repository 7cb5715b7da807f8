//! Work against the clock, with its progress on a terminal.

use std::{
    io::{self, IsTerminal},
    time::{Duration, Instant},
};

use super::output::show_progress;

const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

/// Calls `slice` until it says that it is done or the time is up, and at least once.
pub fn run_for<T>(
    time: Duration,
    worker: &mut T,
    slice: impl Fn(&mut T) -> bool,
    progress: impl Fn(&T) -> String,
) {
    let (began, mut last_shown) = (Instant::now(), None);
    while !slice(worker) && began.elapsed() < time {
        let elapsed = began.elapsed();
        if elapsed >= last_shown.unwrap_or_default() + PROGRESS_INTERVAL
            && io::stderr().is_terminal()
        {
            show_progress(format_args!("{:.1} s: {}", elapsed.as_secs_f32(), progress(worker)));
            last_shown = Some(elapsed);
        }
    }
    if last_shown.is_some() {
        show_progress("");
    }
}
