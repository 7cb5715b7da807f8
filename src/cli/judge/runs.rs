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
use crate::{
    cli::status_line::status_line,
    formats::text,
    labyrinth::{Game, Puzzle},
};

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

    let shortest = Vec::from_iter(cases.iter().map(|case| par::shortest_way_out(&case.puzzle)));
    for (par, game) in pars.iter_mut().zip(&shortest) {
        if let Some(game) = game {
            par.raise_to(game);
        }
    }

    let inputs = Vec::from_iter(cases.iter().map(|case| input_for(&case.puzzle)));
    let count = programs.len() * inputs.len();
    let run = |index: usize| {
        status_line.set_message(format!("run {} of {count}", index + 1));
        Transcript::of(programs[index / inputs.len()].run(inputs[index % inputs.len()].clone()))
    };
    let mut transcripts = in_parallel(count, jobs, run)?;
    repeat_timeouts(&mut transcripts, run);

    let submit =
        |(transcript, case): (Transcript, &Case)| Submission::new(transcript, &case.puzzle);
    let submissions = Vec::from_iter(transcripts.into_iter().zip(cases.iter().cycle()).map(submit));
    for (index, submission) in submissions.iter().enumerate() {
        pars[index % cases.len()].raise_to(&submission.game);
    }
    let mut trials =
        submissions.into_iter().zip(pars.iter().cycle().cloned()).zip(shortest.iter().cycle()).map(
            |((submission, par), shortest)| Trial {
                submission,
                par,
                shortest_score: shortest.as_ref().map(Game::score),
            },
        );
    Ok(programs.iter().map(|_| trials.by_ref().take(cases.len()).collect()).collect())
}

/// Repeats each run that timed out, alone, since the machine may only have been busy.
fn repeat_timeouts(transcripts: &mut [Transcript], run: impl Fn(usize) -> Transcript) {
    for (index, transcript) in transcripts.iter_mut().enumerate() {
        if matches!(transcript.termination, Termination::TimedOut(_)) {
            *transcript = run(index);
        }
    }
}

pub fn input_for(puzzle: &Puzzle) -> String {
    text::with_header(&puzzle.map) + "\n"
}

/// Calls `work` for each of `0..count` on up to `jobs` threads, and returns the results in order.
pub fn in_parallel<T: Send>(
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

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    fn transcript(termination: Termination, seconds: f64) -> Transcript {
        Transcript {
            termination,
            seconds,
            moves: Default::default(),
            quoted_line: None,
            is_course_form: false,
            errors: Vec::new(),
        }
    }

    #[test]
    fn only_a_timeout_is_repeated_and_the_repeat_stands() {
        let timeout = || Termination::TimedOut(Duration::ZERO);
        let mut transcripts = [transcript(Termination::Flooded, 9.0), transcript(timeout(), 9.0)];
        repeat_timeouts(&mut transcripts, |index| transcript(timeout(), index as f64));
        assert_eq!(transcripts.map(|transcript| transcript.seconds), [9.0, 1.0]);
    }
}
