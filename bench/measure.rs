//! Runs the solver on one map for two seconds and prints what that took, for `bench/solver.js`.

use std::{
    error::Error,
    fs,
    time::{Duration, Instant},
};

use snake_labyrinth::{
    Game, Puzzle, TrapRule,
    labyrinth::solver::{SLICE, Solver},
};

const TIME: Duration = Duration::from_secs(2);

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("usage: measure MAP")?;
    let puzzle = Puzzle::new(fs::read_to_string(path)?.parse()?, TrapRule::Coins);
    let began = Instant::now();
    let mut solver = Solver::new(&Game::new(&puzzle));
    while !solver.findings().is_final() && began.elapsed() < TIME {
        solver.advance(SLICE);
    }
    let report = serde_json::json!({
        "seconds": began.elapsed().as_secs_f64(),
        "map": puzzle.map,
        "findings": solver.findings(),
        "work": solver.work_done(),
        "peakKilobytes": peak_kilobytes(),
    });
    println!("{report}");
    Ok(())
}

/// Linux only.
fn peak_kilobytes() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    line.split_whitespace().next()?.parse().ok()
}
