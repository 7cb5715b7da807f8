//! Further threads that look for routes, for a map that is not proven at once.

use std::{
    sync::mpsc::{self, Receiver, Sender, TryRecvError},
    thread::{self, Scope},
    time::{Duration, Instant},
};

use crate::{
    labyrinth::{Game, Puzzle},
    solver::{News, Role, SLICE, Solver},
};

/// Most maps are proven sooner than this.
const DELAY: Duration = Duration::from_millis(30);

/// Dropping it ends them.
pub struct Assistants<'scope, 'env> {
    scope: &'scope Scope<'scope, 'env>,
    puzzle: &'env Puzzle,
    /// Of those that are still to be started.
    seeds: Vec<u64>,
    began: Instant,
    threads: Vec<(Sender<News>, Receiver<News>)>,
}

impl<'scope, 'env> Assistants<'scope, 'env> {
    pub fn new(
        scope: &'scope Scope<'scope, 'env>,
        puzzle: &'env Puzzle,
        count: usize,
        leader_seed: u64,
    ) -> Self {
        let seeds = (1..=count as u64).map(|nth| leader_seed + (nth << 32)).collect();
        Self { scope, puzzle, seeds, began: Instant::now(), threads: Vec::new() }
    }

    /// Passes the leader's news to them and theirs to one another, and returns theirs.
    pub fn exchange(&mut self, from_leader: Option<News>) -> Vec<News> {
        while let Some(seed) = self.seeds.pop_if(|_| self.began.elapsed() >= DELAY) {
            let ((to_thread, inbox), (outbox, from_thread)) = (mpsc::channel(), mpsc::channel());
            let puzzle = self.puzzle;
            // A thread that cannot be had is only some speed lost.
            let work = move || assist(puzzle, seed, &inbox, &outbox);
            let started = thread::Builder::new().spawn_scoped(self.scope, work);
            self.threads.extend(started.ok().map(|_| (to_thread, from_thread)));
        }
        let tell_all_but = |source: Option<usize>, news: &News| {
            let others = self.threads.iter().enumerate().filter(|&(nth, _)| Some(nth) != source);
            others.for_each(|(_, (to_thread, _))| _ = to_thread.send(news.clone()));
        };
        from_leader.inspect(|news| tell_all_but(None, news));
        let heard = self.threads.iter().enumerate().flat_map(|(nth, (_, from_thread))| {
            from_thread.try_iter().inspect(move |news| tell_all_but(Some(nth), news))
        });
        heard.collect()
    }
}

fn assist(puzzle: &Puzzle, seed: u64, inbox: &Receiver<News>, outbox: &Sender<News>) {
    let mut solver = Solver::member(&Game::new(puzzle), Role::Assistant, seed);
    while !solver.findings().is_final() {
        match inbox.try_recv() {
            Ok(news) => solver.hear(&news),
            Err(TryRecvError::Disconnected) => return,
            Err(TryRecvError::Empty) => {
                solver.advance(SLICE);
                solver.take_news().map(|news| outbox.send(news));
            }
        }
    }
}
