//! The relaxation to a route's footprint: the spots and edges that it uses, each counted once.
//!
//! A wall thus costs one drill however often it is crossed. A footprint has no more walls than
//! drills, joins the head to the exit, and has a loose end only where the route turns back. A
//! *survey* puts prices on those rules for one position: `remains` says what is left of the map,
//! `programme` looks for good prices, and `prices` makes a true bound of them. Every step from
//! there on adds an edge, and lowers the ceiling by its price.
//!
//! The ceiling relies on every whole wall being whole, and on no part of the tail.

mod prices;
mod programme;
mod remains;
#[cfg(test)]
mod tests;

use self::{
    prices::{Amount, Prices, Sides, UNIT},
    programme::Point,
    remains::{Remains, prize},
};
use super::{HOPELESS, Position, Relaxation, SnakeState, Step};
use crate::{
    labyrinth::{COIN_POINTS, TrapRule},
    solver::{
        Work, flood,
        maze::{Kind, Maze, Spot},
    },
};

/// What a trap costs in each of the two sets of prices, in points. The first set holds for any
/// route. The second holds for routes that meet no more traps, and is lower for them.
const TRAP_TOLLS: [i32; 2] = [0, 200];
/// On a larger map a survey would hold the search up for too long.
const MAX_AREA: usize = 4_096;
/// The surveys that are kept at one time cover at most this many spots in all.
const MOST_SURVEYED_SPOTS: usize = 1 << 15;
const ROUNDS_PER_BATCH: usize = 100;

pub struct Footprint {
    /// The surveys of positions on the search's path. The last is in force.
    surveys: Vec<Survey>,
    /// What is left to gain, by each set of prices of the survey in force.
    rests: [Rest; 2],
    /// There is an undo for each step since the first survey.
    undos: Vec<Undo>,
    /// For each side of each spot, this holds the number of the last step across it.
    crossed: Vec<[u32; 4]>,
}

struct Survey {
    /// How many steps had been made since the first survey.
    depth: usize,
    /// There is a set of prices for each of [`TRAP_TOLLS`], or only the first if no trap is left.
    prices: Vec<Prices>,
    /// Where the search for each set ended, and where that of the next survey begins.
    points: Vec<Point>,
    /// The ceiling for routes that never turn back.
    ceiling: i32,
}

/// What the rest of the route can gain, by one set of prices.
#[derive(Clone, Copy, Default)]
struct Rest {
    /// The gain of a route that never turns back.
    onward: Amount,
    /// How `onward` changes if the way out is priced from the head, and not from the survey's spot.
    climbed: Amount,
    /// What a route saves if it may turn back on the drills that are left.
    drill_ends: Amount,
}

/// What a step has overwritten.
struct Undo {
    crossed: u32,
    rests: [Rest; 2],
}

impl Footprint {
    /// Returns `None` for a maze without drills, with traps that halve the score, or too large.
    pub fn new(maze: &Maze) -> Option<Self> {
        let halves_score =
            maze.trap_rule == TrapRule::Score && maze.spots(Kind::Trap).next().is_some();
        let applies = maze.area() <= MAX_AREA && !halves_score && flood::most_walls(maze) > 0;
        applies.then(|| Self {
            surveys: Vec::new(),
            rests: Default::default(),
            undos: Vec::new(),
            crossed: vec![[0; 4]; maze.area()],
        })
    }

    /// Forgets all surveys, so that a search can begin from another position.
    pub fn clear(&mut self) {
        self.surveys.clear();
        self.undos.clear();
        self.crossed.fill([0; 4]);
    }

    /// Returns how many steps from the root the survey in force was made, and its ceiling there.
    pub fn last_survey(&self) -> Option<(usize, i32)> {
        self.surveys.last().map(|survey| (survey.depth, survey.ceiling))
    }

    pub fn has_room_for_a_survey(&self) -> bool {
        (self.surveys.len() + 1) * self.crossed.len() <= MOST_SURVEYED_SPOTS
    }

    /// Returns what is left to gain once the footprint has the edge of `step`.
    fn rests_after(&self, survey: &Survey, Step { from, side, to, met }: Step) -> [Rest; 2] {
        let here = self.known_sides(survey, from);
        let there = self.known_sides(survey, to);
        let is_new_edge = here & 1 << side == 0;
        let came_by_new_edge =
            self.undos.last().is_some_and(|undo| undo.crossed as usize <= survey.depth);
        let makes_loose_end = here == 1 << side && came_by_new_edge;
        let mut rests = self.rests;
        for ((rest, prices), trap_toll) in rests.iter_mut().zip(&survey.prices).zip(TRAP_TOLLS) {
            let rise = prices.rise(from, to);
            rest.climbed += rise;
            if is_new_edge {
                // The step and what it meets are now in the score, and no longer in the rest.
                rest.onward += prices.of_adding(from, here, side)
                    + prices.of_adding(to, there, side ^ 2)
                    + UNIT * Amount::from(1 - prize(met, trap_toll));
                // The way out may use this edge again, but that takes another step.
                rest.climbed -= rise.abs().min(UNIT);
            } else if makes_loose_end {
                rest.onward += prices.of_ending(from, here);
            }
            if met == Kind::Drill {
                rest.drill_ends -= prices.of_ending(to, 0);
            }
        }
        rests
    }

