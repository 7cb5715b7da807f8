//! A ceiling on the final score from any position, which never underestimates.
//!
//! It scores an easier game: the tail is never bitten, and every leg between two coins may use all
//! the drills of the map.

use super::{subsets::Subsets, tree::Tree};
use crate::labyrinth::{
    COIN_POINTS, TrapRule,
    solver::{
        Work,
        flood::{self, UNREACHABLE},
        maze::{Kind, Maze, Purse, Spot},
    },
};

/// Fixed-point numbers here have this many parts to the point.
pub const UNIT: i32 = 64;
/// Lower than any score, with room to add to.
pub const HOPELESS: i32 = -(1 << 29);

const MAX_SUBSET_COINS: usize = 17;
const MAX_TREE_COINS: usize = 256;
/// The most cells that all the floods together may visit.
const FLOOD_BUDGET: usize = 24_000_000;
/// With more drills than this, counting them hardly lengthens a leg.
const MAX_COUNTED_WALLS: usize = 12;

/// Distances among the coins, and from them to the exit.
pub struct Legs {
    pub between: Vec<Vec<i32>>,
    pub to_exit: Vec<i32>,
}

enum Method {
    /// Still measuring distances, from this coin on.
    Measuring(usize),
    Subsets(Subsets),
    Tree(Tree),
    /// Too many coins for anything better: each takes at least a step.
    Count,
}

pub struct Outlook {
    method: Method,
    wall_limit: Option<u8>,
    coins: Vec<Spot>,
    to_exit: Vec<u16>,
    /// A row for each spot, a column for each coin.
    to_coins: Vec<u16>,
    traps_ahead: Vec<u16>,
    trap_count: usize,
    /// The coins not yet taken, by their place in `coins`.
    is_left: Vec<bool>,
    coins_left: i32,
    /// For each coin, the most that the rest of a route gains if that coin comes next, itself
    /// included. One row for each coin taken so far; the last is in force.
    values: Vec<i32>,
}

impl Outlook {
    pub fn new(maze: &Maze, most_walls: usize) -> Self {
        let floods = maze.spots(Kind::Coin).count().min(MAX_TREE_COINS) + 1;
        let can_count = most_walls <= MAX_COUNTED_WALLS
            && (most_walls + 1) * floods * maze.area() <= FLOOD_BUDGET;
        let wall_limit = (most_walls == 0 || can_count).then_some(most_walls as u8);
        let from_head = flood::steps(maze, maze.head(), wall_limit);
        let coins: Vec<Spot> =
            maze.spots(Kind::Coin).filter(|&coin| from_head[coin] != UNREACHABLE).collect();
        let is_measured = coins.len() <= MAX_TREE_COINS;
        let trap_toll = |spot: Spot| {
            (most_walls > 0 || maze.kinds[spot] != Kind::Wall)
                .then(|| maze.kinds[spot] == Kind::Trap)
        };
        Self {
            method: if is_measured { Method::Measuring(0) } else { Method::Count },
            wall_limit,
            to_exit: flood::steps(maze, maze.exit, wall_limit),
            to_coins: vec![0; if is_measured { maze.area() * coins.len() } else { 0 }],
            traps_ahead: flood::tolls(maze, &[maze.exit], trap_toll),
            trap_count: maze.spots(Kind::Trap).count(),
            is_left: vec![true; coins.len()],
            coins_left: coins.len() as i32,
            values: Vec::new(),
            coins,
        }
    }

    pub fn coin_count(&self) -> usize {
        self.coins.len()
    }

    pub fn is_ready(&self) -> bool {
        match &self.method {
            Method::Measuring(_) => false,
            Method::Subsets(subsets) => subsets.is_ready(),
            Method::Tree(tree) => tree.is_ready(),
            Method::Count => true,
        }
    }

