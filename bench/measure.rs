//! Runs the solver on one map for two seconds and prints what that took, for `bench/solver.js`.

use std::{
    error::Error,
    fs,
    time::{Duration, Instant},
};

use snake_labyrinth::{
    Findings, Game, Puzzle, Solver, TrapRule,
    cli::{clock, clock::Budget},
    solver::SLICE,
};

const TIME: Duration = Duration::from_secs(2);

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let (path, team) = arguments.split_first().ok_or("usage: measure MAP [THREADS SEED]")?;
    let puzzle = Puzzle::new(fs::read_to_string(path)?.parse()?, TrapRule::Coins);
    let began = Instant::now();
    let (findings, work) = if let [threads, seed] = team {
        let budget = Budget { time: TIME, threads: threads.parse()? };
        (clock::solve_from_seed(&puzzle, budget, seed.parse()?, Findings::is_final), None)
    } else {
        // Alone it is deterministic, so the page's worker can be given the very same work.
        let mut solver = Solver::new(&Game::new(&puzzle));
        while !solver.findings().is_final() && began.elapsed() < TIME {
            solver.advance(SLICE);
        }
        (solver.findings().clone(), Some(solver.work_done()))
    };
    let report = serde_json::json!({
        "seconds": began.elapsed().as_secs_f64(),
        "map": puzzle.map,
        "findings": findings,
        "work": work,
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
