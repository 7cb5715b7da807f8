//! The least that a route can cost between the coins, for each side by which it leaves or arrives.

use crate::solver::{
    Work, flood,
    flood::UNREACHABLE,
    maze::{Kind, Maze, Spot},
};

/// This holds a value for each of a coin's four sides, in the order of [`Maze::neighbours`].
pub type BySide<T> = [T; 4];

#[derive(Clone, Copy)]
pub struct Constraints {
    /// A leg may drill this many walls, or any number if this is `None`.
    pub most_walls: Option<u8>,
    /// Whether a leg never turns back, and so has to be measured for each side.
    pub minds_turns: bool,
    /// This toll is charged for each step between floor and a wall, on top of the step itself.
    pub wall_toll: u16,
}

pub struct Legs {
    pub constraints: Constraints,
    pub coins: Vec<Spot>,
    /// This table has a row for each spot and a column for each coin. It holds the steps between
    /// them, turning back or not.
    steps: Vec<u16>,
    /// This table is like `steps`, but with tolls and for each side of the coin. It is empty unless
    /// turns are minded.
    by_side: Vec<BySide<u16>>,
    /// The cost of a leg from each coin to each, by the side that it leaves and the side that it
    /// arrives at.
    between: Vec<BySide<BySide<u16>>>,
    exit: Spot,
    /// Whether each spot is an odd number of steps from the exit.
    is_odd: Vec<bool>,
    measured: usize,
}

impl Legs {
    pub fn new(maze: &Maze, coins: Vec<Spot>, constraints: Constraints) -> Self {
        let cells = maze.area() * coins.len();
        Self {
            steps: vec![0; cells],
            by_side: vec![[0; 4]; if constraints.minds_turns { cells } else { 0 }],
            between: Vec::new(),
            exit: maze.exit,
            is_odd: (0..maze.area()).map(|spot| maze.apart(spot, maze.exit) % 2 == 1).collect(),
            measured: 0,
            constraints,
            coins,
        }
    }

    /// Returns the size of the table of steps, which has an entry for each spot and coin.
    pub fn entries(&self) -> usize {
        self.steps.len()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.steps[..]) + size_of_val(&self.by_side[..])
    }

    pub fn is_ready(&self) -> bool {
        self.measured == self.coins.len()
    }

    /// Measures the legs from one more coin.
    pub fn measure(&mut self, maze: &Maze) -> Work {
        let count = self.coins.len();
        let coin = self.measured;
        let steps = flood::steps(maze, self.coins[coin], self.constraints.most_walls);
        for (row, &steps) in self.steps.chunks_mut(count).zip(&steps) {
            row[coin] = steps;
        }
        self.between.extend(self.coins.iter().map(|&other| [[steps[other]; 4]; 4]));
        self.measured += 1;
        let mut floods = 2 + usize::from(self.constraints.most_walls.unwrap_or(0));
        for side in (0..4).filter(|_| self.constraints.minds_turns) {
            let arrivals = onward_costs(maze, self.coins[coin], side, self.constraints);
            for (spot, arrivals) in arrivals.iter().enumerate() {
                let cheapest = arrivals.iter().min().copied().unwrap_or(UNREACHABLE);
                self.by_side[spot * count + coin][side] = cheapest.max(steps[spot]);
            }
            for (legs, &other) in self.between[coin * count..].iter_mut().zip(&self.coins) {
                legs[side] = arrivals[other].map(|cost| cost.max(steps[other]));
            }
            floods += 4;
        }
        (maze.area() * floods) as Work
    }

    /// Returns the steps from `spot` to each coin.
    pub fn steps_from(&self, spot: Spot) -> &[u16] {
        &self.steps[spot * self.coins.len()..][..self.coins.len()]
    }

    pub fn steps_to_exit(&self, coin: usize) -> i32 {
        self.steps_from(self.exit)[coin].into()
    }

    /// Rounds a gain down to one that a route from `spot` can have. Coins and bites are even, and
    /// the steps to the exit are tied to the colour of the spot on a chessboard.
    pub fn with_parity(&self, spot: Spot, gain: i32) -> i32 {
        gain - ((gain - i32::from(self.is_odd[spot])) & 1)
    }

    pub fn between(&self, from: usize, to: usize) -> &BySide<BySide<u16>> {
        &self.between[from * self.coins.len() + to]
    }

    /// Returns the cost of reaching each side of `coin` from `spot`, setting out in any direction.
    pub fn reaching(&self, spot: Spot, coin: usize) -> BySide<u16> {
        let cell = spot * self.coins.len() + coin;
        let by_side = self.by_side.get(cell).filter(|_| spot != self.coins[coin]);
        by_side.copied().unwrap_or([self.steps[cell]; 4])
    }

    pub fn to_exit(&self, coin: usize) -> BySide<u16> {
        self.reaching(self.exit, coin)
    }
}

/// Returns, for each spot and each of its sides, the least cost of arriving by that side after
/// leaving `source` by `side`, without ever turning back. This is Dijkstra's method, with buckets.
fn onward_costs(
    maze: &Maze,
    source: Spot,
    side: usize,
    constraints: Constraints,
) -> Vec<BySide<u16>> {
    let mut costs = vec![[UNREACHABLE; 4]; maze.area()];
    // Two arrivals by different sides lead on to all four between them.
    let mut arrivals = vec![0u8; maze.area()];
    let mut buckets = vec![Vec::new(); usize::from(constraints.wall_toll) + 2];
    let ring = buckets.len();
    let leave =
        |buckets: &mut [Vec<_>], costs: &mut [BySide<u16>], from: Spot, way: usize, cost: u16| {
            let to = maze.neighbours(from)[way];
            let by = way ^ 2;
            let toll = match (maze.kinds[from], maze.kinds[to]) {
                (_, Kind::Outside) => return,
                (_, Kind::Wall) if constraints.most_walls == Some(0) => return,
                (Kind::Wall, Kind::Wall) => 0,
                (Kind::Wall, _) => toll_at(maze, from, constraints.wall_toll),
                (_, Kind::Wall) => toll_at(maze, to, constraints.wall_toll),
                _ => 0,
            };
            let cost = cost.saturating_add(1 + toll).min(UNREACHABLE - 1);
            if cost < costs[to][by] {
                costs[to][by] = cost;
                buckets[usize::from(cost) % ring].push((to, by));
            }
        };
    leave(&mut buckets, &mut costs, source, side, 0);
    for cost in 0..UNREACHABLE {
        while let Some((spot, by)) = buckets[usize::from(cost) % ring].pop() {
            if arrivals[spot] < 2 && spot != maze.exit {
                arrivals[spot] += 1;
                for way in (0..4).filter(|&way| way != by) {
                    leave(&mut buckets, &mut costs, spot, way, cost);
                }
            }
        }
        if buckets.iter().all(Vec::is_empty) {
            break;
        }
    }
    costs
}

/// Returns the toll for a step into or out of `wall`. A wall with more than two open sides charges
/// less, so that two steps across each side cost at most [`MOST_TOLLS_PER_WALL`] tolls in all.
fn toll_at(maze: &Maze, wall: Spot, toll: u16) -> u16 {
    let is_open = |&next: &Spot| !matches!(maze.kinds[next], Kind::Wall | Kind::Outside);
    let open_sides = maze.neighbours(wall).into_iter().filter(is_open).count() as u16;
    toll * MOST_TOLLS_PER_WALL / (2 * open_sides.max(2))
}

/// Any route can be rearranged to step between each pair of cells at most twice.
pub const MOST_TOLLS_PER_WALL: u16 = 4;
