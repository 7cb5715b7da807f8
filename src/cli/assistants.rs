//! Assistants are further threads that look for routes when a map is not proven at once.

use std::{
    sync::mpsc::{self, Receiver, Sender, TryRecvError},
    thread::{self, Scope},
    time::{Duration, Instant},
};

use crate::{
    labyrinth::{Game, Puzzle},
    solver::{News, Role, SLICE, Solver},
};

/// The assistants start after this delay, because most maps are proven sooner.
const DELAY: Duration = Duration::from_millis(30);

/// These threads help the leading solver. Dropping this value ends them.
pub struct Assistants<'scope, 'env> {
    scope: &'scope Scope<'scope, 'env>,
    puzzle: &'env Puzzle,
    /// Each thread that is still to be started has a seed here.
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

    /// Passes the leader's news to the assistants and theirs to one another, and returns theirs.
    /// The first call after [`DELAY`] starts the threads.
    pub fn exchange(&mut self, from_leader: Option<News>) -> Vec<News> {
        while let Some(seed) = self.seeds.pop_if(|_| self.began.elapsed() >= DELAY) {
            let (to_thread, inbox) = mpsc::channel();
            let (outbox, from_thread) = mpsc::channel();
            let puzzle = self.puzzle;
            let work = move || assist(puzzle, seed, &inbox, &outbox);
            // A thread that cannot be started only costs some speed.
            if thread::Builder::new().spawn_scoped(self.scope, work).is_ok() {
                self.threads.push((to_thread, from_thread));
            }
        }
        let tell_all_but = |source: Option<usize>, news: &News| {
            for (nth, (to_thread, _)) in self.threads.iter().enumerate() {
                if Some(nth) != source {
                    to_thread.send(news.clone()).ok();
                }
            }
        };
        if let Some(news) = &from_leader {
            tell_all_but(None, news);
        }
        let mut heard = Vec::new();
        for (nth, (_, from_thread)) in self.threads.iter().enumerate() {
            for news in from_thread.try_iter() {
                tell_all_but(Some(nth), &news);
                heard.push(news);
            }
        }
        heard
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
                if let Some(news) = solver.take_news() {
                    outbox.send(news).ok();
                }
            }
        }
    }
}
