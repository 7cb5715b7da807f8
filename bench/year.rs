//! Plays both dailies for a year and 300 endless mazes, in three tries each, and prints the backup.

use std::{cell::RefCell, collections::BTreeMap};

use snake_labyrinth::{
    Direction, Game, Solver,
    analysis::Difficulty,
    app::{
        Context, Screen, TabMemory,
        address::{Mode, Source},
        jobs::{Runner, task},
        loading::Loading,
        play::{Action, Move, Play},
    },
    puzzles::{Kind, calendar::Day, daily::Tier},
    saves::{Saves, Store},
};

#[derive(Default)]
struct Memory(RefCell<BTreeMap<String, String>>);

impl Store for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.0.borrow_mut().insert(key.to_owned(), value.to_owned());
        true
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }
}

fn main() {
    let saves = Saves::new(Memory::default());
    let days = std::iter::successors(Day::new(2026, 1, 1), |day| Some(day.after()));
    for (nth, today) in (0..365).zip(days) {
        let context = Context {
            saves: &saves,
            memory: &TabMemory::default(),
            today,
            epoch_ms: 1_767_225_600_000 + nth * 86_400_000,
            now_ms: 0.0,
            prefers_stillness: true,
            is_home_screen_app: false,
            new_seed: &|| 0,
        };
        let endless = (nth < 300).then_some(Source::Endless(Kind::Graded(Difficulty::Medium), nth));
        for source in Tier::ALL.map(|tier| Source::Daily(tier.on(today))).into_iter().chain(endless)
        {
            play(&source, &context);
        }
    }
    println!("{}", saves.export());
}

/// One try is given up half way, one is two points short, and one reaches par.
fn play(source: &Source, context: &Context) {
    let mut loading = Loading::open(source, context);
    if let Loading::Generating { task, .. } = &loading {
        let job = task.order().expect("it has just begun").job;
        let progress = Runner::new(&job).report(None);
        loading.apply(task::Action::Reply(job, Some(progress)), context);
    }
    let Loading::Ready(opened) = loading else { unreachable!("the maze has been made") };
    let mut solver = Solver::new(&Game::new(&opened.puzzle));
    while solver.findings().score() < opened.par {
        solver.advance(1_000_000);
    }
    let best = &solver.findings().best.as_ref().expect("it is at par").moves;
    let mut play = Play::open(opened, Mode::Manual, context);
    let back = Direction::ALL[(best[0] as usize + 2) % 4];
    for moves in [&best[..best.len() / 2], &[&[best[0], back], &best[..]].concat(), best] {
        for made in [Move::Restart].into_iter().chain(moves.iter().map(|&way| Move::Step(way))) {
            play.apply(Action::Move(made), context);
        }
    }
}
