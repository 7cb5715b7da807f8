//! This module runs every program on every map.

use std::{
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    thread,
};

use super::{
    Failure,
    cases::Case,
    par,
    program::{Program, Termination},
    transcript::Transcript,
    trial::{Submission, Trial},
};
use crate::{cli::status_line::status_line, formats::text, labyrinth::Puzzle};

/// Returns each program's trial on each map. The pars are found first, so that the solver never
/// slows a program.
pub fn try_all(
    programs: &[Program],
    cases: &[Case],
    jobs: usize,
    threads: usize,
) -> Result<Vec<Vec<Trial>>, Failure> {
    let status_line = status_line("Judging");
    let par_of = |(number, case): (usize, &Case)| {
        status_line.set_message(format!("par of map {number} of {}", cases.len()));
        par::search(&case.puzzle, threads)
    };
    let mut pars = Vec::from_iter((1..).zip(cases).map(par_of));

    let inputs = Vec::from_iter(cases.iter().map(|case| input_for(&case.puzzle)));
    let count = programs.len() * inputs.len();
    let run = |index: usize| {
        status_line.set_message(format!("run {} of {count}", index + 1));
        Transcript::of(programs[index / inputs.len()].run(inputs[index % inputs.len()].clone()))
    };
    let mut transcripts = in_parallel(count, jobs, run)?;
    // A run that timed out is repeated alone, since the machine may only have been busy.
    for (index, transcript) in transcripts.iter_mut().enumerate() {
        if matches!(transcript.termination, Termination::TimedOut(_)) {
            *transcript = run(index);
        }
    }

    let submit =
        |(transcript, case): (Transcript, &Case)| Submission::new(transcript, &case.puzzle);
    let submissions = Vec::from_iter(transcripts.into_iter().zip(cases.iter().cycle()).map(submit));
    for (index, submission) in submissions.iter().enumerate() {
        pars[index % cases.len()].raise_to(&submission.game);
    }
    let mut trials = submissions
        .into_iter()
        .zip(pars.iter().cycle().cloned())
        .map(|(submission, par)| Trial { submission, par });
    Ok(programs.iter().map(|_| trials.by_ref().take(cases.len()).collect()).collect())
}

pub fn input_for(puzzle: &Puzzle) -> String {
    text::with_header(&puzzle.map) + "\n"
}

/// Calls `work` for each of `0..count` on up to `jobs` threads, and returns the results in order.
fn in_parallel<T: Send>(
    count: usize,
    jobs: usize,
    work: impl Fn(usize) -> T + Sync,
) -> Result<Vec<T>, Failure> {
    let next = AtomicUsize::new(0);
    let take_turns = || {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed))
            .take_while(|&index| index < count);
        Vec::from_iter(indices.map(|index| (index, work(index))))
    };
    let mut results: Vec<_> = thread::scope(|scope| {
        let start = |_| thread::Builder::new().spawn_scoped(scope, take_turns);
        let threads: Result<Vec<_>, _> = (0..jobs.min(count)).map(start).collect();
        let threads =
            threads.map_err(|error| Failure::Input(format!("cannot run {jobs} jobs: {error}")))?;
        Ok(threads
            .into_iter()
            .flat_map(|thread| thread.join().expect("a job does not panic"))
            .collect())
    })?;
    results.sort_unstable_by_key(|&(index, _)| index);
    Ok(results.into_iter().map(|(_, result)| result).collect())
}
