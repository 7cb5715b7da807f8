//! The relaxation to a travelling salesman's tour of the coins.
//!
//! In this easier game only turning back bites, only the traps that no way out avoids count, and
//! each leg between two coins may use all the drills of the map. The ceiling never depends on which
//! walls are open.
//!
//! `legs` measures the ways between the coins. `tree` bounds the best tour with the help of
//! `spanning`, in the fixed-point numbers of `units`, and `lookahead` tightens that bound where it
//! matters. `ceiling` turns the gain of a tour into a ceiling on the score.

mod ceiling;
mod legs;
mod lookahead;
mod spanning;
mod tree;
mod units;

use self::{
    ceiling::{Gain, Hazards},
    legs::{Constraints, Legs, MOST_TOLLS_PER_WALL},
    lookahead::{CoinSet, Lookahead, Query},
    tree::Tree,
    units::UNIT,
};
use super::{HOPELESS, Position, Relaxation, SnakeState, Step};
use crate::{
    labyrinth::COIN_POINTS,
    solver::{
        Work, flood,
        flood::UNREACHABLE,
        maze::{Kind, Maze, Spot},
    },
};

/// With more coins than this and drills about, a proof is out of reach, and tolls give the lower
/// bound. They pay only if the coins would use more walls than there are drills for.
const MAX_COINS_BEFORE_TOLLS: usize = 40;
const COINS_PER_WALL_FOR_TOLLS: usize = 4;
/// Each step between floor and a wall is charged this many points. A drill is worth about four
/// times as much.
const WALL_TOLL: u16 = 2;
/// The lookahead may work this much at a time.
const LONGEST_LOOK: Work = 200_000;
const WORK_PER_POSITION: Work = 24;
const MAX_TREE_COINS: usize = 256;
/// The most cells that all the floods together may visit.
const FLOOD_BUDGET: usize = 24_000_000;
/// Legs are measured side by side only up to this many spots times coins.
const SIDES_BUDGET: usize = 1_000_000;
/// With more drills than this, counting them hardly lengthens a leg.
const MAX_COUNTED_WALLS: usize = 12;

/// How the best tour of the coins is bounded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    /// The best tour is worked out exactly, where that matters.
    Lookahead,
    /// A spanning tree bounds the tour. Its legs pay `wall_toll` for each step between floor and a
    /// wall.
    Tree { wall_toll: u16 },
    /// Each coin takes at least a step.
    Count,
}

/// A coin that is left, and the most that a route gains from there on if it comes next.
#[derive(Clone, Copy)]
struct NextCoin {
    coin: usize,
    gain: i32,
}

/// What is known of one set of coins left.
struct CoinsLeft {
    tree_gain: i32,
    /// Where this set's part of [`Tours::next_coins`] begins.
    next_coins_start: usize,
}

pub struct Tours {
    hazards: Hazards,
    legs: Legs,
    tree: Option<Tree>,
    lookahead: Option<Lookahead>,
    /// The work that the lookahead may still do.
    credit: Work,
    may_drill: bool,
    is_ready: bool,
    /// The coins that can be reached. A tour takes none that lies in a cul-de-sac.
    coins: Vec<Spot>,
    coins_left: i32,
    tour_coins_left: i32,
    /// Whether each coin of `legs` is still on the map.
    is_left: Vec<bool>,
    /// There is a set for the root and one for each coin taken since. The last is in force.
    coin_sets: Vec<CoinsLeft>,
    coins_taken: usize,
    next_coins: Vec<NextCoin>,
}

impl Method {
    fn for_size(coins: usize, most_walls: usize) -> Self {
        let tolls_pay = most_walls > 0 && coins >= COINS_PER_WALL_FOR_TOLLS * most_walls;
        if coins > MAX_TREE_COINS {
            Self::Count
        } else if coins > MAX_COINS_BEFORE_TOLLS && tolls_pay {
            Self::Tree { wall_toll: WALL_TOLL }
        } else if coins > lookahead::MAX_COINS {
            Self::Tree { wall_toll: 0 }
        } else {
            Self::Lookahead
        }
    }
}

