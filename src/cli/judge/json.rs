//! The results for scripts, which rely on the names of these fields.

use serde::Serialize;

use super::{Judgement, Shrunk, cases::BadMap};
use crate::labyrinth::{Route, text};

#[derive(Serialize)]
struct Report<'a> {
    results: Vec<MapResult<'a>>,
    shrunk: Vec<ShrunkResult<'a>>,
    unreadable: &'a [BadMap],
}

#[derive(Serialize)]
struct MapResult<'a> {
    map: &'a str,
    name: Option<&'a str>,
    verdict: String,
    score: Option<i32>,
    par: Option<i32>,
    proven: bool,
    lost: Option<i32>,
    moves: &'a Route,
    reason: Option<&'a str>,
    link: &'a str,
}

#[derive(Serialize)]
struct ShrunkResult<'a> {
    #[serde(flatten)]
    result: MapResult<'a>,
    rows: Vec<String>,
    minimal: bool,
}

pub fn report(judgements: &[Judgement], shrunk: &[Shrunk], unreadable: &[BadMap]) -> String {
    let shrunk = shrunk.iter().map(|Shrunk { judgement, is_minimal }| ShrunkResult {
        result: result(judgement),
        rows: text::rows(judgement.case.puzzle.map.grid()),
        minimal: *is_minimal,
    });
    let results = judgements.iter().map(result).collect();
    let report = Report { results, shrunk: shrunk.collect(), unreadable };
    serde_json::to_string(&report).expect("a report is plain data")
}

fn result(Judgement { case, trial, reason, link }: &Judgement) -> MapResult<'_> {
    MapResult {
        map: &case.place,
        name: case.name.as_deref(),
        verdict: trial.verdict().to_string(),
        score: trial.score(),
        par: trial.par.score(),
        proven: trial.par.is_final(),
        lost: trial.lost(),
        moves: trial.submission.game.route(),
        reason: reason.as_deref(),
        link,
    }
}
