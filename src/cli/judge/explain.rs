//! This module puts the reason for a verdict into words.

use super::{
    program::{MAX_ERROR_MB, MAX_OUTPUT_MB, Termination},
    transcript::Transcript,
    trial::{Submission, Trial, Verdict},
};
use crate::{
    analysis::review::Review,
    cli::{output::counted, review},
};

#[derive(Clone, Copy)]
pub struct Detail {
    /// A route that falls short is reviewed if this is set. Each review can take seconds.
    pub reviews: bool,
    pub always_quotes_errors: bool,
}

/// Explains the verdict in a few sentences, one on each line. Returns `None` if there is nothing to
/// say.
pub fn reason(trial: &Trial, review: Option<&Review>, detail: Detail) -> Option<String> {
    let verdict = trial.verdict();
    let Trial { submission, par, .. } = trial;
    let Transcript { quoted_line, moves, errors, .. } = &submission.transcript;
    let mut lines = Vec::from_iter(match verdict {
        Verdict::Optimal | Verdict::Best => None,
        Verdict::Short if detail.reviews => Some(biggest_mistake(review)),
        Verdict::Short => {
            Some("It gets out below par. --verbose names its biggest mistake.".to_owned())
        }
        Verdict::Stuck | Verdict::Illegal => outcome_of_answer(submission),
        Verdict::Silent if quoted_line.is_some() => Some("It printed no moves.".to_owned()),
        Verdict::Silent => Some("It printed nothing on standard output.".to_owned()),
        Verdict::Crash | Verdict::Timeout | Verdict::Flood | Verdict::Unbuilt => {
            Some(bad_termination(submission))
        }
    });
    let label = if moves.is_empty() { "Last line printed" } else { "Taken as its answer" };
    lines.extend(
        quoted_line.iter().filter(|_| trial.is_at_fault()).map(|line| format!("{label}: {line}")),
    );
    if !errors.is_empty() && (verdict >= Verdict::Silent || detail.always_quotes_errors) {
        lines.push(format!("On standard error:\n  {}", errors.join("\n  ")));
    }
    if par.bound.is_none() {
        lines.push("This map has no way out.".to_owned());
    }
    (!lines.is_empty()).then(|| lines.join("\n"))
}

fn biggest_mistake(review: Option<&Review>) -> String {
    let largest = review.and_then(|review| Some((review, review.largest_mistake()?)));
    let Some((review, mistake)) = largest else {
        return "No mistake was found in time: try the review command.".to_owned();
    };
    let others = review.mistakes.len() - 1;
    let is_all = review.is_proven && !review.has_more_mistakes;
    let rank = match (others, is_all) {
        (0, true) => "That is its only mistake.".to_owned(),
        (0, false) => "There may be more mistakes.".to_owned(),
        (_, true) => format!("That is its biggest mistake, and it makes {others} more."),
        (_, false) => format!(
            "That is the biggest of {} found, and there may be more.",
            counted(others + 1, "mistake")
        ),
    };
    format!("{}\n{rank}", review::describe(mistake))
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

fn bad_termination(submission: &Submission) -> String {
    let finding = match &submission.transcript.termination {
        Termination::Exited(status) => format!("It ended with {status}."),
        Termination::TimedOut(time) => {
            format!("It was still running after {} s.", time.as_secs_f64())
        }
        Termination::Flooded => format!(
            "It printed over {MAX_OUTPUT_MB} MB, or {MAX_ERROR_MB} MB on standard error. \
             Does it stop at the end of its input, and does it need --challenge?"
        ),
        Termination::NotCompiled(error) => format!("It does not compile:\n{error}"),
        Termination::NeverStarted(reason) => format!("The judge {reason}."),
    };
    Vec::from_iter([finding].into_iter().chain(outcome_of_answer(submission))).join("\n")
}
