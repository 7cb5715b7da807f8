//! Prints how long mazes of each difficulty take to generate.

use std::{
    fs,
    hint::black_box,
    time::{Duration, Instant},
};

use snake_labyrinth::labyrinth::{Difficulty, generator::generate};

const SEEDS: u32 = 1000;

fn main() {
    let began = Instant::now();
    let clock = if cpu_time().is_some() { "CPU time" } else { "wall clock" };
    let now = || cpu_time().unwrap_or_else(|| began.elapsed());
    for difficulty in Difficulty::ALL {
        let (mut total, mut slowest) = (Duration::ZERO, (Duration::ZERO, 0));
        for seed in 0..SEEDS {
            let before = now();
            black_box(generate(difficulty, seed.into()));
            let taken = now() - before;
            total += taken;
            slowest = slowest.max((taken, seed));
        }
        let (name, mean) = (difficulty.name(), (total / SEEDS).as_millis());
        let (longest, seed) = (slowest.0.as_millis(), slowest.1);
        println!(
            "{SEEDS} {name} mazes, native {clock}: mean {mean} ms, slowest {longest} ms (seed {seed})"
        );
    }
}

/// Linux only, and as fine as the scheduler's tick.
fn cpu_time() -> Option<Duration> {
    let figures = fs::read_to_string("/proc/thread-self/schedstat").ok()?;
    let nanoseconds = figures.split_whitespace().next()?.parse().ok()?;
    Some(Duration::from_nanos(nanoseconds))
}
