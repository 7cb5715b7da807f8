//! The reason for a verdict, in words.

use indicatif::ProgressBar;

use super::{
    answer::Excerpt,
    par,
    program::{MAX_ERROR_MB, MAX_OUTPUT_MB, Termination},
    trial::{Submission, Trial, Verdict},
};
use crate::cli::review;

/// A sentence or a few, one on each line. `optimal` needs none.
pub fn reason(trial: &Trial, status_line: &ProgressBar) -> Option<String> {
    let Trial { submission, par } = trial;
    let mut lines = match trial.verdict() {
        Verdict::Optimal => return None,
        Verdict::Short => vec![match par::first_mistake(&submission.game, par, status_line) {
            Some(mistake) => review::describe(&mistake),
            None => "The first mistake was not found in time: try the review command.".to_owned(),
        }],
        Verdict::Stuck | Verdict::Illegal => Vec::from_iter(outcome_of_answer(submission)),
        Verdict::Silent => silence(&submission.excerpt),
        Verdict::Crash | Verdict::Timeout | Verdict::Flood => bad_termination(submission),
    };
    if par.bound.is_none() {
        lines.push("This map has no way out.".to_owned());
    }
    Some(lines.join("\n"))
}

fn outcome_of_answer(Submission { game, misstep, .. }: &Submission) -> Option<String> {
    let head = game.body().head();
    Some(match misstep {
        Some(misstep) => format!("Its {misstep}."),
        None if game.steps() == 0 => return None,
        None if game.escaped() => format!("Its moves get out, and would score {}.", game.score()),
        None => format!(
            "Its moves end after move {}, short of the exit (at column {}, row {}).",
            game.steps(),
            head.x + 1,
            head.y + 1
        ),
    })
}

fn silence(excerpt: &Excerpt) -> Vec<String> {
    let finding = if excerpt.last_output.is_none() {
        "It printed nothing on standard output."
    } else if excerpt.has_moves_after_a_prompt {
        "Its moves share a line with other text: print a line break before them."
    } else {
        "It printed no line made only of moves."
    };
    [finding.to_owned()].into_iter().chain(quotes(excerpt)).collect()
}

fn bad_termination(submission: &Submission) -> Vec<String> {
    let finding = match submission.termination {
        Termination::Exited(status) => format!("It ended with {status}."),
        Termination::TimedOut(time) => {
            format!("It was still running after {} s.", time.as_secs_f64())
        }
        Termination::Flooded => format!(
            "It printed over {MAX_OUTPUT_MB} MB, or {MAX_ERROR_MB} MB on standard error. \
             Does it stop at the end of its input?"
        ),
    };
    let findings = [finding].into_iter().chain(outcome_of_answer(submission));
    findings.chain(quotes(&submission.excerpt)).collect()
}

fn quotes(excerpt: &Excerpt) -> impl Iterator<Item = String> {
    let streams = [("output", &excerpt.last_output), ("error", &excerpt.last_error)];
    let quote = |(stream, line): (_, &Option<String>)| {
        Some(format!("Last line on standard {stream}: {}", line.as_ref()?))
    };
    streams.into_iter().filter_map(quote)
}
