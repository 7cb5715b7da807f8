//! A question for a worker: what is known of the answer, and the work that should be going into it.

use std::rc::Rc;

use super::jobs::{Answer, Progress, Question};

const LONGER_SEARCH_MS: u32 = 30_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Task {
    job: Job,
    first_search_ms: u32,
    answer: Option<Rc<Answer>>,
    activity: Activity,
}

/// One worker serves a question for as long as there is a job for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Job {
    pub question: Rc<Question>,
    /// How long to search from now; 0 stops.
    pub milliseconds: u32,
    /// Tells two searches of the same length apart.
    generation: u32,
}

#[derive(Clone, Debug)]
pub enum Action {
    Retry,
    SearchLonger,
    Stop,
    /// No progress means that the worker would not start, or died.
    Reply(Rc<Question>, Option<Progress>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Activity {
    Searching,
    Resting,
    Failed,
}

impl Task {
    pub(super) fn new(question: Question, first_search_ms: u32) -> Self {
        let job = Job { question: Rc::new(question), milliseconds: first_search_ms, generation: 0 };
        Self { job, first_search_ms, answer: None, activity: Activity::Searching }
    }

    pub(super) fn apply(&mut self, action: Action) {
        match action {
            Action::Retry => self.search_for(self.first_search_ms),
            Action::SearchLonger => self.search_for(LONGER_SEARCH_MS),
            Action::Stop => self.search_for(0),
            Action::Reply(question, _) if question != self.job.question => {}
            Action::Reply(_, None) => self.activity = Activity::Failed,
            Action::Reply(_, Some(Progress { answer, is_searching, .. })) => {
                self.activity = if is_searching { Activity::Searching } else { Activity::Resting };
                if !self.knows_more_than(&answer) {
                    self.answer = Some(Rc::new(answer));
                }
            }
        }
    }

    pub(super) fn question(&self) -> &Question {
        &self.job.question
    }

    pub(super) fn answer(&self) -> Option<&Answer> {
        self.answer.as_deref()
    }

    pub fn job(&self) -> Option<Job> {
        (self.activity != Activity::Failed && !self.is_final()).then(|| self.job.clone())
    }

    pub fn activity(&self) -> Activity {
        self.activity
    }

    pub fn is_final(&self) -> bool {
        self.answer().is_some_and(|answer| match answer {
            Answer::BestWayOn(findings) => findings.is_final(),
            Answer::Mistakes(review) => review.is_proven,
        })
    }

    /// A worker that replaces a dead one starts from nothing.
    fn knows_more_than(&self, answer: &Answer) -> bool {
        match (self.answer(), answer) {
            (Some(Answer::BestWayOn(old)), Answer::BestWayOn(new)) => old.score() > new.score(),
            (Some(Answer::Mistakes(old)), Answer::Mistakes(new)) => old.reviewed > new.reviewed,
            _ => false,
        }
    }

    fn search_for(&mut self, milliseconds: u32) {
        if !self.is_final() {
            (self.job.milliseconds, self.job.generation) = (milliseconds, self.job.generation + 1);
            self.activity = Activity::Searching;
        }
    }
}
