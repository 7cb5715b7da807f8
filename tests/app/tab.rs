//! Stands in for `web`: a tab that opens screens and runs their searches.

use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
    rc::Rc,
};

use snake_labyrinth::{
    Game, Route, TrapRule,
    app::{
        Context, Screen, TabMemory,
        address::{Address, Mode, Source},
        calendar::Day,
        jobs::task,
        jobs::{GeneratedMaze, Job, Runner},
        play::{Action, Arrival, Event, Finish, Move, NextStep, Phase, Play, Stage, TaskKind},
    },
    labyrinth::{
        generator::generate,
        link::{Link, Purpose},
        solver::Solver,
    },
    saves::Saves,
};

use crate::common::{memory::Memory, puzzle};

pub const LEVEL: &str = "#/levels/first-steps";
pub const LEVEL_AT_PAR: &str = "EENEEEESEE";
pub const LEVEL_SHORT: &str = "EESEEEENEE";
pub const DAILY: &str = "#/daily/2026-12-24";
pub const DETOUR: &str = "o...._\n.$$$$.";

pub struct Tab {
    pub memory: Memory,
    pub saves: Saves,
    pub today: Rc<Cell<Day>>,
    pub now_ms: Cell<f64>,
    seeds: Cell<u64>,
    tab_memory: TabMemory,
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

pub fn finish_of(play: &Play) -> &Finish {
    match &play.phase {
        Phase::Finished(finish) => finish,
        other => panic!("not finished, but {other:?}"),
    }
}

pub fn best_moves(play: &Play) -> String {
    let mut solver = Solver::new(&Game::new(&play.stage.puzzle));
    solver.advance(2_000_000_000);
    solver.findings().best.as_ref().unwrap().moves.to_string()
}

impl Tab {
    pub fn new() -> Self {
        Self::over(Memory::default(), Rc::new(Cell::new(day("2026-12-24"))))
    }

    /// A second tab of the same browser, or this one after a reload.
    pub fn another(&self) -> Self {
        Self::over(self.memory.clone(), self.today.clone())
    }

    fn over(memory: Memory, today: Rc<Cell<Day>>) -> Self {
        Self {
            saves: memory.saves(),
            memory,
            today,
            now_ms: Cell::default(),
            seeds: Cell::default(),
            tab_memory: TabMemory::default(),
        }
    }

    pub fn with<T>(&self, run: impl FnOnce(&Context) -> T) -> T {
        self.saves.catch_up();
        let new_seed = &|| self.seeds.replace(self.seeds.get() + 1);
        run(&Context {
            saves: &self.saves,
            memory: &self.tab_memory,
            today: self.today.get(),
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
        self.arrive(href, Arrival::FromAnotherScreen)
    }

    pub fn load(&self, href: &str) -> Play {
        self.arrive(href, Arrival::Load)
    }

    fn arrive(&self, href: &str, arrival: Arrival) -> Play {
        let Address::Game(source, mode) = Address::parse(&href[1..], self.today.get()) else {
            panic!("{href} is no game")
        };
        let stage = Rc::new(Stage::new(&source, maze_of(&source).as_ref()).unwrap());
        self.with(|context| Play::open(stage, mode, arrival, context))
    }

    pub fn make(&self, play: &mut Play, action: Move) -> Vec<Event> {
        self.act(play, Action::Move(action))
    }

    pub fn key_in(&self, play: &mut Play, moves: &str) {
        for &direction in route(moves).iter() {
            self.make(play, Move::Step(direction));
        }
    }

    pub fn watch(&self, play: &mut Play, mode: Mode) {
        self.act(play, Action::Choose(mode));
        self.answer_searches(play);
    }

    pub fn hint(&self, play: &mut Play) {
        self.act(play, Action::Hint);
        self.answer_searches(play);
    }

    pub fn take(&self, play: &mut Play, step: NextStep) -> Vec<Event> {
        self.act(play, Action::Take(step))
    }

    pub fn review(&self, play: &mut Play) {
        self.take(play, NextStep::Review);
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
    let mut runner = Runner::new(&job);
    while !runner.is_final() {
        runner.advance();
    }
    task::Action::Reply(job, Some(runner.progress(false)))
}

fn maze_of(source: &Source) -> Option<GeneratedMaze> {
    thread_local! {
        static MADE: RefCell<HashMap<String, GeneratedMaze>> = RefCell::default();
    }
    let (difficulty, seed) = source.recipe()?;
    let make = || {
        let maze = generate(difficulty, seed);
        GeneratedMaze { map: maze.map, par: maze.par }
    };
    Some(
        MADE.with_borrow_mut(|made| {
            made.entry(source.href(Mode::Manual)).or_insert_with(make).clone()
        }),
    )
}