    /// One step of the preparation.
    pub fn prepare(&mut self, maze: &Maze, best: i32) -> Work {
        let count = self.coins.len();
        let work = match &mut self.method {
            Method::Measuring(next) if *next < count => {
                let steps = flood::steps(maze, self.coins[*next], self.wall_limit);
                for (row, steps) in self.to_coins.chunks_mut(count).zip(steps) {
                    row[*next] = steps;
                }
                *next += 1;
                (maze.area() * (2 + usize::from(self.wall_limit.unwrap_or(0)))) as Work
            }
            Method::Measuring(_) => {
                let row = |spot: Spot| {
                    self.to_coins[spot * count..][..count]
                        .iter()
                        .map(|&steps| steps.into())
                        .collect()
                };
                let legs = Legs {
                    between: self.coins.iter().map(|&coin| row(coin)).collect(),
                    to_exit: self.coins.iter().map(|&coin| self.to_exit[coin].into()).collect(),
                };
                self.method = match count {
                    ..=MAX_SUBSET_COINS => Method::Subsets(Subsets::new(legs)),
                    _ => Method::Tree(Tree::new(legs, row(maze.head()))),
                };
                (count * count) as Work
            }
            Method::Subsets(subsets) => subsets.fill(),
            Method::Tree(tree) => tree.tune(best - maze.purse.score),
            Method::Count => 0,
        };
        if self.is_ready() { work + self.push_values() } else { work }
    }

    pub fn take_coin(&mut self, spot: Spot) -> Work {
        self.set_left(spot, false);
        self.push_values()
    }

    /// Undoes the latest [`Self::take_coin`].
    pub fn put_back(&mut self, spot: Spot) {
        self.set_left(spot, true);
        self.values.truncate(self.values.len().saturating_sub(self.coins.len()));
    }

    fn set_left(&mut self, spot: Spot, is_left: bool) {
        let coin = self.coins.binary_search(&spot).expect("a coin that is reached is reachable");
        self.is_left[coin] = is_left;
        self.coins_left += if is_left { 1 } else { -1 };
    }

    fn push_values(&mut self) -> Work {
        match &mut self.method {
            Method::Subsets(subsets) => subsets.values(&self.is_left, &mut self.values),
            Method::Tree(tree) => tree.values(&self.is_left, &mut self.values),
            Method::Measuring(_) | Method::Count => 1,
        }
    }

    /// The most that coins less steps can still add up to from `spot`, a coin on it included.
    pub fn gain(&self, maze: &Maze, spot: Spot) -> i32 {
        let to_exit = i32::from(self.to_exit[spot]);
        if spot == maze.exit {
            return 0;
        } else if self.to_exit[spot] == UNREACHABLE {
            return HOPELESS;
        } else if matches!(self.method, Method::Count) {
            return COIN_POINTS * self.coins_left - to_exit.max(self.coins_left);
        }
        let count = self.coins.len();
        let (values, steps) =
            (&self.values[self.values.len() - count..], &self.to_coins[spot * count..][..count]);
        let by_coin =
            values.iter().zip(steps).map(|(value, &steps)| value - UNIT * i32::from(steps));
        by_coin.fold(-to_exit * UNIT, i32::max).div_euclid(UNIT)
    }

    /// The ceiling for a snake on `spot`, given its [`Self::gain`] and the traps that it has set
    /// off since the search began.
    pub fn ceiling(&self, maze: &Maze, spot: Spot, purse: Purse, gain: i32, traps_met: u16) -> i32 {
        let fewest = self.traps_ahead[spot].max(self.traps_ahead[maze.head()]);
        let forced = fewest.saturating_sub(traps_met).min(20);
        // Coins, bites and steps keep the score's parity tied to the colour of the cell.
        let parity = purse.score + maze.apart(spot, maze.exit);
        let with_parity = |score: i32| score - ((score - parity) & 1);
        let hopeful = purse.score + gain;
        match maze.trap_rule {
            _ if spot == maze.exit => purse.score,
            TrapRule::Coins => {
                with_parity(hopeful - COIN_POINTS * (purse.coins - (purse.coins >> forced)))
            }
            TrapRule::Score => {
                // At best, all the steps come before the traps and all the coins after them.
                let coins = COIN_POINTS * self.coins_left;
                let halved = hopeful.min(((hopeful - coins) >> forced.max(1)) + coins);
                match forced {
                    0 if usize::from(traps_met) == self.trap_count => with_parity(hopeful),
                    0 => with_parity(hopeful).max(halved),
                    _ => halved,
                }
            }
        }
    }
}
