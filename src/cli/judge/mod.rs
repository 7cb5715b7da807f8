//! The `judge` command runs programs on maps, and compares their moves with the best.
//!
//! `cases` gathers the maps and `entrants` the programs, which `compiler` builds from any C files.
//! `runs` gets each map's best score from `par`, and then runs every `program` on every map. A run
//! is boiled down to a `transcript`, whose moves are replayed in a `trial` to reach a verdict, and
//! `explain` gives the reason in words.
//!
//! `ranking` orders the programs, and `table`, `spreadsheet` or `json` formats the results.
//! `report` writes pages to hand back. For `--shrink`, `shrink` makes a failing map smaller with
//! `cuts`.

mod cases;
mod compiler;
mod cuts;
mod entrants;
mod explain;
mod json;
mod names;
mod par;
mod program;
mod ranking;
mod report;
mod runs;
mod shrink;
mod spreadsheet;
mod table;
mod transcript;
mod trial;

use self::{
    cases::Case,
    explain::Detail,
    program::{Supervisor, Termination},
    ranking::RankedProgram,
    trial::{Trial, Verdict},
};
use super::{
    Failure, args,
    output::{counted, print},
    status_line::status_line,
};
use crate::{
    analysis::coaching::Cause,
    formats::link::{Link, Purpose},
};

/// A judgement holds all that there is to tell of one program on one map.
struct Judgement {
    case: Case,
    trial: Trial,
    reason: Option<String>,
    /// This is the cause of the largest mistake, if the route was reviewed.
    cause: Option<Cause>,
    link: String,
}

/// This is a small map on which the program fails as it does on the original, whose name it keeps.
struct Shrunk {
    judgement: Judgement,
    /// This is true if every cut was tried before the time was up.
    is_minimal: bool,
}

pub fn run(args: &args::Judge, threads: usize) -> Result<(), Failure> {
    let (cases, bad_maps) = cases::gather(&args.paths, args.rule.trap);
    let outcome = judge(args, &cases, threads);
    if args.format.json {
        print(match &outcome {
            Ok((ranking, shrunk)) => json::report(ranking, shrunk, &bad_maps, None),
            Err(Failure::Input(error) | Failure::Route(error)) => {
                json::report(&[], &[], &bad_maps, Some(error))
            }
        })?;
    }
    let (ranking, _) = outcome?;
    match ranking[0].failures() {
        _ if !bad_maps.is_empty() => {
            Err(Failure::Input(format!("{} could not be read", counted(bad_maps.len(), "map"))))
        }
        // In a class, failures are results like any other.
        failed @ 1.. if args.programs.is_none() => Err(Failure::Route(format!(
            "the program failed on {failed} of {}",
            counted(cases.len(), "map")
        ))),
        _ => Ok(()),
    }
}

/// Judges the programs. Unless JSON was asked for, each result is printed as soon as it is known.
fn judge(
    args: &args::Judge,
    cases: &[Case],
    threads: usize,
) -> Result<(Vec<RankedProgram>, Vec<Shrunk>), Failure> {
    if cases.is_empty() {
        return Err(Failure::Input("there are no maps to judge".to_owned()));
    }
    let supervisor = Supervisor::new()
        .map_err(|error| Failure::Input(format!("cannot watch for Ctrl-C: {error}")))?;
    let is_class = args.programs.is_some();
    let jobs = args.jobs.map_or(if is_class { threads } else { 1 }, usize::from);
    if let Some(folder) = &args.report {
        report::prepare(folder)?;
    }
    let build_folder = tempfile::tempdir()
        .map_err(|error| Failure::Input(format!("cannot make a temporary folder: {error}")))?;
    let programs = entrants::programs(args, &supervisor, build_folder.path(), jobs)?;
    let trials = runs::try_all(&programs, cases, jobs, threads)?;
    if let (false, Termination::NeverStarted(reason)) =
        (is_class, &trials[0][0].submission.transcript.termination)
    {
        return Err(Failure::Input(reason.clone()));
    }

    let detail = Detail {
        reviews: args.report.is_some() || !args.csv && (args.verbose || !is_class),
        always_quotes_errors: args.verbose,
    };
    let status_line = status_line("Reviewing");
    let judge = |index: usize| {
        let judge_map = |(trial, case): (&Trial, &Case)| {
            status_line.set_message(case.to_string());
            Judgement::new(case.clone(), trial.clone(), &args.base, detail)
        };
        (programs[index].name.clone(), trials[index].iter().zip(cases).map(judge_map).collect())
    };
    let ranking =
        RankedProgram::ranked(runs::in_parallel(programs.len(), jobs, judge)?.into_iter());
    drop(status_line);
    match (args.format.json, args.csv, is_class) {
        (true, ..) => {}
        (_, true, _) => print(spreadsheet::csv(&ranking))?,
        (.., true) => print(table::ranking(&ranking, args.verbose))?,
        (.., false) => print(table::report(&ranking[0], args.verbose))?,
    }

    if let Some(folder) = &args.report {
        report::write(folder, &ranking)?;
    }

    let mut shrunk = Vec::new();
    for failed in
        shrink::one_of_each_kind(&ranking[0].judgements).into_iter().filter(|_| args.shrink)
    {
        let small = shrink::shrink(&programs[0], failed, &args.base, detail);
        if !args.format.json {
            print(table::shrunk(&small))?;
        }
        shrunk.push(small);
    }
    Ok((ranking, shrunk))
}

impl Judgement {
    fn new(case: Case, trial: Trial, base: &str, detail: Detail) -> Self {
        let purpose = match trial.submission.game.route() {
            moves if moves.is_empty() => Purpose::Play,
            moves => Purpose::Watch(moves.clone()),
        };
        let link = Link { puzzle: case.puzzle.clone(), purpose }.url(base);
        let is_reviewed = detail.reviews && trial.verdict() == Verdict::Short;
        let review = is_reviewed.then(|| par::review(&trial.submission.game, &trial.par)).flatten();
        let cause = review.as_ref().and_then(|review| review.largest_mistake()?.cause);
        Self { reason: explain::reason(&trial, review.as_ref(), detail), cause, case, trial, link }
    }
}
