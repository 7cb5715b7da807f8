//! Where coins are so thick that the tail hardly moves, a route is a path that never meets itself.
//! [`Detours`] lengthens such a path, by swapping stretches of it for richer ways through the cells
//! left over.
//!
//! A pass along the path takes time in proportion to its length, however many detours it makes. The
//! annealer takes that long for each change.

use crate::{
    grid::Dice,
    labyrinth::COIN_POINTS,
    solver::{
        Work,
        maze::{Kind, Maze, Spot},
        pathfinder::Pathfinder,
    },
};

/// A round has one pass for each reach, which is the most cells that one search for a detour may
/// look at.
const REACHES: [usize; 6] = [16, 4096, 16, 256, 16, 48];
/// Searches with a longer reach than this begin at fewer of the cells.
const REACH_FROM_EVERY_CELL: usize = 16;
/// The search stops after this many rounds in a row that add nothing.
const PATIENCE: usize = 4;
const WORK_PER_LOOK: Work = 5;
/// This cost all but forbids a trap, and is small enough to add up along any path.
const TRAP_COST: i32 = 20_000;

pub struct Detours {
    path: Vec<Spot>,
    is_free: Vec<bool>,
    /// Each spot of the path records the place that it had in the path when the pass began.
    places: Vec<usize>,
    /// Each spot records the search that last reached it, and the spot that the search came from.
    reached: Vec<(usize, Spot)>,
    searches: usize,
    dice: Dice,
    work: Work,
    idle_rounds: usize,
}

/// A detour leaves the path, ends on `last`, and joins the path again at the place `rejoin`.
struct Detour {
    gain: i32,
    last: Spot,
    rejoin: usize,
}

impl Detours {
    /// Returns `None` if every way out needs a drill or crosses the snake.
    pub fn new(maze: &Maze, dice: Dice) -> Option<Self> {
        let mut is_free = Vec::from_iter(
            maze.kinds.iter().map(|kind| matches!(kind, Kind::Floor | Kind::Coin | Kind::Drill)),
        );
        for &spot in &maze.body {
            is_free[spot] = false;
        }
        let way = [false, true].into_iter().find_map(|may_meet_traps| {
            let is_open = |_, to: Spot| {
                is_free[to] || to == maze.exit || may_meet_traps && maze.kinds[to] == Kind::Trap
            };
            Pathfinder::new(maze).nearest(maze.head(), is_open, |spot| spot == maze.exit)
        })?;
        for &spot in &way {
            is_free[spot] = false;
        }
        Some(Self {
            path: [maze.head()].into_iter().chain(way).collect(),
            is_free,
            places: vec![0; maze.area()],
            reached: vec![(0, 0); maze.area()],
            searches: 0,
            dice,
            work: 0,
            idle_rounds: 0,
        })
    }

    pub fn is_done(&self) -> bool {
        self.idle_rounds >= PATIENCE
    }

    /// Makes one pass for each reach, and returns the path from the head to the exit.
    pub fn round(&mut self, maze: &Maze) -> (Work, Vec<Spot>) {
        let worth = |path: &[Spot]| path.iter().map(|&spot| worth(maze, spot).max(-1)).sum::<i32>();
        let before = worth(&self.path);
        // Each pass runs the other way, and there is an even number of them.
        for reach in REACHES {
            self.pass(maze, reach);
            self.path.reverse();
        }
        self.idle_rounds = if worth(&self.path) > before { 0 } else { self.idle_rounds + 1 };
        (std::mem::take(&mut self.work), self.path.clone())
    }

    fn pass(&mut self, maze: &Maze, reach: usize) {
        let old = std::mem::take(&mut self.path);
        let mut worth_before = vec![0];
        self.places.fill(0);
        for (place, &spot) in old.iter().enumerate() {
            self.places[spot] = place;
            worth_before.push(worth_before[place] + worth(maze, spot));
        }
        self.work += 2 * old.len() as Work;
        let mut place = 0;
        while let Some(&spot) = old.get(place) {
            self.path.push(spot);
            let is_tried = self.dice.below(reach) < REACH_FROM_EVERY_CELL;
            let detour = is_tried.then(|| self.best_detour(maze, spot, &worth_before, reach));
            let Some(Detour { last, rejoin, .. }) = detour.flatten() else {
                place += 1;
                continue;
            };
            for &left in &old[place + 1..rejoin] {
                self.is_free[left] = maze.kinds[left] != Kind::Trap;
                self.places[left] = 0;
            }
            let first = self.path.len();
            let back = std::iter::successors(Some(last), |&at| Some(self.reached[at].1));
            self.path.extend(back.take_while(|&at| at != spot));
            self.path[first..].reverse();
            for &taken in &self.path[first..] {
                self.is_free[taken] = false;
            }
            place = rejoin;
        }
    }

    /// Searches depth first, because that finds long ways. A detour that gains nothing is taken
    /// too, because it frees other cells.
    fn best_detour(
        &mut self,
        maze: &Maze,
        from: Spot,
        worth_before: &[i32],
        reach: usize,
    ) -> Option<Detour> {
        self.searches += 1;
        let place = self.places[from];
        let mut best: Option<Detour> = None;
        let mut stack = vec![(from, from, 0)];
        for _ in 0..reach {
            let is_new = |&(spot, ..): &(Spot, Spot, i32)| self.reached[spot].0 != self.searches;
            let Some((spot, parent, so_far)) = std::iter::from_fn(|| stack.pop()).find(is_new)
            else {
                break;
            };
            self.reached[spot] = (self.searches, parent);
            self.work += WORK_PER_LOOK;
            let turn = self.dice.below(4);
            let first_child = stack.len();
            for next in [0, 1, 2, 3].map(|way| maze.neighbours(spot)[way ^ turn]) {
                let rejoin = self.places[next];
                if self.is_free[next] {
                    stack.push((next, spot, so_far + worth(maze, next)));
                } else if rejoin > place + usize::from(spot == from) {
                    let gain = so_far - (worth_before[rejoin] - worth_before[place + 1]);
                    if gain >= best.as_ref().map_or(0, |best| best.gain) {
                        best = Some(Detour { gain, last: spot, rejoin });
                    }
                }
            }
            stack[first_child..].sort_by_key(|&(.., so_far)| so_far);
        }
        best
    }
}

fn worth(maze: &Maze, spot: Spot) -> i32 {
    match maze.kinds[spot] {
        Kind::Coin => COIN_POINTS - 1,
        Kind::Trap => -TRAP_COST,
        _ => -1,
    }
}
