//! This module does delta debugging: it cuts a map down, by ever shorter runs, while the program
//! fails in the same way.

use std::{
    process::ExitStatus,
    time::{Duration, Instant},
};

use indicatif::ProgressBar;

use super::{
    Judgement, Shrunk,
    cases::Case,
    cuts::Part,
    explain::Detail,
    par,
    program::{Program, Termination},
    runs::input_for,
    transcript::Transcript,
    trial::{Submission, Trial, Verdict},
};
use crate::{
    cli::status_line::status_line,
    labyrinth::{Map, Puzzle, Refusal},
};

const TIME_PER_MAP: Duration = Duration::from_secs(60);
/// A cut that the solver cannot vouch for this quickly is passed over.
const SOLVER_TIME_PER_CUT: Duration = Duration::from_millis(250);

/// Two runs fail in the same way if their symptoms are equal.
#[derive(Clone, Copy, PartialEq)]
enum Symptom {
    Illegal(Refusal),
    Crash(ExitStatus),
    Other(Verdict),
}

impl Symptom {
    fn of(submission: &Submission, verdict: Verdict) -> Self {
        match (verdict, submission.misstep, &submission.transcript.termination) {
            (Verdict::Illegal, Some(misstep), _) => Self::Illegal(misstep.illegal.refusal),
            (Verdict::Crash, _, Termination::Exited(status)) => Self::Crash(*status),
            _ => Self::Other(verdict),
        }
    }

    fn of_trial(trial: &Trial) -> Self {
        Self::of(&trial.submission, trial.verdict())
    }
}

/// Picks, for each symptom, the smallest map with a way out that shows it. One bug tends to fail
/// many maps.
pub fn one_of_each_kind(judgements: &[Judgement]) -> Vec<&Judgement> {
    let is_at_fault = |judgement: &&Judgement| {
        judgement.trial.is_at_fault() && judgement.trial.par.best.is_some()
    };
    let mut failed: Vec<&Judgement> = judgements.iter().filter(is_at_fault).collect();
    failed.sort_by_key(|judgement| judgement.case.puzzle.map.grid().size().area());
    let mut seen = Vec::new();
    failed.retain(|judgement| {
        let symptom = Symptom::of_trial(&judgement.trial);
        let is_new = !seen.contains(&symptom);
        seen.push(symptom);
        is_new
    });
    failed
}

pub fn shrink(program: &Program, failed: &Judgement, base: &str, detail: Detail) -> Shrunk {
    let status_line = status_line(format!("Shrinking ({})", failed.trial.verdict()));
    let mut shrinker = Shrinker {
        program,
        status_line: &status_line,
        symptom: Symptom::of_trial(&failed.trial),
        smallest: failed.trial.submission.clone(),
        deadline: Instant::now() + TIME_PER_MAP,
    };
    while shrinker.sweep() {}
    let is_minimal = shrinker.has_time();
    let submission = shrinker.smallest.clone();
    let mut par = par::search(submission.game.puzzle(), 1);
    par.raise_to(&submission.game);
    let trial = Trial { submission, par, shortest_score: None };
    let case = Case { puzzle: trial.submission.game.puzzle().clone(), ..failed.case.clone() };
    Shrunk { judgement: Judgement::new(case, trial, base, detail), is_minimal }
}

struct Shrinker<'a> {
    program: &'a Program<'a>,
    status_line: &'a ProgressBar,
    symptom: Symptom,
    smallest: Submission,
    deadline: Instant,
}

impl Shrinker<'_> {
    /// Tries every cut once, and returns whether any cut was kept.
    fn sweep(&mut self) -> bool {
        let before = self.map().clone();
        for part in Part::ALL {
            let mut length = part.count(self.map());
            while length > 0 {
                self.cut_runs(part, length);
                length /= 2;
            }
        }
        *self.map() != before
    }

    fn cut_runs(&mut self, part: Part, length: usize) {
        let mut from = 0;
        while from + length <= part.count(self.map()) && self.has_time() {
            match self.failure_on(part.cut(self.map(), from..from + length)) {
                Some(submission) => self.smallest = submission,
                // Taking one line out of a maze tends to block it, so every pair is worth a try.
                None if length == 2 => from += 1,
                None => from += length,
            }
        }
    }

    /// Runs the program on `map`, and returns its submission if the map has a way out and the
    /// symptom is the same.
    fn failure_on(&self, map: Map) -> Option<Submission> {
        let size = self.map().grid().size();
        self.status_line.set_message(format!("{}x{} so far", size.width, size.height));
        let puzzle = Puzzle::new(map, self.smallest.game.puzzle().trap_rule);
        if !par::finds_a_way_out(&puzzle, SOLVER_TIME_PER_CUT) {
            return None;
        }
        let submission =
            Submission::new(Transcript::of(self.program.run(input_for(&puzzle))), &puzzle);
        let fails_alike = match submission.failure() {
            Some(verdict) => Symptom::of(&submission, verdict) == self.symptom,
            None => {
                let score = submission.game.score();
                self.symptom == Symptom::Other(Verdict::Short)
                    && par::beats(score, &puzzle, SOLVER_TIME_PER_CUT)
            }
        };
        fails_alike.then_some(submission)
    }

    fn map(&self) -> &Map {
        &self.smallest.game.puzzle().map
    }

    fn has_time(&self) -> bool {
        Instant::now() < self.deadline
    }
}
