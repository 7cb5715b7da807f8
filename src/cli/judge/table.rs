//! This module formats the results for people to read.

use std::fmt::Display;

use super::{Judgement, Shrunk, ranking::RankedProgram, trial::Verdict};
use crate::{cli::output::counted, formats::text};

/// Without `--verbose`, links are left out if there are more than this, as they would bury the
/// reasons.
const MOST_LINKS: usize = 3;
const COURSE_FORM: &str =
    "one line of the capitals N, S, E and O, with nothing else on standard output";

pub const HOW_RANKED: &str = "Fewer failures rank first, and then the higher total.\n\
    The gap is the points between the shortest way out and par.";

pub fn percent(share: Option<f64>) -> String {
    share.map_or("-".to_owned(), |share| format!("{share:.2}%"))
}

/// Returns the table of one program, followed by what went wrong on each map.
pub fn report(ranked: &RankedProgram, is_verbose: bool) -> String {
    let RankedProgram { judgements, .. } = ranked;
    let mut lines = vec![columns("Verdict", "Score", "Par ", "Lost", "Seconds", "Map")];
    for (Judgement { case, trial, .. }, points) in judgements.iter().zip(ranked.points()) {
        let figure = |value: Option<i32>| value.map_or("-".to_owned(), |value| value.to_string());
        let par = format!(
            "{}{}",
            figure(trial.par.score()),
            if trial.par.is_final() { ' ' } else { '?' }
        );
        let lost = figure(trial.par.score().map(|par| par - points));
        let seconds = trial.submission.transcript.seconds;
        lines.push(columns(trial.verdict(), points, par, lost, format!("{seconds:.2}"), case));
    }
    let total = ranked.total();
    let par = ranked.total_par();
    let out = format!(
        "out of the maze on {} of {}",
        judgements.len() - ranked.failures(),
        counted(judgements.len(), "map")
    );
    lines.push(columns(
        "Total",
        total,
        format!("{par} "),
        par - total,
        format!("{:.2}", ranked.seconds()),
        out,
    ));
    lines.extend([String::new(), tally(judgements)]);
    if let share @ Some(_) = ranked.share_of_gap() {
        lines.push(format!(
            "It closes {} of the gap between the shortest way out and par.",
            percent(share)
        ));
    }
    if judgements.iter().any(|judgement| !judgement.trial.par.is_final()) {
        lines.push("A par with ? is the best score found, and is not proven.".to_owned());
    }
    if ranked.strays_from_course_form() {
        lines.push(format!("The course would refuse this output. It wants {COURSE_FORM}."));
    }
    let explained =
        Vec::from_iter(judgements.iter().filter(|judgement| judgement.reason.is_some()));
    let has_links = is_verbose || explained.len() <= MOST_LINKS;
    if !has_links {
        lines.push("--verbose adds a link that replays each route.".to_owned());
    }
    for judgement in explained {
        let Judgement { case, trial, .. } = judgement;
        lines.push(format!("\n{case}: {}\n{}", trial.verdict(), details(judgement, has_links)));
    }
    lines.join("\n")
}

/// Returns the table of a class. With `is_verbose`, each program's own report follows.
pub fn ranking(ranking: &[RankedProgram], is_verbose: bool) -> String {
    let mut lines = vec![format!(
        "{:>4} {:>8} {:>10} {:>8} {:>8}  Program",
        "Rank", "Total", "Gap closed", "Failures", "Seconds"
    )];
    for ranked in ranking {
        let share = percent(ranked.share_of_gap());
        let RankedProgram { rank, program, .. } = ranked;
        let total = ranked.total();
        let failures = ranked.failures();
        let seconds = ranked.seconds();
        let mark = if ranked.strays_from_course_form() { " *" } else { "" };
        lines.push(format!(
            "{rank:>4} {total:>8} {share:>10} {failures:>8} {seconds:>8.2}  {program}{mark}"
        ));
    }
    let par = ranking[0].total_par();
    let maps = &ranking[0].judgements;
    lines.push(format!("\nPar is {par} on {}. {HOW_RANKED}", counted(maps.len(), "map")));
    let unproven = maps.iter().filter(|judgement| !judgement.trial.par.is_final()).count();
    if unproven > 0 {
        let unproven_maps = counted(unproven, "map");
        lines.push(format!("On {unproven_maps} it is the best score found, and is not proven."));
    }
    if ranking.iter().any(RankedProgram::strays_from_course_form) {
        lines.push(format!("* The course would refuse its output. It wants {COURSE_FORM}."));
    }
    for ranked in ranking {
        if let Some(failures) = ranked.failure_summary() {
            lines.push(format!("\n{}: {}", ranked.program, failures.replace('\n', "\n  ")));
        }
    }
    if is_verbose {
        for ranked in ranking {
            lines.push(format!("\n== {}\n{}", ranked.program, report(ranked, true)));
        }
    }
    lines.join("\n")
}

/// Describes a shrunk map. The map is not indented, so that it can be copied as input.
pub fn shrunk(Shrunk { judgement, is_minimal }: &Shrunk) -> String {
    let limit = if *is_minimal { "" } else { " as far as time allowed" };
    let Judgement { case, trial, .. } = judgement;
    let verdict = trial.verdict();
    let input = text::with_header(&case.puzzle.map);
    format!("\n{case}, shrunk{limit}: {verdict}\n{input}\n{}", details(judgement, true))
}

fn tally(judgements: &[Judgement]) -> String {
    let mut verdicts = Vec::from_iter(judgements.iter().map(|judgement| judgement.trial.verdict()));
    verdicts.sort();
    let counts = verdicts.chunk_by(Verdict::eq).map(|same| format!("{} {}", same.len(), same[0]));
    counts.collect::<Vec<_>>().join(", ")
}

fn details(Judgement { reason, link, .. }: &Judgement, has_link: bool) -> String {
    let lines = reason.iter().flat_map(|reason| reason.lines()).chain(has_link.then_some(&**link));
    lines.map(|line| format!("  {line}")).collect::<Vec<_>>().join("\n")
}

/// The map comes last, where a name of any width leaves the columns straight.
fn columns(
    verdict: impl Display,
    score: impl Display,
    par: impl Display,
    lost: impl Display,
    seconds: impl Display,
    map: impl Display,
) -> String {
    format!("{verdict:<7} {score:>7} {par:>8} {lost:>5} {seconds:>8}  {map}")
}