impl Tours {
    /// Sets up the relaxation. A given `method` overrides the choice by size.
    pub fn new(maze: &Maze, method: Option<Method>) -> Self {
        let most_walls = flood::most_walls(maze);
        let floods = maze.spots(Kind::Coin).count().min(MAX_TREE_COINS) + 1;
        let can_count = most_walls <= MAX_COUNTED_WALLS
            && (most_walls + 1) * floods * maze.area() <= FLOOD_BUDGET;
        let wall_limit = (most_walls == 0 || can_count).then_some(most_walls as u8);
        let from_head = flood::steps(maze, maze.head(), wall_limit);
        let coins: Vec<Spot> =
            maze.spots(Kind::Coin).filter(|&coin| from_head[coin] != UNREACHABLE).collect();
        // Where drills are free of charge, a dead end is no obstacle, and minding turns gains
        // nothing.
        let wall_toll = match method.unwrap_or(Method::for_size(coins.len(), most_walls)) {
            Method::Tree { wall_toll } => wall_toll,
            Method::Lookahead | Method::Count => 0,
        };
        let hazards = Hazards::new(maze, wall_limit, most_walls == 0 || wall_toll > 0);
        let mut toured: Vec<Spot> =
            coins.iter().copied().filter(|&coin| !hazards.is_cul_de_sac(coin)).collect();
        let method = method.unwrap_or(Method::for_size(toured.len(), most_walls));
        let minds_turns = hazards.minds_turns() && maze.area() * toured.len() <= SIDES_BUDGET;
        let wall_toll = if minds_turns { wall_toll } else { 0 };
        let toll_refund = i32::from(MOST_TOLLS_PER_WALL * wall_toll) * most_walls as i32;
        let tour_coins_left = toured.len() as i32;
        if method == Method::Count {
            toured.clear();
        }
        // Where the score is halved anyway, a few points of tour make no difference.
        let looks_ahead = method == Method::Lookahead && !hazards.must_halve_score(maze);
        Self {
            tree: (method != Method::Count).then(|| Tree::new(toured.len(), toll_refund)),
            lookahead: looks_ahead.then(Lookahead::new),
            legs: Legs::new(
                maze,
                toured,
                Constraints { most_walls: wall_limit, minds_turns, wall_toll },
            ),
            credit: LONGEST_LOOK,
            hazards,
            may_drill: most_walls > 0,
            is_ready: false,
            coins_left: coins.len() as i32,
            tour_coins_left,
            coins,
            is_left: Vec::new(),
            coin_sets: Vec::new(),
            coins_taken: 0,
            next_coins: Vec::new(),
        }
    }

    pub fn may_drill(&self) -> bool {
        self.may_drill
    }

    /// Accounts for one position of the search, and returns the work that the position costs. The
    /// lookahead earns `share` times that work.
    pub fn visit(&mut self, share: Work) -> Work {
        let work =
            WORK_PER_POSITION + self.tour_coins_left.min(self.is_left.len() as i32) as Work / 2;
        self.credit += share * work;
        work
    }

    pub fn is_ready(&self) -> bool {
        self.is_ready
    }

    /// Does one step of the preparation. `best` is the score of a real route from the maze's head.
    pub fn prepare(&mut self, maze: &Maze, best: i32) -> Work {
        match &mut self.tree {
            _ if !self.legs.is_ready() => self.legs.measure(maze),
            Some(tree) if !tree.is_tuned() => {
                tree.tune(&self.legs, maze.head(), best - maze.inventory.score)
            }
            tree => {
                self.is_ready = true;
                tree.as_mut().map_or(0, |tree| tree.price_first_legs(&self.legs, maze.area()))
            }
        }
    }

    /// Starts a pass, with these coins gone already. [`Self::tighten`] has to follow.
    pub fn begin(&mut self, is_taken: impl Fn(Spot) -> bool) {
        self.is_left = self.legs.coins.iter().map(|&coin| !is_taken(coin)).collect();
        let left = || self.coins.iter().filter(|&&coin| !is_taken(coin));
        self.coins_left = left().count() as i32;
        self.tour_coins_left =
            left().filter(|&&coin| !self.hazards.is_cul_de_sac(coin)).count() as i32;
        self.coin_sets.clear();
        self.coins_taken = 0;
        self.next_coins.clear();
    }

    /// Returns the ceiling where the search stands, counting any coin on that spot as still to
    /// come.
    pub fn ceiling_at(&self, maze: &Maze, snake: SnakeState) -> i32 {
        self.hazards.ceiling(maze, snake, self.gain(snake.spot), self.coins_left)
    }

    /// Returns the most that a route gains from `spot`, including any coin on that spot.
    fn gain(&self, spot: Spot) -> Gain {
        let to_exit = self.hazards.steps_to_exit(spot);
        let (Some(tree), Some(coin_set)) = (&self.tree, self.coin_sets.last()) else {
            let gain = COIN_POINTS * self.tour_coins_left - to_exit.max(self.tour_coins_left);
            return Gain { onward: gain, turning: gain };
        };
        let steps = self.legs.steps_from(spot);
        let first_legs = tree.first_legs(spot);
        let mut best = Gain { onward: -to_exit, turning: -to_exit };
        for &NextCoin { coin, gain } in &self.next_coins[coin_set.next_coins_start..] {
            let turning = gain - i32::from(steps[coin]);
            if turning > best.onward {
                let by_tree = (coin_set.tree_gain - first_legs[coin]).div_euclid(UNIT);
                best.onward = best.onward.max(turning.min(by_tree));
                best.turning = best.turning.max(turning);
            }
        }
        best
    }

