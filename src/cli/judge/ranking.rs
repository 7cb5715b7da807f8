//! This module sums up how each program did over all the maps, and ranks the programs.

use std::cmp::Reverse;

use super::Judgement;

pub struct RankedProgram {
    pub program: String,
    pub judgements: Vec<Judgement>,
    /// Ranks count from 1. Programs with the same total share a rank.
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
        ranking.sort_by_key(|ranked| Reverse(ranked.total()));
        let totals = Vec::from_iter(ranking.iter().map(Self::total));
        for ranked in &mut ranking {
            ranked.rank = 1 + totals.partition_point(|&total| total > ranked.total());
        }
        ranking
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
        // The share is rounded down, so that only par itself is 100.
        (self.total_par() > 0)
            .then(|| (10_000 * self.total()).div_euclid(self.total_par()) as f64 / 100.0)
    }

    pub fn failures(&self) -> usize {
        self.judgements.iter().filter(|judgement| judgement.trial.score().is_none()).count()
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
