//! Stands in for `web`: a tab that opens screens and runs their searches.

use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
    rc::Rc,
};

use snake_labyrinth::{
    Game, Route, Solver, TrapRule,
    app::{
        Context, Screen, TabMemory,
        address::{Address, Mode},
        best_route::Par,
        jobs::{Answer, Job, Played, Progress, Runner, task},
        loading::Loading,
        play::{Action, Event, Hint, Move, NextStep, Panel, Phase, Play, TaskKind},
    },
    formats::link::{Label, Link, Purpose},
    puzzles::calendar::Day,
    saves::Saves,
};

use crate::common::{memory::Memory, puzzle};

pub const LEVEL: &str = "#/levels/first-steps";
pub const LEVEL_AT_PAR: &str = "EENEEEESEE";
pub const LEVEL_SHORT: &str = "EESEEEENEE";
pub const DAILY: &str = "#/daily/2026-12-24";
pub const DETOUR: &str = "o...._\n.$$$$.";

thread_local! {
    static SEEDS: Cell<u64> = const { Cell::new(0) };
    static EPOCH_MS: Cell<u64> = const { Cell::new(1_800_000_000_000) };
}

pub struct Tab {
    pub memory: Memory,
    pub saves: Saves,
    pub today: Rc<Cell<Day>>,
    pub now_ms: Cell<f64>,
    tab_memory: TabMemory,
}

/// The time that the next action will be given. Each action takes a second.
pub fn epoch_ms() -> u64 {
    EPOCH_MS.get()
}

pub fn wait(milliseconds: u64) {
    EPOCH_MS.set(EPOCH_MS.get() + milliseconds);
}

pub fn day(text: &str) -> Day {
    Day::parse(text).unwrap()
}

pub fn route(moves: &str) -> Route {
    moves.parse().unwrap()
}

pub fn link_to(map: &str, purpose: Purpose) -> String {
    Link { puzzle: puzzle(map, TrapRule::Coins), purpose }.url("")
}

/// The link that Challenge gives.
pub fn challenge_from(play: &Play) -> String {
    let best = play.saved_game.best().unwrap();
    let purpose = Purpose::Beat(best.game.route().clone());
    let label = Label { had_help: best.had_help, ..play.opened.label() };
    format!("#{}", Link { puzzle: play.opened.puzzle.clone(), purpose }.labelled(&label))
}

#[derive(Debug, PartialEq)]
pub struct Finish {
    pub game: Rc<Game>,
    pub had_help: bool,
}

pub fn finish_of(play: &Play) -> Finish {
    assert_eq!(play.phase(), Phase::Finished);
    Finish { game: play.saved_game.game().clone(), had_help: play.has_help() }
}

pub fn best_moves(play: &Play) -> String {
    let job = Job::FindBestRoute(Played::new(&Game::new(&play.opened.puzzle), None));
    let Some(Answer::BestRoute(findings)) = work_on(&job).answer else { unreachable!() };
    findings.best.unwrap().moves.to_string()
}

/// Two points worse, by a first step there and back.
pub fn with_a_slip(moves: &str) -> String {
    let there_and_back = ["NS", "SN", "EO", "OE"].into_iter().find(|pair| pair[..1] == moves[..1]);
    format!("{}{moves}", there_and_back.unwrap())
}

impl Tab {
    pub fn new() -> Self {
        Self::over(Memory::default(), Rc::new(Cell::new(day("2026-12-24"))))
    }

    /// A second tab of the same browser, or this one after a reload.
    pub fn another(&self) -> Self {
        Self::over(self.memory.clone(), self.today.clone())
    }

    /// Another browser, with a copy of what this one has stored.
    pub fn copy(&self) -> Self {
        let memory = Memory::default();
        memory.items.replace(self.memory.items.borrow().clone());
        Self::over(memory, Rc::new(Cell::new(self.today.get())))
    }

    fn over(memory: Memory, today: Rc<Cell<Day>>) -> Self {
        Self {
            saves: memory.saves(),
            memory,
            today,
            now_ms: Cell::default(),
            tab_memory: TabMemory::default(),
        }
    }

    pub fn with<T>(&self, run: impl FnOnce(&Context) -> T) -> T {
        self.saves.catch_up();
        let new_seed = &|| SEEDS.replace(SEEDS.get() + 1);
        run(&Context {
            saves: &self.saves,
            memory: &self.tab_memory,
            today: self.today.get(),
            epoch_ms: EPOCH_MS.replace(EPOCH_MS.get() + 1000),
            now_ms: self.now_ms.get(),
            prefers_stillness: false,
            is_home_screen_app: false,
            new_seed,
        })
    }