    /// Returns the sides of `spot` that have been crossed since the survey.
    fn known_sides(&self, survey: &Survey, spot: Spot) -> Sides {
        let is_known = |side: usize| self.crossed[spot][side] as usize > survey.depth;
        (0..4).map(|side| Sides::from(is_known(side)) << side).sum()
    }

    fn mark(&mut self, Step { from, side, to, .. }: Step, number: u32) {
        self.crossed[from][side] = number;
        self.crossed[to][side ^ 2] = number;
    }
}

impl Relaxation for Footprint {
    fn most_bytes(&self) -> usize {
        TRAP_TOLLS.len() * MOST_SURVEYED_SPOTS * (Prices::BYTES_PER_SPOT + Point::BYTES_PER_SPOT)
    }

    fn advance(&mut self, step: Step) {
        let Some(survey) = self.surveys.last() else { return };
        let rests = self.rests_after(survey, step);
        self.undos.push(Undo { crossed: self.crossed[step.from][step.side], rests: self.rests });
        self.rests = rests;
        self.mark(step, self.undos.len() as u32);
    }

    fn retreat(&mut self, step: Step) {
        let Some(Undo { crossed, rests }) = self.undos.pop() else { return };
        self.mark(step, crossed);
        self.rests = rests;
        self.surveys.pop_if(|last| last.depth > self.undos.len());
    }

    /// Makes a survey. The first survey has to be at the root, and a repeated survey gets better.
    fn tighten(&mut self, position: &Position, target: i32) -> Work {
        let remains = Remains::at(position);
        let depth = self.undos.len();
        let inventory = position.snake.inventory;
        let mut points = match self.surveys.last() {
            Some(last) => last.points.clone(),
            None => vec![Point::zero(self.crossed.len()); TRAP_TOLLS.len()],
        };
        self.surveys.pop_if(|last| last.depth == depth);
        let has_traps = remains.kinds.contains(&Kind::Trap);
        points.truncate(if has_traps { TRAP_TOLLS.len() } else { 1 });

        let mut survey =
            Survey { depth, prices: Vec::new(), points: Vec::new(), ceiling: HOPELESS };
        let mut work = 0;
        for (set, (mut point, trap_toll)) in points.into_iter().zip(TRAP_TOLLS).enumerate() {
            // The set without a toll is needed only for routes that meet a trap, if there is one.
            let loss = if has_traps && trap_toll == 0 { trap_loss(inventory.coins) } else { 0 };
            let ceiling = |prices: &Prices| inventory.score - loss + prices::points(prices.bound);
            let mut batch = || {
                work += point.improve(&remains, trap_toll, ROUNDS_PER_BATCH);
                Prices::new(&remains, trap_toll, &point)
            };
            let mut best = batch();
            if depth == 0 || ceiling(&best) >= target {
                best = std::cmp::min_by_key(best, batch(), ceiling);
            }
            let drill_ends = best.end_credits(&remains, Kind::Drill).sum();
            self.rests[set] = Rest { onward: best.bound, climbed: 0, drill_ends };
            survey.ceiling = survey.ceiling.max(ceiling(&best));
            survey.prices.push(best.tabulated(&remains));
            survey.points.push(point);
        }
        self.surveys.push(survey);
        work
    }

    /// Takes the highest of three cases: the route meets no trap and never turns back, meets a trap
    /// and never turns back, or turns back.
    fn ceiling(&self, maze: &Maze, step: Step, SnakeState { inventory, .. }: SnakeState) -> i32 {
        let Some(survey) = self.surveys.last().filter(|_| step.to != maze.exit) else {
            return i32::MAX;
        };
        let rests = self.rests_after(survey, step);
        let sides = self.known_sides(survey, step.to) | 1 << (step.side ^ 2);
        let onward = |set: usize| rests[set].onward + rests[set].climbed.min(0);
        // Cut off each loose end that the route has yet to make, unless it has a drill on it. The
        // coins that go with them are met before the last turn, which leaves one coin at most.
        let turning = |set: usize| {
            onward(set) + rests[set].drill_ends + survey.prices[set].of_ending(step.to, sides)
        };
        let any = 0;
        let trapless = survey.prices.len() - 1;
        let coin = UNIT * Amount::from(COIN_POINTS);
        let coin_end = survey.prices[any].coin_end;

        let plain = onward(trapless).min(onward(any));
        let trapped = onward(any) - UNIT * Amount::from(trap_loss(inventory.coins));
        let turned = match inventory.coins {
            0 => turning(any) + coin_end,
            // A trap takes the one coin, so the coin that is kept has to be another.
            1 => turning(trapless).min(turning(any)).max(turning(any) + coin_end - coin),
            coins => turning(any) - coin * Amount::from(coins - 1),
        };
        let gain = prices::points(plain.max(trapped).max(turned));
        // Coins and bites are even, and the steps left are as odd as the distance to the exit.
        inventory.score + gain - ((gain + maze.apart(step.to, maze.exit)) & 1)
    }
}

/// Returns the least that a trap takes from a snake with so many coins.
fn trap_loss(coins: i32) -> i32 {
    COIN_POINTS * (coins - coins / 2)
}
