//! Decides when the footprint is surveyed. A survey costs as much as a thousand positions of the
//! search and helps only on some maps, so surveys get a small share of the work until they have
//! shown their use.

use crate::solver::Work;

/// The root starts from nothing and serves the whole search, so it gets several surveys in a row.
const ROOT_SURVEYS: usize = 5;
/// The root's surveys take about this much work for each spot, which the first root need not save
/// up for.
const ALLOWANCE_PER_SPOT: Work = 2_000;
/// Surveys may take this percentage of the search's work, or more if they lead by much at the root.
const SHARE: Work = 15;
const SHARE_WITH_A_LEAD: Work = 40;

// A survey's lead is the number of points by which its ceiling is below that of the tours.

const USEFUL_LEAD: i32 = 8;
/// With this lead the tours' lookahead adds nothing.
const CLEAR_LEAD: i32 = 12;
/// A survey with a smaller lead doubles the wait for the next. At the root, such a lead ends the
/// surveying.
const LEAST_LEAD: i32 = -6;
const MOST_DOUBLINGS: u32 = 6;

/// The lookahead may work this many times as much as the search, or less while surveys are of use.
/// In narrow corridors the search needs no help, and would only be held up by more.
const LOOKAHEAD_SHARE: Work = 5;
const LOOKAHEAD_SHARE_BESIDE_SURVEYS: Work = 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace {
    /// Whether surveys are limited by how useful they have been and by their share of the work.
    is_rationed: bool,
    /// The search does this much work before the first survey. Most small maps are proven sooner,
    /// and pay nothing.
    grace: Work,
    /// A part of the search gets a survey once it has taken this much work for each spot.
    patience_per_spot: Work,
    /// The search stops to consider a survey after this much work.
    work_per_run: Work,
}

impl Pace {
    pub const THRIFTY: Self =
        Self { is_rationed: true, grace: 4_000_000, patience_per_spot: 500, work_per_run: 4_000 };

    /// This pace surveys at every turn, so that games small enough for brute force reach the
    /// footprint.
    #[cfg(test)]
    pub const EAGER: Self =
        Self { is_rationed: false, grace: 0, patience_per_spot: 4, work_per_run: 100 };
}

pub struct Surveyor {
    pace: Pace,
    area: Work,
    search_work: Work,
    survey_work: Work,
    results: Results,
}

/// How the surveys have done since the search came to its root.
#[derive(Default)]
struct Results {
    root_surveys: usize,
    root_lead: i32,
    last_lead: Option<i32>,
    doublings: u32,
}

impl Surveyor {
    pub fn new(area: usize, pace: Pace) -> Self {
        Self {
            pace,
            area: area as Work,
            search_work: 0,
            survey_work: 0,
            results: Results::default(),
        }
    }

    pub fn turn_to_another_root(&mut self) {
        self.results = Results::default();
    }

    pub fn note_search(&mut self, work: Work) {
        self.search_work += work;
    }

    pub fn note_survey(&mut self, work: Work, depth: usize, lead: i32) {
        self.survey_work += work;
        let results = &mut self.results;
        if depth == 0 {
            results.root_surveys += 1;
            results.root_lead = lead;
        }
        results.last_lead = Some(lead);
        results.doublings = if lead < LEAST_LEAD && self.pace.is_rationed {
            MOST_DOUBLINGS.min(results.doublings + 1)
        } else {
            results.doublings.saturating_sub(1)
        };
    }

    pub fn has_surveyed_root(&self) -> bool {
        self.results.root_surveys >= ROOT_SURVEYS
    }

    /// Returns whether the footprint has proven to be of no use from this root.
    pub fn has_given_up(&self) -> bool {
        self.pace.is_rationed && self.has_surveyed_root() && self.results.root_lead < LEAST_LEAD
    }

    pub fn can_afford_a_survey(&self) -> bool {
        let share = if self.results.root_lead >= USEFUL_LEAD { SHARE_WITH_A_LEAD } else { SHARE };
        let budget = (self.search_work * share / 100).max(ALLOWANCE_PER_SPOT * self.area);
        let is_within_budget = self.survey_work < budget || !self.pace.is_rationed;
        self.search_work >= self.pace.grace && is_within_budget && !self.has_given_up()
    }

    /// Returns the work that a part of the search has to take before it is worth a survey.
    pub fn patience(&self) -> Work {
        let is_amid_root_surveys = self.results.root_surveys > 0 && !self.has_surveyed_root();
        if is_amid_root_surveys {
            return 0;
        }
        (self.pace.patience_per_spot * self.area) << self.results.doublings
    }

    pub fn work_per_run(&self) -> Work {
        self.pace.work_per_run
    }

    pub fn lookahead_share(&self) -> Work {
        match self.results.last_lead.filter(|_| self.results.doublings == 0) {
            None => LOOKAHEAD_SHARE,
            Some(..CLEAR_LEAD) => LOOKAHEAD_SHARE_BESIDE_SURVEYS,
            Some(_) => 0,
        }
    }
}