    pub fn act<S: Screen>(&self, screen: &mut S, action: S::Action) -> Vec<S::Event> {
        self.with(|context| screen.apply(action, context))
    }

    pub fn refresh<S: Screen>(&self, screen: &mut S) -> Vec<S::Event> {
        self.with(|context| screen.refresh(context))
    }

    pub fn visit(&self, href: &str) -> Play {
        let Address::Game(source, mode) = Address::parse(&href[1..], self.today.get()) else {
            panic!("{href} is no game")
        };
        let mut loading = self.with(|context| Loading::open(&source, context));
        loop {
            let job = match loading {
                Loading::Ready(opened) => {
                    return self.with(|context| Play::open(opened, mode, context));
                }
                Loading::Generating { ref task, .. } => task.order().unwrap().job,
            };
            self.act(&mut loading, answer(job));
        }
    }

    /// Opens a maze and plays it at par.
    pub fn solve(&self, href: &str) -> Play {
        let mut play = self.visit(href);
        let moves = best_moves(&play);
        self.make(&mut play, Move::Restart);
        self.key_in(&mut play, &moves);
        play
    }

    pub fn make(&self, play: &mut Play, action: Move) -> Vec<Event> {
        self.act(play, Action::Move(action))
    }

    pub fn key_in(&self, play: &mut Play, moves: &str) {
        for &direction in route(moves).iter() {
            self.make(play, Move::Step(direction));
        }
    }

    /// Accepts help if the screen is asking about it, and returns whether it was.
    pub fn agree(&self, play: &mut Play) -> bool {
        let is_asking = matches!(play.surroundings.panel, Some(Panel::Help(_)));
        if is_asking {
            self.act(play, Action::AcceptHelp);
        }
        is_asking
    }

    pub fn watch(&self, play: &mut Play, mode: Mode) {
        self.act(play, Action::Choose(mode));
        self.agree(play);
        self.answer_searches(play);
    }

    pub fn hint(&self, play: &mut Play) {
        self.act(play, Action::Hint);
        self.agree(play);
        self.answer_searches(play);
    }

    /// Asks for the next thing to go for, past the first hint. No search is answered.
    pub fn ask_for_goal(&self, play: &mut Play) {
        let is_first = |play: &Play| matches!(play.hint(), Some(Hint::Outline { .. }));
        self.act(play, Action::Hint);
        if is_first(play) || play.task(TaskKind::Hint).is_none() && play.hinted_cell().is_none() {
            self.act(play, Action::Hint);
        }
    }

    pub fn take(&self, play: &mut Play, step: NextStep) -> Vec<Event> {
        self.act(play, Action::Take(step))
    }

    pub fn review(&self, play: &mut Play) {
        self.take(play, NextStep::Review);
        self.agree(play);
        self.answer_searches(play);
    }

    pub fn answer_searches(&self, play: &mut Play) {
        for purpose in TaskKind::ALL {
            if let Some(order) = play.task(purpose).and_then(|task| task.order()) {
                self.act(play, Action::Task(purpose, answer(order.job)));
            }
        }
    }
}

pub fn answer(job: Rc<Job>) -> task::Action {
    let progress = work_on(&job);
    task::Action::Reply(job, Some(progress))
}

/// The reply of a search that has ended without a proof, on these moves from the start.
pub fn unproven(job: Rc<Job>, from: &Game, moves: &str) -> task::Action {
    let mut solver = Solver::new(from);
    solver.suggest(&route(moves));
    let mut findings = solver.findings().clone();
    findings.bound = Some(5000);
    let answer = Some(Answer::BestRoute(findings));
    task::Action::Reply(job, Some(Progress { answer, is_working: false, ..Progress::STARTED }))
}

fn work_on(job: &Job) -> Progress {
    thread_local! {
        static DONE: RefCell<HashMap<String, Progress>> = RefCell::default();
    }
    let run = || {
        let mut runner = Runner::new(job);
        while !runner.is_final() {
            runner.advance();
        }
        runner.report(None)
    };
    DONE.with_borrow_mut(|done| {
        done.entry(serde_json::to_string(job).unwrap()).or_insert_with(run).clone()
    })
}

/// The score that the hint says is still within reach.
pub fn promise(play: &Play) -> Par {
    match play.hint() {
        Some(Hint::Goal { par, .. }) => par,
        hint => panic!("{hint:?} promises nothing"),
    }
}
