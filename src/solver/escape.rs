//! An [`Escape`] finds some way out, whatever it scores, or shows that there is none.
//!
//! Coins, traps and the tail never forbid a move, and any move can be walked back. So only the set
//! of drilled walls matters, and this is a depth-first search over those sets.

use std::collections::HashSet;

use super::{
    Work,
    flood::{self, UNREACHABLE},
    hash::scramble,
    maze::{Kind, Maze, Spot},
    pathfinder::Pathfinder,
};
use crate::labyrinth::{DRILLS_PER_PICKUP, MAX_MOVES};

/// Past these sizes the search forgets, which costs time or certainty instead of memory.
const MAX_REMEMBERED: usize = 1 << 20;
const MAX_PENDING: usize = 1 << 20;

pub enum Outcome {
    Undecided,
    Path(Vec<Spot>),
    Impossible,
}

pub struct Escape {
    /// The walls drilled so far, in order.
    drilled: Vec<Spot>,
    /// Each choice yet to try says how much of `drilled` to keep, and which walls to drill next.
    pending: Vec<(usize, Vec<Spot>)>,
    tried: HashSet<u64>,
    is_complete: bool,
}

impl Escape {
    pub fn new() -> Self {
        Self {
            drilled: Vec::new(),
            pending: vec![(0, Vec::new())],
            tried: HashSet::new(),
            is_complete: true,
        }
    }

    /// A step takes a few passes over the map.
    pub fn work_per_step(maze: &Maze) -> Work {
        4 * maze.area() as Work
    }

    /// Looks at one set of walls.
    pub fn step(&mut self, maze: &Maze) -> Outcome {
        let Some((keep, walls)) = self.pending.pop() else {
            return if self.is_complete { Outcome::Impossible } else { Outcome::Undecided };
        };
        self.drilled.truncate(keep);
        self.drilled.extend(walls);
        let key = self.drilled.iter().fold(0, |key, &wall| key ^ scramble(wall as u64));
        if self.tried.contains(&key) {
            return Outcome::Undecided;
        }
        if self.tried.len() < MAX_REMEMBERED {
            self.tried.insert(key);
        }

        let mut kinds = maze.kinds.clone();
        for &wall in &self.drilled {
            kinds[wall] = Kind::Floor;
        }
        let is_wall = |spot: Spot| kinds[spot] == Kind::Wall;
        let walls_from_head = flood::tolls(maze, &[maze.head()], |spot| Some(is_wall(spot)));
        let is_inside = |spot: Spot| walls_from_head[spot] == 0 && !is_wall(spot);
        if maze.neighbours(maze.exit).into_iter().any(is_inside) {
            let path = walk(maze, &self.drilled);
            self.is_complete &= path.is_some();
            return path.map_or(Outcome::Undecided, Outcome::Path);
        }

        let (found, mut goals): (Vec<_>, Vec<_>) =
            maze.spots(Kind::Drill).partition(|&spot| is_inside(spot));
        let drills = maze.inventory.drills as usize + found.len() * DRILLS_PER_PICKUP as usize
            - self.drilled.len();
        let frontier: Vec<Spot> =
            (0..maze.area()).filter(|&spot| walls_from_head[spot] == 0 && is_wall(spot)).collect();
        let affordable = |to_goal: &[u16]| -> Vec<Spot> {
            frontier.iter().copied().filter(|&wall| usize::from(to_goal[wall]) < drills).collect()
        };
        goals.push(maze.exit);
        let to_any = flood::tolls(maze, &goals, |spot| Some(is_wall(spot)));
        let to_exit = flood::tolls(maze, &[maze.exit], |spot| Some(is_wall(spot)));
        let all_drills = drills + (goals.len() - 1) * DRILLS_PER_PICKUP as usize;
        if frontier.iter().all(|&wall| usize::from(to_exit[wall]) >= all_drills) {
            return Outcome::Undecided;
        }

        // Any way out can drill its walls in an order in which each leads to the next goal.
        let mut choices = affordable(&to_any);
        choices.sort_by_key(|&wall| std::cmp::Reverse((to_any[wall], to_exit[wall])));
        let best_guess = match affordable(&to_exit).into_iter().min_by_key(|&wall| to_exit[wall]) {
            Some(wall) => Some(tunnel(maze, &kinds, wall, &to_exit)),
            None => choices.last().map(|&wall| tunnel(maze, &kinds, wall, &to_any)),
        };
        if self.pending.len() > MAX_PENDING {
            self.is_complete = false;
            choices.clear();
        }
        let next = choices.into_iter().map(|wall| vec![wall]).chain(best_guess);
        self.pending.extend(next.map(|walls| (self.drilled.len(), walls)));
        Outcome::Undecided
    }
}

/// Returns the walls on a cheapest way from `first` to a goal, given how many walls lie beyond each
/// spot.
fn tunnel(maze: &Maze, kinds: &[Kind], first: Spot, beyond: &[u16]) -> Vec<Spot> {
    let toll = |spot: Spot| u16::from(kinds[spot] == Kind::Wall);
    let is_on_the_way =
        |from: Spot, to: Spot| beyond[to] != UNREACHABLE && beyond[to] + toll(to) == beyond[from];
    let path = Pathfinder::new(maze).nearest(first, is_on_the_way, |spot| beyond[spot] == 0);
    let path = path.expect("the tolls came from such a path");
    [first].into_iter().chain(path).filter(|&spot| toll(spot) == 1).collect()
}

/// Returns a path that drills `walls` in order, fetching drills as needed, and then leaves. Returns
/// `None` if that path is too long.
fn walk(maze: &Maze, walls: &[Spot]) -> Option<Vec<Spot>> {
    let mut kinds = maze.kinds.clone();
    let mut drills = maze.inventory.drills;
    let mut path = vec![maze.head()];
    let mut finder = Pathfinder::new(maze);
    for &target in walls.iter().chain([&maze.exit]) {
        while kinds[target] != Kind::Floor {
            let needs_drill = kinds[target] == Kind::Wall && drills == 0;
            let is_goal =
                |spot: Spot| if needs_drill { kinds[spot] == Kind::Drill } else { spot == target };
            let is_open =
                |_, to: Spot| is_goal(to) || !matches!(kinds[to], Kind::Wall | Kind::Exit);
            for spot in finder.nearest(path[path.len() - 1], is_open, is_goal)? {
                match std::mem::replace(&mut kinds[spot], Kind::Floor) {
                    Kind::Drill => drills += DRILLS_PER_PICKUP as i32,
                    Kind::Wall => drills -= 1,
                    _ => {}
                }
                path.push(spot);
            }
            if path.len() > MAX_MOVES {
                return None;
            }
        }
    }
    Some(path)
}
