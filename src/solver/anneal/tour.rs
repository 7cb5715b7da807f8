//! A [`Tour`] is a path from the head to the exit, simulated and indexed for proposing changes.

use crate::{
    labyrinth::{COIN_POINTS, TrapRule},
    solver::maze::{Inventory, Kind, Maze, Spot},
};

/// The result of simulating a path, which may drill more walls than it has drills for.
#[derive(Clone, Copy, Default)]
pub struct Evaluation {
    pub score: i32,
    /// The path enters this many walls with no drill in hand.
    pub overdraft: i32,
    pub spare_drills: i32,
    /// The path enters a wall before the snake has ever held a drill.
    pub drills_too_soon: bool,
}

pub struct Simulator {
    /// Each spot records the clock when it was last entered. The clock runs on from path to path,
    /// to save clearing.
    entered: Vec<u32>,
    clock: u32,
}

impl Simulator {
    pub fn new(maze: &Maze) -> Self {
        Self { entered: vec![0; maze.area()], clock: 0 }
    }

    /// Simulates `path`, and calls `on_step` with what each step met and the inventory after it.
    pub fn run(
        &mut self,
        maze: &Maze,
        path: &[Spot],
        mut on_step: impl FnMut(Kind, Inventory),
    ) -> Evaluation {
        if self.clock > u32::MAX / 2 {
            *self = Self::new(maze);
        }
        let began = self.clock;
        let mut clock = self.clock;
        for &spot in &maze.body {
            clock += 1;
            self.entered[spot] = clock;
        }
        let mut inventory = maze.inventory;
        let mut overdraft = 0;
        let mut drills_too_soon = false;
        let mut has_had_drills = inventory.drills > 0;
        for &spot in &path[1..] {
            clock += 1;
            let before = std::mem::replace(&mut self.entered[spot], clock);
            let mut kind = maze.kinds[spot];
            if before > began {
                kind = Kind::Floor;
                inventory = inventory.returning((clock - before) as usize);
            } else if kind == Kind::Floor {
                inventory.score -= 1;
            } else {
                inventory = inventory.entering(kind, maze.trap_rule);
                has_had_drills |= kind == Kind::Drill;
                drills_too_soon |= kind == Kind::Wall && !has_had_drills;
                overdraft -= inventory.drills.min(0);
                inventory.drills = inventory.drills.max(0);
            }
            on_step(kind, inventory);
        }
        self.clock = clock;
        Evaluation {
            score: inventory.score,
            overdraft,
            drills_too_soon,
            spare_drills: inventory.drills,
        }
    }
}

/// This is roughly what the steps up to some time add to the final score. Only differences mean
/// anything.
#[derive(Clone, Copy)]
pub struct RunningWorth(i32);

impl RunningWorth {
    pub fn since(self, earlier: Self) -> i32 {
        self.0 - earlier.0
    }
}

/// After this many traps to come, a gain is as good as nothing.
const MAX_HALVINGS: usize = 8;

/// A step records what the tour meets and holds at one time.
#[derive(Clone, Copy)]
pub struct Step {
    pub met: Kind,
    pub coins: i32,
    /// The points won or lost here, besides the point that the step costs.
    points: i32,
    pub worth: RunningWorth,
    /// The tour has drilled this many walls up to here.
    pub walls: i32,
    earlier_visit: Option<u32>,
}

pub struct Tour {
    pub path: Vec<Spot>,
    pub steps: Vec<Step>,
    pub evaluation: Evaluation,
    last_visits: Vec<Option<u32>>,
}

impl Tour {
    pub fn new(maze: &Maze) -> Self {
        Self {
            path: Vec::new(),
            steps: Vec::new(),
            evaluation: Evaluation::default(),
            last_visits: vec![None; maze.area()],
        }
    }

    /// Makes `path` the tour's path, and leaves the old path in its place.
    pub fn adopt(&mut self, maze: &Maze, simulator: &mut Simulator, path: &mut Vec<Spot>) {
        debug_assert!(path.first() == Some(&maze.head()) && path.last() == Some(&maze.exit));
        for &spot in &self.path {
            self.last_visits[spot] = None;
        }
        std::mem::swap(&mut self.path, path);
        let first = Step {
            met: Kind::Floor,
            coins: maze.inventory.coins,
            points: 0,
            worth: RunningWorth(0),
            walls: 0,
            earlier_visit: None,
        };
        self.steps.clear();
        self.steps.push(first);
        let mut score = maze.inventory.score;
        let mut traps = 0;
        self.evaluation = simulator.run(maze, &self.path, |met, inventory| {
            traps += usize::from(met == Kind::Trap);
            let points = inventory.score + 1 - std::mem::replace(&mut score, inventory.score);
            self.steps.push(Step { met, coins: inventory.coins, points, ..first });
        });
        let mut worth = 0;
        let mut walls = 0;
        for (time, (step, &spot)) in self.steps.iter_mut().zip(&self.path).enumerate() {
            traps -= usize::from(step.met == Kind::Trap);
            // Each trap still to come halves what is gained now.
            worth += (step.points >> traps.min(MAX_HALVINGS)) - 1;
            walls += i32::from(step.met == Kind::Wall);
            step.worth = RunningWorth(worth);
            step.walls = walls;
            step.earlier_visit = self.last_visits[spot].replace(time as u32);
        }
    }

    pub fn last(&self) -> usize {
        self.path.len() - 1
    }

    /// Returns the times when the tour is on `spot`, latest first.
    pub fn visits(&self, spot: Spot) -> impl Iterator<Item = usize> {
        let times = std::iter::successors(self.last_visits[spot], |&time| {
            self.steps[time as usize].earlier_visit
        });
        times.map(|time| time as usize)
    }

    /// Returns roughly what a further trap at `time` would cost.
    pub fn trap_price(&self, maze: &Maze, time: usize) -> i32 {
        match maze.trap_rule {
            TrapRule::Coins => COIN_POINTS * ((self.steps[time].coins + 1) / 2),
            TrapRule::Score => (self.evaluation.score / 2).max(0),
        }
    }
}
