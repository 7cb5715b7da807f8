//! This module writes the results as JSON. Scripts rely on the names of these fields.

use serde::Serialize;

use super::{Judgement, Shrunk, cases::BadMap, ranking::RankedProgram};
use crate::{formats::text, labyrinth::Route};

#[derive(Serialize)]
struct Report<'a> {
    ranking: Vec<Ranked<'a>>,
    results: Vec<MapResult<'a>>,
    shrunk: Vec<ShrunkResult<'a>>,
    unreadable: &'a [BadMap],
    error: Option<&'a str>,
}

#[derive(Serialize)]
struct Ranked<'a> {
    rank: usize,
    program: &'a str,
    total: i64,
    percent_of_par: Option<f64>,
    percent_of_gap: Option<f64>,
    failures: usize,
    seconds: f64,
}

#[derive(Serialize)]
struct MapResult<'a> {
    program: &'a str,
    map: &'a str,
    name: Option<&'a str>,
    verdict: String,
    score: Option<i32>,
    par: Option<i32>,
    proven: bool,
    lost: Option<i32>,
    seconds: f64,
    course_form: bool,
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

/// Returns the whole report as JSON. If nothing could be judged, `error` says why.
pub fn report(
    ranking: &[RankedProgram],
    shrunk: &[Shrunk],
    unreadable: &[BadMap],
    error: Option<&str>,
) -> String {
    let shrunk = shrunk.iter().map(|Shrunk { judgement, is_minimal }| ShrunkResult {
        result: result(&ranking[0].program, judgement),
        rows: text::rows(judgement.case.puzzle.map.grid()),
        minimal: *is_minimal,
    });
    let places = ranking.iter().map(|ranked| Ranked {
        rank: ranked.rank,
        program: &ranked.program,
        total: ranked.total(),
        percent_of_par: ranked.share_of_par(),
        percent_of_gap: ranked.share_of_gap(),
        failures: ranked.failures(),
        seconds: ranked.seconds(),
    });
    let results = ranking.iter().flat_map(|ranked| {
        ranked.judgements.iter().map(|judgement| result(&ranked.program, judgement))
    });
    let report = Report {
        ranking: places.collect(),
        results: results.collect(),
        shrunk: shrunk.collect(),
        unreadable,
        error,
    };
    serde_json::to_string(&report).expect("a report is plain data")
}

fn result<'a>(
    program: &'a str,
    Judgement { case, trial, reason, link, .. }: &'a Judgement,
) -> MapResult<'a> {
    MapResult {
        program,
        map: &case.place,
        name: case.name.as_deref(),
        verdict: trial.verdict().to_string(),
        score: trial.score(),
        par: trial.par.score(),
        proven: trial.par.is_final(),
        lost: trial.lost(),
        seconds: trial.submission.transcript.seconds,
        course_form: trial.submission.transcript.is_course_form,
        moves: trial.submission.game.route(),
        reason: reason.as_deref(),
        link,
    }
}
