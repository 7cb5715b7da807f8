//! An [`Analyst`] measures what makes a map good: how many plans reach par, which ideas par needs,
//! and how hard the map is.

use serde::{Deserialize, Serialize};

use super::{Difficulty, frozen::lookahead};
use crate::{
    labyrinth::{Game, Idea, Puzzle, Route},
    solver::{PlanFinder, Solver, Work},
};

/// An analysis lists at most this many plans. The analyst looks for one more, to be able to say
/// that there are more.
pub const MOST_PLANS: usize = 20;
/// Each question gets this much work in the first sweep. Only one question at a time has tables,
/// which are large, so each sweep begins a question afresh with more work.
const FIRST_ALLOWANCE: Work = 8_000_000;
const GROWTH_PER_SWEEP: Work = 8;

/// What an [`Analyst`] knows so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    pub par: i32,
    pub is_par_proven: bool,
    /// There is one route here for each plan that is known to reach par.
    pub plans: Vec<Route>,
    pub plan_count: PlanCount,
    /// The results without each idea are in the order of [`Idea::ALL`].
    pub without: [Without; 4],
    pub difficulty: Option<Difficulty>,
    /// More work would not change the analysis.
    pub is_final: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PlanCount {
    Exact,
    AtLeast,
    MoreThanListed,
}

/// The best that can be done without one idea.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Without {
    /// The best score found without the idea, or `None` if no such way out is known.
    pub score: Option<i32>,
    /// No route without the idea scores more. `None` means that there is no such way out.
    pub bound: Option<i32>,
}

/// A need says how much par depends on an idea.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    No,
    Unknown,
    Worth(i32),
    WorthAtLeast(i32),
    ToGetOut,
}

/// The scope says which questions the analyst answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scope {
    Everything,
    IsThereAnotherPlan,
}

/// An analyst answers questions about one puzzle. Like the solver, it runs by amounts of work and
/// knows no clock.
pub struct Analyst {
    puzzle: Puzzle,
    scope: Scope,
    analysis: Analysis,
    /// The search for the question in hand.
    inquiry: Option<Inquiry>,
    /// This sweep has still to come to these questions.
    sweep: Vec<Question>,
    allowance: Work,
    work_done: Work,
}

#[derive(Clone, Copy, PartialEq)]
enum Question {
    Plans,
    Without(Idea),
}

enum Inquiry {
    Plans(Box<PlanFinder>),
    Without(Idea, Box<Solver>),
}

impl Analysis {
    /// Returns whether every figure is exact.
    pub fn is_proven(&self) -> bool {
        let is_exact = |without: &Without| without.score == without.bound;
        self.is_par_proven
            && self.plan_count != PlanCount::AtLeast
            && self.without.iter().all(is_exact)
    }

    pub fn need(&self, idea: Idea) -> Need {
        let Without { score, bound } = self.without[idea as usize];
        match bound {
            None => Need::ToGetOut,
            Some(bound) if bound < self.par && self.is_par_proven && score == Some(bound) => {
                Need::Worth(self.par - bound)
            }
            Some(bound) if bound < self.par => Need::WorthAtLeast(self.par - bound),
            _ if score >= Some(self.par) && self.is_par_proven => Need::No,
            _ => Need::Unknown,
        }
    }
}

