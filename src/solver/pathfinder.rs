//! A [`Pathfinder`] finds shortest paths in a maze, and reuses its memory from search to search.

use super::{
    Work,
    maze::{Kind, Maze, Spot},
};

/// This breadth-first search costs only as much as it explores.
pub struct Pathfinder<'a> {
    maze: &'a Maze,
    search: usize,
    looks: Work,
    /// Each spot records the search that last reached it, and the spot that the search came from.
    reached: Vec<(usize, Spot)>,
    /// The queue of the last search, which still holds the spots that were taken from it.
    queue: Vec<Spot>,
}

impl<'a> Pathfinder<'a> {
    pub fn new(maze: &'a Maze) -> Self {
        Self { maze, search: 0, looks: 0, reached: vec![(0, 0); maze.area()], queue: Vec::new() }
    }

    /// Returns how many spots all the searches so far have looked at.
    pub fn looks(&self) -> Work {
        self.looks
    }

    /// Returns the spots that the last search reached.
    pub fn seen(&self) -> &[Spot] {
        &self.queue
    }

    /// Returns the spots after `from` on a shortest path to a goal.
    pub fn nearest(
        &mut self,
        from: Spot,
        allows: impl Fn(Spot, Spot) -> bool,
        is_goal: impl Fn(Spot) -> bool,
    ) -> Option<Vec<Spot>> {
        self.search += 1;
        self.reached[from] = (self.search, from);
        self.queue.clear();
        self.queue.push(from);
        for index in 0.. {
            let spot = *self.queue.get(index)?;
            self.looks += 1;
            if is_goal(spot) {
                let back = std::iter::successors(Some(spot), |&spot| Some(self.reached[spot].1));
                let mut path: Vec<Spot> = back.take_while(|&spot| spot != from).collect();
                path.reverse();
                return Some(path);
            }
            for next in self.maze.neighbours(spot) {
                if self.reached[next].0 != self.search
                    && self.maze.kinds[next] != Kind::Outside
                    && allows(spot, next)
                {
                    self.reached[next] = (self.search, spot);
                    self.queue.push(next);
                }
            }
        }
        None
    }
}
