//! The results for people to read.

use std::fmt::Display;

use super::{Judgement, Shrunk, maps, trial::Verdict};
use crate::labyrinth::text;

pub fn heading() -> String {
    columns("Verdict", "Score", "Par ", "Lost", "Map")
}

pub fn row(Judgement { case, trial, .. }: &Judgement) -> String {
    let figure = |value: Option<i32>| value.map_or("-".to_owned(), |value| value.to_string());
    let doubt = if trial.par.is_final() { ' ' } else { '?' };
    let par = format!("{}{doubt}", figure(trial.par.score()));
    columns(trial.verdict(), figure(trial.score()), par, figure(trial.lost()), case)
}

/// The totals that close the table, and then what went wrong on each map.
pub fn summary(judgements: &[Judgement]) -> String {
    let mut lines = vec![totals(judgements), String::new(), tally(judgements)];
    if judgements.iter().any(|each| !each.trial.par.is_final()) {
        lines.push("A par with ? is the best score found, and is not proven.".to_owned());
    }
    for failed in judgements.iter().filter(|each| each.reason.is_some()) {
        lines.push(format!("\n{}: {}\n{}", failed.case, failed.verdict(), details(failed)));
    }
    lines.join("\n")
}

/// The map is not indented, so that it can be copied as the program's input.
pub fn shrunk(Shrunk { judgement, is_minimal }: &Shrunk) -> String {
    let limit = if *is_minimal { "" } else { " as far as time allowed" };
    let Judgement { case, .. } = judgement;
    let (verdict, input) = (judgement.verdict(), text::with_header(&case.puzzle.map));
    format!("\n{case}, shrunk{limit}: {verdict}\n{input}\n{}", details(judgement))
}

/// Over the maps that the program got out of, so that like is compared with like.
fn totals(judgements: &[Judgement]) -> String {
    let scored = || judgements.iter().map(|each| &each.trial).filter(|it| it.score().is_some());
    let score: i64 = scored().filter_map(|trial| trial.score()).map(i64::from).sum();
    let par: i64 = scored().filter_map(|trial| trial.par.score()).map(i64::from).sum();
    let lost: i64 = scored().filter_map(|trial| trial.lost()).map(i64::from).sum();
    let scope = format!("out of the maze on {} of {}", scored().count(), maps(judgements.len()));
    columns("Total", score, format!("{par} "), lost, scope)
}

fn tally(judgements: &[Judgement]) -> String {
    let mut verdicts: Vec<Verdict> = judgements.iter().map(Judgement::verdict).collect();
    verdicts.sort();
    let counts = verdicts.chunk_by(Verdict::eq).map(|same| format!("{} {}", same.len(), same[0]));
    counts.collect::<Vec<_>>().join(", ")
}

fn details(Judgement { reason, link, .. }: &Judgement) -> String {
    let lines = reason.iter().flat_map(|reason| reason.lines()).chain([link.as_str()]);
    lines.map(|line| format!("  {line}")).collect::<Vec<_>>().join("\n")
}

/// The map comes last, where a name of any width leaves the columns straight.
fn columns(
    verdict: impl Display,
    score: impl Display,
    par: impl Display,
    lost: impl Display,
    map: impl Display,
) -> String {
    format!("{verdict:<7} {score:>7} {par:>8} {lost:>5}  {map}")
}