    /// Bounds the gain from each coin by the tree. Returns the set of coins, for the lookahead.
    fn push_coin_set(&mut self) -> (CoinSet, Work) {
        let next_coins_start = self.next_coins.len();
        let left = (0..self.is_left.len()).filter(|&coin| self.is_left[coin]);
        let legs = &self.legs;
        let mut coins = 0;
        let (tree_gain, work) = match (&mut self.tree, &mut self.lookahead) {
            (Some(tree), Some(lookahead)) => {
                coins = left.clone().fold(0, |coins, coin| coins | 1 << coin);
                let mut query = Query { lookahead, legs, tree, work: 0, budget: 0 };
                (query.tree_gain(coins), query.work)
            }
            (Some(tree), None) => tree.gain(left.clone()),
            (None, _) => (0, 1),
        };
        if let Some(tree) = &self.tree {
            let gain =
                |coin: usize| legs.with_parity(legs.coins[coin], tree.starting_on(coin, tree_gain));
            self.next_coins.extend(left.map(|coin| NextCoin { coin, gain: gain(coin) }));
        }
        self.coin_sets.push(CoinsLeft { tree_gain, next_coins_start });
        (coins, work)
    }

    fn set_left(&mut self, spot: Spot, is_left: bool) {
        let change = if is_left { 1 } else { -1 };
        self.coins_left += change;
        self.tour_coins_left += if self.hazards.is_cul_de_sac(spot) { 0 } else { change };
        if let Ok(coin) = self.legs.coins.binary_search(&spot) {
            debug_assert_ne!(self.is_left[coin], is_left, "a coin is taken once");
            self.is_left[coin] = is_left;
        }
    }
}

impl Relaxation for Tours {
    fn most_bytes(&self) -> usize {
        let first_legs = size_of::<i32>() * self.legs.entries();
        let lookahead = if self.lookahead.is_some() { lookahead::MOST_BYTES } else { 0 };
        self.legs.bytes() + first_legs + lookahead
    }

    fn advance(&mut self, step: Step) {
        if step.met == Kind::Coin {
            self.set_left(step.to, false);
            self.coins_taken += 1;
        }
    }

    fn retreat(&mut self, step: Step) {
        if step.met == Kind::Coin {
            self.set_left(step.to, true);
            if self.coin_sets.len() > self.coins_taken
                && let Some(coin_set) = self.coin_sets.pop()
            {
                self.next_coins.truncate(coin_set.next_coins_start);
            }
            self.coins_taken -= 1;
        }
    }

    /// Works out the tours of the coins that are left, as exactly as reaching `target` calls for.
    /// This has to follow each coin, before any ceiling is asked for.
    fn tighten(&mut self, &Position { maze, snake, .. }: &Position, target: i32) -> Work {
        let (coins, work) = self.push_coin_set();
        let gain = self.gain(snake.spot);
        let spare = self.hazards.ceiling(maze, snake, gain, self.coins_left).saturating_sub(target);
        let (Some(tree), Some(lookahead), 0..) = (&mut self.tree, &mut self.lookahead, spare)
        else {
            return work;
        };
        // Any value of `needed` is sound. It only says which tours are worth working out.
        let needed = gain.onward - spare;
        let mut query = Query {
            lookahead,
            legs: &self.legs,
            tree,
            work,
            budget: work + self.credit.min(LONGEST_LOOK),
        };
        let steps = self.legs.steps_from(snake.spot);
        let coin_set = &self.coin_sets[self.coin_sets.len() - 1];
        for NextCoin { coin, gain } in &mut self.next_coins[coin_set.next_coins_start..] {
            *gain = query.tour(coins, *coin, *gain, needed + i32::from(steps[*coin]));
        }
        self.credit = self.credit.saturating_sub(query.work - work);
        query.work
    }

    fn ceiling(&self, maze: &Maze, step: Step, mut after: SnakeState) -> i32 {
        // A tour counts a coin on the spot that it sets out from.
        if step.met == Kind::Coin {
            after.inventory.score -= COIN_POINTS;
            after.inventory.coins -= 1;
        }
        self.ceiling_at(maze, after)
    }
}
