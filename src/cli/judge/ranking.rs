//! This module sums up how each program did over all the maps, and ranks the programs.

use std::cmp::Reverse;

use super::{Judgement, trial::Verdict};

const MOST_FAILURES_NAMED: usize = 3;

pub struct RankedProgram {
    pub program: String,
    pub judgements: Vec<Judgement>,
    /// Ranks count from 1. Programs that nothing tells apart share a rank.
    pub rank: usize,
}

impl RankedProgram {
    /// Ranks the programs, and returns them with the best first.
    pub fn ranked(programs: impl Iterator<Item = (String, Vec<Judgement>)>) -> Vec<Self> {
        let mut ranking = Vec::from_iter(programs.map(|(program, judgements)| Self {
            program,
            judgements,
            rank: 0,
        }));
        ranking.sort_by_key(Self::standing);
        let standings = Vec::from_iter(ranking.iter().map(Self::standing));
        for ranked in &mut ranking {
            ranked.rank = 1 + standings.partition_point(|&standing| standing < ranked.standing());
        }
        ranking
    }

    /// Failures count before points, so that a failure ranks below any finish, even one that scores
    /// less than 0.
    fn standing(&self) -> (bool, usize, Reverse<i64>) {
        (self.is_unbuilt(), self.failures(), Reverse(self.total()))
    }

    pub fn is_unbuilt(&self) -> bool {
        self.judgements[0].trial.verdict() == Verdict::Unbuilt
    }

    /// Returns the score on each map. A failure scores 0.
    pub fn points(&self) -> impl Iterator<Item = i32> {
        self.judgements.iter().map(|judgement| judgement.trial.score().unwrap_or(0))
    }

    pub fn total(&self) -> i64 {
        self.points().map(i64::from).sum()
    }

    pub fn total_par(&self) -> i64 {
        let pars = self.judgements.iter().filter_map(|judgement| judgement.trial.par.score());
        pars.map(i64::from).sum()
    }

    /// Returns the total as a percentage of par, or `None` unless the pars add up to more than 0.
    pub fn share_of_par(&self) -> Option<f64> {
        percentage(self.total(), self.total_par())
    }

    /// Returns the percentage that the program has closed of the gap between the shortest ways out
    /// and par, or `None` if there is no gap.
    pub fn share_of_gap(&self) -> Option<f64> {
        let mut whole = 0;
        let mut closed = 0;
        for (gap, gain) in
            self.judgements.iter().filter_map(|judgement| judgement.trial.gap_and_gain())
        {
            whole += i64::from(gap);
            closed += i64::from(gain);
        }
        percentage(closed, whole)
    }

    /// Names the first few maps on which the program failed, each with its verdict.
    pub fn failure_summary(&self) -> Option<String> {
        if self.is_unbuilt() {
            return self.judgements[0].reason.clone();
        }
        let mut named = Vec::from_iter(
            self.failed()
                .take(MOST_FAILURES_NAMED)
                .map(|failed| format!("{} on {}", failed.trial.verdict(), failed.case)),
        );
        if let more @ 1.. = self.failures() - named.len() {
            named.push(format!("and {more} more"));
        }
        (!named.is_empty()).then(|| named.join(", "))
    }

    fn failed(&self) -> impl Iterator<Item = &Judgement> {
        self.judgements.iter().filter(|judgement| judgement.trial.score().is_none())
    }

    pub fn failures(&self) -> usize {
        self.failed().count()
    }

    pub fn seconds(&self) -> f64 {
        let trials = self.judgements.iter().map(|judgement| &judgement.trial);
        let sum: f64 = trials.map(|trial| trial.submission.transcript.seconds).sum();
        (sum * 1000.0).round() / 1000.0
    }

    /// Returns whether the judge took an answer that the course would refuse for its form.
    pub fn strays_from_course_form(&self) -> bool {
        let mut transcripts =
            self.judgements.iter().map(|judgement| &judgement.trial.submission.transcript);
        transcripts.any(|transcript| !transcript.moves.is_empty() && !transcript.is_course_form)
    }
}

/// The percentage is rounded down, so that only the whole is 100.
fn percentage(part: i64, whole: i64) -> Option<f64> {
    (whole > 0).then(|| (10_000 * part).div_euclid(whole) as f64 / 100.0)
}
