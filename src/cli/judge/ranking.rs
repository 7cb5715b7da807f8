//! How each program did over all the maps, and its place among the others.

use std::cmp::Reverse;

use super::Judgement;

pub struct RankedProgram {
    pub program: String,
    pub judgements: Vec<Judgement>,
    /// From 1. Programs with the same total share one.
    pub rank: usize,
}

impl RankedProgram {
    /// The best first.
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

    /// A failure scores 0.
    pub fn points(&self) -> impl Iterator<Item = i32> {
        self.judgements.iter().map(|each| each.trial.score().unwrap_or(0))
    }

    pub fn total(&self) -> i64 {
        self.points().map(i64::from).sum()
    }

    pub fn total_par(&self) -> i64 {
        self.judgements.iter().filter_map(|each| each.trial.par.score()).map(i64::from).sum()
    }

    /// In percent. `None` unless the pars add up to more than zero.
    pub fn share_of_par(&self) -> Option<f64> {
        // Rounded down, so that only par itself is 100.
        (self.total_par() > 0)
            .then(|| (10_000 * self.total()).div_euclid(self.total_par()) as f64 / 100.0)
    }

    pub fn failures(&self) -> usize {
        self.judgements.iter().filter(|each| each.trial.score().is_none()).count()
    }

    pub fn seconds(&self) -> f64 {
        let sum: f64 =
            self.judgements.iter().map(|each| each.trial.submission.transcript.seconds).sum();
        (sum * 1000.0).round() / 1000.0
    }

    /// Whether an answer was taken that the course would refuse for its form.
    pub fn strays_from_course_form(&self) -> bool {
        let mut transcripts = self.judgements.iter().map(|each| &each.trial.submission.transcript);
        transcripts.any(|it| !it.moves.is_empty() && !it.is_course_form)
    }
}
