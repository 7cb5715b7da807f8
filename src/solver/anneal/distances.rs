//! These tables give the distance to a spot when walls have a price. In corridors a straight line
//! says little, and a search that goes by it spends most of its time on changes that could never
//! pay.

use std::collections::VecDeque;

use super::tuning::{ESTIMATED_WALL_PRICES, MOST_DISTANCES};
use crate::solver::{
    Work,
    maze::{Kind, Maze, Spot},
};

/// The table of distances, in which each row is worked out when it is first needed.
pub struct Distances {
    /// Each price and goal has a row of distances from every spot, which is empty until needed.
    rows: Vec<Vec<u8>>,
    maze: Maze,
    stored: usize,
    pub work: Work,
}

impl Distances {
    pub fn new(maze: &Maze) -> Self {
        // On a large map a row would seldom be used twice.
        let pays = maze.area().pow(2) <= 2 * MOST_DISTANCES;
        let rows = if pays { ESTIMATED_WALL_PRICES.len() * maze.area() } else { 0 };
        Self { maze: maze.clone(), rows: vec![Vec::new(); rows], stored: 0, work: 0 }
    }

    /// Returns, for each spot, no more than the cost of reaching `goal`, unless a wall is open
    /// already.
    pub fn to(&mut self, goal: Spot, wall_price: Option<i32>) -> Option<&[u8]> {
        let is_low_enough = |&price: &u8| wall_price.is_none_or(|real| i32::from(price) <= real);
        let tier = ESTIMATED_WALL_PRICES.iter().rposition(is_low_enough)?;
        let row = self.rows.get_mut(tier * self.maze.area() + goal)?;
        if row.is_empty() && self.stored < MOST_DISTANCES {
            *row = measure(&self.maze, goal, ESTIMATED_WALL_PRICES[tier]);
            self.stored += row.len();
            self.work += row.len() as Work;
        }
        Some(&row[..]).filter(|row| !row.is_empty())
    }
}

/// Measures one row by Dijkstra's method. With only two costs, two queues keep the spots in order.
fn measure(maze: &Maze, goal: Spot, wall_price: u8) -> Vec<u8> {
    let mut costs = vec![u8::MAX; maze.area()];
    costs[goal] = 0;
    let mut queues = [VecDeque::from([(1, goal)]), VecDeque::new()];
    loop {
        let soonest =
            queues.iter_mut().filter(|queue| !queue.is_empty()).min_by_key(|queue| queue[0].0);
        let Some((cost, spot)) = soonest.and_then(VecDeque::pop_front) else { return costs };
        for next in maze.neighbours(spot) {
            if cost < costs[next] && maze.kinds[next] != Kind::Outside {
                costs[next] = cost;
                let is_wall = maze.kinds[next] == Kind::Wall;
                let onward = cost.saturating_add(1 + if is_wall { wall_price } else { 0 });
                queues[usize::from(is_wall)].push_back((onward, next));
            }
        }
    }
}
