//! A path from the head to the exit, simulated, and indexed for proposing changes to it.

use crate::labyrinth::{
    COIN_POINTS, TrapRule,
    solver::maze::{Kind, Maze, Purse, Spot},
};

/// How a path ends. It may drill more walls than it has drills for.
#[derive(Clone, Copy, Default)]
pub struct Ending {
    pub score: i32,
    /// Walls entered with no drill in hand.
    pub overdraft: i32,
    pub spare_drills: i32,
    /// It enters a wall before it has ever held a drill.
    pub drills_too_soon: bool,
}

pub struct Simulator {
    /// The clock when each spot was last entered. It runs on from path to path, to save clearing.
    entered: Vec<u32>,
    clock: u32,
}

impl Simulator {
    pub fn new(maze: &Maze) -> Self {
        Self { entered: vec![0; maze.area()], clock: 0 }
    }

    /// Calls `on_step` with what each step met, and the purse after it.
    pub fn run(
        &mut self,
        maze: &Maze,
        path: &[Spot],
        mut on_step: impl FnMut(Kind, Purse),
    ) -> Ending {
        if self.clock > u32::MAX / 2 {
            *self = Self::new(maze);
        }
        let (began, mut clock) = (self.clock, self.clock);
        for &spot in &maze.body {
            clock += 1;
            self.entered[spot] = clock;
        }
        let (mut purse, mut overdraft) = (maze.purse, 0);
        let (mut drills_too_soon, mut has_had_drills) = (false, purse.drills > 0);
        for &spot in &path[1..] {
            clock += 1;
            let before = std::mem::replace(&mut self.entered[spot], clock);
            let mut kind = maze.kinds[spot];
            if before > began {
                (kind, purse) = (Kind::Floor, purse.returning((clock - before) as usize));
            } else if kind == Kind::Floor {
                purse.score -= 1;
            } else {
                purse = purse.entering(kind, maze.trap_rule);
                has_had_drills |= kind == Kind::Drill;
                drills_too_soon |= kind == Kind::Wall && !has_had_drills;
                overdraft -= purse.drills.min(0);
                purse.drills = purse.drills.max(0);
            }
            on_step(kind, purse);
        }
        self.clock = clock;
        Ending { score: purse.score, overdraft, drills_too_soon, spare_drills: purse.drills }
    }
}

/// One step of a tour.
#[derive(Clone, Copy)]
pub struct Step {
    pub met: Kind,
    pub coins: i32,
    /// Roughly what the steps up to here add to the final score.
    pub worth: i32,
    pub walls: i32,
    earlier_visit: Option<u32>,
}

pub struct Tour {
    pub path: Vec<Spot>,
    pub steps: Vec<Step>,
    pub ending: Ending,
    last_visits: Vec<Option<u32>>,
}

impl Tour {
    pub fn new(maze: &Maze) -> Self {
        Self {
            path: Vec::new(),
            steps: Vec::new(),
            ending: Ending::default(),
            last_visits: vec![None; maze.area()],
        }
    }

    /// Takes `path`, leaving the old one in its place.
    pub fn adopt(&mut self, maze: &Maze, simulator: &mut Simulator, path: &mut Vec<Spot>) {
        self.path.iter().for_each(|&spot| self.last_visits[spot] = None);
        std::mem::swap(&mut self.path, path);
        let first = Step {
            met: Kind::Floor,
            coins: maze.purse.coins,
            worth: 0,
            walls: 0,
            earlier_visit: None,
        };
        self.steps.clear();
        self.steps.push(first);
        let (mut score, mut traps) = (maze.purse.score, 0);
        self.ending = simulator.run(maze, &self.path, |met, purse| {
            traps += i32::from(met == Kind::Trap);
            let worth = purse.score + 1 - std::mem::replace(&mut score, purse.score);
            self.steps.push(Step { met, coins: purse.coins, worth, ..first });
        });
        let (mut worth, mut walls) = (0, 0);
        for (time, (step, &spot)) in self.steps.iter_mut().zip(&self.path).enumerate() {
            traps -= i32::from(step.met == Kind::Trap);
            // Each trap still to come halves what is gained now.
            worth += (step.worth >> traps.min(8)) - 1;
            walls += i32::from(step.met == Kind::Wall);
            (step.worth, step.walls) = (worth, walls);
            step.earlier_visit = self.last_visits[spot].replace(time as u32);
        }
    }

    pub fn last(&self) -> usize {
        self.path.len() - 1
    }

    /// When the tour is on `spot`, latest first.
    pub fn visits(&self, spot: Spot) -> impl Iterator<Item = usize> {
        let times = std::iter::successors(self.last_visits[spot], |&time| {
            self.steps[time as usize].earlier_visit
        });
        times.map(|time| time as usize)
    }

    /// Roughly what a further trap at `time` would cost.
    pub fn trap_price(&self, maze: &Maze, time: usize) -> i32 {
        match maze.trap_rule {
            TrapRule::Coins => COIN_POINTS * ((self.steps[time].coins + 1) / 2),
            TrapRule::Score => (self.ending.score / 2).max(0),
        }
    }
}