impl Analyst {
    /// `best` must be a game that has got out by the best route that is known.
    pub fn new(best: &Game, is_proven: bool, scope: Scope) -> Self {
        let puzzle = best.puzzle().clone();
        let par = best.score();
        let modelled = (scope == Scope::Everything).then(|| lookahead::score(&puzzle)).flatten();
        let unknown = Without { score: None, bound: Some(if is_proven { par } else { i32::MAX }) };
        let analysis = Analysis {
            par,
            is_par_proven: is_proven,
            plans: vec![best.route().clone()],
            plan_count: PlanCount::AtLeast,
            without: [unknown; 4],
            difficulty: modelled.map(|score| Difficulty::of_shortfall(par - score)),
            is_final: false,
        };
        let mut analyst = Self {
            puzzle,
            scope,
            analysis,
            inquiry: None,
            sweep: Vec::new(),
            allowance: FIRST_ALLOWANCE,
            work_done: 0,
        };
        analyst.learn_from(best);
        analyst.sweep = analyst.open_questions();
        analyst
    }

    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    /// Works on one question, and turns to the next if that is answered or has had its share.
    pub fn advance(&mut self, work: Work) {
        let Some(mut inquiry) = self.inquiry.take().or_else(|| self.next_inquiry()) else {
            self.analysis.is_final = true;
            return;
        };
        let question = self.pursue(&mut inquiry, work);
        self.work_done += work;
        let open = self.open_questions();
        let has_time =
            self.work_done < self.allowance || open.len() == 1 && self.analysis.is_par_proven;
        self.inquiry = Some(inquiry).filter(|_| has_time && open.contains(&question));
        self.analysis.is_final = open.is_empty();
    }

    fn pursue(&mut self, inquiry: &mut Inquiry, work: Work) -> Question {
        match inquiry {
            Inquiry::Without(idea, solver) => {
                solver.advance(work);
                let known = &mut self.analysis.without[*idea as usize];
                let findings = solver.findings();
                *known =
                    Without { score: known.score.max(findings.score()), bound: findings.bound };
                if let Some(best) =
                    findings.best.as_ref().filter(|best| best.score > self.analysis.par)
                {
                    self.analysis.par = best.score;
                    self.analysis.plans = vec![best.moves.clone()];
                }
                Question::Without(*idea)
            }
            Inquiry::Plans(finder) => {
                let most = if self.scope == Scope::Everything { MOST_PLANS } else { 1 };
                let mut left = work;
                while left > 0 && finder.routes().len() <= most && !finder.has_found_all() {
                    left = left.saturating_sub(finder.step());
                }
                for route in &finder.routes()[self.analysis.plans.len()..] {
                    self.learn_from(
                        &Game::replay(&self.puzzle, route).expect("it has been replayed"),
                    );
                }
                self.analysis.plans = finder.routes().iter().take(most).cloned().collect();
                if finder.routes().len() > most {
                    self.analysis.plan_count = PlanCount::MoreThanListed;
                } else if finder.has_found_all() {
                    self.analysis.plan_count = PlanCount::Exact;
                }
                Question::Plans
            }
        }
    }

    /// Raises the known score without each idea that `game` does not use.
    fn learn_from(&mut self, game: &Game) {
        for idea in Idea::ALL.into_iter().filter(|idea| !idea.is_used_in(game)) {
            let known = &mut self.analysis.without[idea as usize].score;
            *known = Some(game.score()).max(*known);
        }
    }

    /// Returns the unanswered questions. The first to be asked comes last.
    fn open_questions(&self) -> Vec<Question> {
        let Analysis { without, plan_count, is_par_proven, .. } = &self.analysis;
        let is_open = |idea: &Idea| without[*idea as usize].score != without[*idea as usize].bound;
        let ideas =
            Idea::ALL.into_iter().rev().filter(|_| self.scope == Scope::Everything).filter(is_open);
        let plans =
            (*plan_count == PlanCount::AtLeast && *is_par_proven).then_some(Question::Plans);
        ideas.map(Question::Without).chain(plans).collect()
    }

    /// Begins the next question. While par is unproven nothing else can be exact, so then there is
    /// only one sweep.
    fn next_inquiry(&mut self) -> Option<Inquiry> {
        let open = self.open_questions();
        self.sweep.retain(|question| open.contains(question));
        if self.sweep.is_empty() && self.analysis.is_par_proven {
            self.sweep = open;
            self.allowance = self.allowance.saturating_mul(GROWTH_PER_SWEEP);
        }
        self.work_done = 0;
        let Analysis { par, plans, without, .. } = &self.analysis;
        Some(match self.sweep.pop()? {
            Question::Plans => Inquiry::Plans(Box::new(PlanFinder::new(&self.puzzle, *par, plans))),
            Question::Without(idea) => Inquiry::Without(
                idea,
                Box::new(Solver::without(&self.puzzle, idea, without[idea as usize].bound)),
            ),
        })
    }
}
