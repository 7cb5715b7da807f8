//! A [`Shortcut`] finds the shortest way out that drills can open, by breadth-first search over
//! pairs of a spot and the drills held.

use crate::{
    labyrinth::DRILLS_PER_PICKUP,
    solver::{
        Work,
        maze::{Kind, Maze, Spot},
    },
};

/// This many labels take 32 MB.
const MAX_LABELS: usize = 1 << 21;
const LABELS_PER_STEP: usize = 2_000;
const WORK_PER_LABEL: Work = 3;

/// A label is one way to reach a spot. Its fields are indices and small counts.
#[derive(Clone, Copy)]
struct Label {
    spot: u32,
    drills: i32,
    parent: u32,
    /// The latest label on this way that picked up a drill, or else the first label of all.
    pickup: u32,
}

pub struct Shortcut {
    /// The labels are in order of how many steps they take.
    labels: Vec<Label>,
    expanded: usize,
    /// A spot is worth reaching again, later, only with more drills.
    most_drills: Vec<i32>,
}

impl Shortcut {
    pub fn new(maze: &Maze) -> Self {
        let first =
            Label { spot: maze.head() as u32, drills: maze.inventory.drills, parent: 0, pickup: 0 };
        let mut most_drills = vec![-1; maze.area()];
        most_drills[maze.head()] = first.drills;
        Self { labels: vec![first], expanded: 0, most_drills }
    }

    pub fn is_exhausted(&self) -> bool {
        self.expanded == self.labels.len() || self.labels.len() >= MAX_LABELS
    }

    pub fn step(&mut self, maze: &Maze) -> (Work, Option<Vec<Spot>>) {
        let began = self.expanded;
        let mut path = None;
        while path.is_none() && !self.is_exhausted() && self.expanded < began + LABELS_PER_STEP {
            path = self.expand(maze, self.expanded);
            self.expanded += 1;
        }
        ((self.expanded - began) as Work * WORK_PER_LABEL, path)
    }

    /// Labels the neighbours of one label. The search pays again for a wall that it crosses again,
    /// which only leaves the real snake more drills.
    fn expand(&mut self, maze: &Maze, index: usize) -> Option<Vec<Spot>> {
        let from = self.labels[index];
        for to in maze.neighbours(from.spot as Spot) {
            let mut label = Label { spot: to as u32, parent: index as u32, ..from };
            match maze.kinds[to] {
                Kind::Outside => continue,
                Kind::Exit => return Some(self.path_to(index, to)),
                Kind::Wall => label.drills -= 1,
                Kind::Drill if !self.has_picked_up(from, label.spot) => {
                    label.drills += DRILLS_PER_PICKUP as i32;
                    label.pickup = self.labels.len() as u32;
                }
                Kind::Floor | Kind::Coin | Kind::Trap | Kind::Drill => {}
            }
            if label.drills > self.most_drills[to] {
                self.most_drills[to] = label.drills;
                self.labels.push(label);
            }
        }
        None
    }

    fn has_picked_up(&self, label: Label, drill: u32) -> bool {
        let at = |index: u32| self.labels[index as usize];
        let pickups =
            std::iter::successors(Some(label.pickup), |&pickup| Some(at(at(pickup).parent).pickup));
        pickups.take_while(|&pickup| pickup != 0).any(|pickup| at(pickup).spot == drill)
    }

    fn path_to(&self, last: usize, exit: Spot) -> Vec<Spot> {
        let back = std::iter::successors(Some(last), |&index| {
            (index != 0).then(|| self.labels[index].parent as usize)
        });
        let mut path: Vec<Spot> =
            [exit].into_iter().chain(back.map(|index| self.labels[index].spot as Spot)).collect();
        path.reverse();
        path
    }
}
