//! A [`Task`] is a job as the page sees it: what is known of the answer, and what the worker should
//! be doing.

use std::rc::Rc;

use super::{Answer, Job, Progress};
use crate::analysis::Analysis;

const LONGER_SEARCH_MS: u32 = 30_000;
/// Nearly every map that is proven at all is proven sooner than this.
const ASSISTANCE_AFTER_MS: u32 = 190;
/// More would gain little, and cost a phone memory and heat.
const MOST_WORKERS: usize = 4;
/// A worker that has not started by now is taken for a download that hangs.
const START_PATIENCE_MS: u32 = 20_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Task {
    order: Order,
    answer: Option<Rc<Answer>>,
    activity: Activity,
    has_started: bool,
    /// This much time was left at the worker's last report on the present order.
    milliseconds_left: Option<u32>,
}

/// One worker serves a job for as long as there is an order for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Order {
    pub job: Rc<Job>,
    /// The worker should work for this long from now. A time of 0 stops the work.
    pub milliseconds: u32,
    /// The serial number tells two orders of the same length apart.
    serial: u32,
}

#[derive(Clone, Debug)]
pub enum Action {
    Retry,
    SearchLonger,
    Stop,
    /// No progress means that the worker died, or was silent for longer than the task's patience.
    Reply(Rc<Job>, Option<Progress>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Activity {
    Working,
    Resting,
    Failed,
}

impl Task {
    /// Keeps `task` if it is on `job`, and otherwise begins that one, if any.
    pub fn keep_on(task: &mut Option<Self>, job: Option<Job>) {
        if task.as_ref().map(Self::job) != job.as_ref() {
            *task = job.map(Self::new);
        }
    }

    pub fn new(job: Job) -> Self {
        let order = Order { milliseconds: usual_ms(&job), job: Rc::new(job), serial: 0 };
        Self {
            order,
            answer: None,
            activity: Activity::Working,
            has_started: false,
            milliseconds_left: None,
        }
    }

    /// Makes a task that an earlier visit has worked on. The task gets no worker until it is asked
    /// to go on.
    pub fn resting(job: Job, answer: Option<Answer>) -> Self {
        let mut task = Self { answer: answer.map(Rc::new), ..Self::new(job) };
        task.order.milliseconds = 0;
        task.activity = Activity::Resting;
        task
    }

    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Retry => self.work_for(usual_ms(&self.order.job)),
            Action::SearchLonger => self.work_for(LONGER_SEARCH_MS),
            Action::Stop => self.work_for(0),
            Action::Reply(job, _) if job != self.order.job => {}
            Action::Reply(_, None) => {
                self.activity = Activity::Failed;
                self.has_started = false;
            }
            Action::Reply(_, Some(Progress { answer, is_working, milliseconds_left, .. })) => {
                self.has_started = true;
                self.milliseconds_left = milliseconds_left;
                self.note_activity(is_working);
                if let Some(answer) = answer.filter(|answer| !self.knows_more_than(answer)) {
                    self.answer = Some(Rc::new(answer));
                }
            }
        }
    }

    pub fn job(&self) -> &Job {
        &self.order.job
    }

    pub fn answer(&self) -> Option<&Answer> {
        self.answer.as_deref()
    }

    pub fn analysis(&self) -> Option<&Analysis> {
        let Answer::Analysis(analysis) = self.answer()? else { return None };
        Some(analysis)
    }

    pub fn order(&self) -> Option<Order> {
        let needs_worker = self.activity == Activity::Working || self.has_started;
        // A review's worker stays for the next one.
        let is_done = self.is_final() && !matches!(self.job(), Job::Review(_));
        (needs_worker && !is_done).then(|| self.order.clone())
    }

    /// Returns jobs for the device's other cores, once a search has shown that it needs time.
    pub fn assistance(&self, cores: usize) -> Vec<Job> {
        let Job::FindBestRoute(played) = self.job() else { return Vec::new() };
        let is_slow = self.milliseconds_spent().is_some_and(|spent| spent >= ASSISTANCE_AFTER_MS);
        let workers = if is_slow { cores.min(MOST_WORKERS) } else { 1 };
        let seeds = (1..workers as u64).map(|nth| u64::from(self.order.serial) << 8 | nth);
        seeds.map(|seed| Job::Assist { played: played.clone(), seed }).collect()
    }

    /// Returns the percentage of its time that a longer search has used, while one is running.
    pub fn progress_of_longer_search(&self) -> Option<u32> {
        let is_longer =
            self.activity == Activity::Working && self.order.milliseconds == LONGER_SEARCH_MS;
        is_longer.then(|| 100 * self.milliseconds_spent().unwrap_or(0) / LONGER_SEARCH_MS)
    }

    fn milliseconds_spent(&self) -> Option<u32> {
        let left = self.milliseconds_left.filter(|_| self.activity == Activity::Working)?;
        Some(self.order.milliseconds.saturating_sub(left))
    }

    /// Returns how long to wait for the worker to start.
    pub fn patience_ms(&self) -> Option<u32> {
        (self.activity == Activity::Working && !self.has_started).then_some(START_PATIENCE_MS)
    }

    pub fn activity(&self) -> Activity {
        self.activity
    }

    /// Whether the task has come to rest without being stopped.
    pub fn has_had_its_time(&self) -> bool {
        self.activity == Activity::Resting && self.order.milliseconds > 0
    }

    pub fn is_final(&self) -> bool {
        self.answer().is_some_and(Answer::is_final)
    }

    /// Whether the task's own answer is ahead of `answer`. That can happen because a worker that
    /// replaces a dead one starts from nothing.
    fn knows_more_than(&self, answer: &Answer) -> bool {
        match (self.answer(), answer) {
            (Some(Answer::BestRoute(old)), Answer::BestRoute(new)) => old.score() > new.score(),
            (Some(Answer::Review(old)), Answer::Review(new)) => old.reviewed > new.reviewed,
            _ => false,
        }
    }

    fn work_for(&mut self, milliseconds: u32) {
        if !self.is_final() {
            self.order.milliseconds = milliseconds;
            self.order.serial += 1;
            self.milliseconds_left = None;
            self.note_activity(true);
        }
    }

    /// Stop holds at once, whether or not the worker can hear it.
    fn note_activity(&mut self, is_working: bool) {
        let goes_on = is_working && self.order.milliseconds > 0;
        self.activity = if goes_on { Activity::Working } else { Activity::Resting };
    }
}

fn usual_ms(job: &Job) -> u32 {
    match job {
        Job::Review(_) => 10_000,
        Job::Analyze { .. } => 5_000,
        _ => 2_000,
    }
}
