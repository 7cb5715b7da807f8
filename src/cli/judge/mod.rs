//! The `judge` command: runs someone's program on maps, and compares its moves with the best.

mod answer;
mod cases;
mod cuts;
mod explain;
mod json;
mod par;
mod program;
mod shrink;
mod table;
mod trial;

use indicatif::ProgressBar;

use self::{
    cases::Case,
    program::Program,
    trial::{Submission, Trial, Verdict},
};
use super::{Failure, args, output::print, status_line::status_line};
use crate::labyrinth::link::{Link, Purpose};

/// What there is to tell of one map.
struct Judgement {
    case: Case,
    trial: Trial,
    /// Why the verdict is not `optimal`.
    reason: Option<String>,
    link: String,
}

/// A small map on which the program fails as it does on the map that it is named after.
struct Shrunk {
    judgement: Judgement,
    /// No cut was left untried when the time was up.
    is_minimal: bool,
}

pub fn run(args: &args::Judge, threads: usize) -> Result<(), Failure> {
    let program = Program::new(&args.command, args.timeout)?;
    let (cases, bad_maps) = cases::gather(&args.paths, args.rule.trap);
    if cases.is_empty() {
        return Err(Failure::Input("there are no maps to judge".to_owned()));
    }
    let count = cases.len();
    let mut judgements = Vec::new();
    for (number, case) in (1..).zip(cases) {
        let status_line = status_line(format!("Map {number} of {count}"));
        status_line.set_message("running the program");
        let trial = Submission::make(&program, &case.puzzle)?.against_par(threads, &status_line);
        let judgement = Judgement::new(case, trial, &args.base, &status_line);
        drop(status_line);
        if !args.format.json {
            // Not before the loop, so that a program that cannot start leaves no empty table.
            if number == 1 {
                print(table::heading())?;
            }
            print(table::row(&judgement))?;
        }
        judgements.push(judgement);
    }
    if !args.format.json {
        print(table::summary(&judgements))?;
    }

    let mut shrunk = Vec::new();
    if args.shrink {
        for failed in shrink::one_of_each_kind(&judgements) {
            let small = shrink::shrink(&program, failed, &args.base)?;
            if !args.format.json {
                print(table::shrunk(&small))?;
            }
            shrunk.push(small);
        }
    }
    if args.format.json {
        print(json::report(&judgements, &shrunk, &bad_maps))?;
    }
    conclude(&judgements, bad_maps.len())
}

fn conclude(judgements: &[Judgement], bad_maps: usize) -> Result<(), Failure> {
    let failed = judgements.iter().filter(|each| each.trial.score().is_none()).count();
    if bad_maps > 0 {
        Err(Failure::Input(format!("{} could not be read", maps(bad_maps))))
    } else if failed > 0 {
        Err(Failure::Route(format!("the program failed on {failed} of {}", maps(judgements.len()))))
    } else {
        Ok(())
    }
}

fn maps(count: usize) -> String {
    format!("{count} {}", if count == 1 { "map" } else { "maps" })
}

impl Judgement {
    fn new(case: Case, trial: Trial, base: &str, status_line: &ProgressBar) -> Self {
        let purpose = match trial.submission.game.route() {
            moves if moves.is_empty() => Purpose::Play,
            moves => Purpose::Watch(moves.clone()),
        };
        let link = Link { puzzle: case.puzzle.clone(), purpose }.url(base);
        Self { reason: explain::reason(&trial, status_line), case, trial, link }
    }

    fn verdict(&self) -> Verdict {
        self.trial.verdict()
    }
}
