//! A sweep always goes for the nearest coin that needs no bite, trap or drill, and backs out of
//! dead ends. Ties go by a fixed rule, which on a floor full of coins makes a zigzag or a spiral.

use crate::{
    labyrinth::{COIN_POINTS, MAX_MOVES},
    solver::{
        Work,
        maze::{Kind, Maze, Spot},
        pathfinder::Pathfinder,
    },
};

/// A sweep gives up after looking at each spot about this many times.
const MOST_LOOKS_PER_SPOT: Work = 48;
const WORK_PER_LOOK: Work = 2;

/// This rule says which of two equally near coins comes first.
#[derive(Clone, Copy)]
pub enum TieBreak {
    /// The coin in the row further from the exit's row comes first.
    Rows,
    Columns,
    /// The coin on the larger square round the exit comes first.
    Rings,
}

struct Sweeper<'a> {
    maze: &'a Maze,
    finder: Pathfinder<'a>,
    /// All the steps that were ever taken make a tree, whose root is the head.
    tree: Vec<Step>,
    /// These steps of the tree lead from the root to the present step.
    way: Vec<usize>,
    /// The time when each spot was last entered, counted from the tip of the tail at the start.
    last_visits: Vec<Option<usize>>,
    /// The time when each spot was found to lead nowhere. The spot is shunned until the tail has
    /// moved on from then.
    dead_ends: Vec<Option<usize>>,
}

#[derive(Clone, Copy)]
struct Step {
    spot: Spot,
    parent: usize,
    /// The snake holds this many coins after the step.
    coins: usize,
    earlier_visit: Option<usize>,
}

impl TieBreak {
    pub const ALL: [Self; 3] = [Self::Rings, Self::Columns, Self::Rows];

    fn rank(self, maze: &Maze, spot: Spot) -> i32 {
        let (across, down) = maze.offsets(spot, maze.exit);
        match self {
            Self::Rows => down,
            Self::Columns => across,
            Self::Rings => across.max(down),
        }
    }
}

pub fn sweep(maze: &Maze, tie_break: TieBreak) -> (Work, Option<Vec<Spot>>) {
    let mut sweeper = Sweeper::new(maze);
    let mut best = (sweeper.worth(), 0);
    while sweeper.looks() < MOST_LOOKS_PER_SPOT * maze.area() as Work {
        let way = sweeper.way_to_a_coin(tie_break);
        if let Some(way) = way.filter(|way| sweeper.way.len() + way.len() < MAX_MOVES) {
            for spot in way {
                sweeper.push(spot);
            }
            best = best.max((sweeper.worth(), sweeper.tree.len() - 1));
        } else if !sweeper.back_out() {
            break;
        }
    }
    sweeper.return_to(best.1);
    let path = sweeper.leave();
    (WORK_PER_LOOK * sweeper.looks(), path)
}

impl<'a> Sweeper<'a> {
    fn new(maze: &'a Maze) -> Self {
        let mut last_visits = vec![None; maze.area()];
        for (time, &spot) in maze.body.iter().enumerate() {
            last_visits[spot] = Some(time);
        }
        let coins = maze.inventory.coins as usize;
        Self {
            maze,
            finder: Pathfinder::new(maze),
            tree: vec![Step { spot: maze.head(), parent: 0, coins, earlier_visit: None }],
            way: vec![0],
            last_visits,
            dead_ends: vec![None; maze.area()],
        }
    }

    fn head(&self) -> Step {
        self.tree[self.way[self.way.len() - 1]]
    }

    fn now(&self) -> usize {
        self.maze.body.len() + self.way.len() - 2
    }

    fn worth(&self) -> i32 {
        COIN_POINTS * self.head().coins as i32 - self.way.len() as i32
    }

    fn looks(&self) -> Work {
        self.tree.len() as Work + self.finder.looks()
    }

    fn push(&mut self, spot: Spot) {
        let time = self.now() + 1;
        let earlier_visit = self.last_visits[spot].replace(time);
        let is_coin = earlier_visit.is_none() && self.maze.kinds[spot] == Kind::Coin;
        let parent = self.way[self.way.len() - 1];
        let coins = self.head().coins + usize::from(is_coin);
        self.way.push(self.tree.len());
        self.tree.push(Step { spot, parent, coins, earlier_visit });
    }

    /// Takes back the last step. Returns false if there is none.
    fn pop(&mut self) -> bool {
        let Step { spot, earlier_visit, .. } = self.head();
        let has_steps = self.way.len() > 1;
        if has_steps {
            self.last_visits[spot] = earlier_visit;
            self.way.pop();
        }
        has_steps
    }

    /// Takes back a step after a search that found nothing. Shunning every spot that the search saw
    /// is what keeps the time linear.
    fn back_out(&mut self) -> bool {
        let now = self.now();
        for &spot in self.finder.seen() {
            self.dead_ends[spot] = Some(now);
        }
        self.pop()
    }

    fn return_to(&mut self, step: usize) {
        let back = std::iter::successors(Some(step), |&step| Some(self.tree[step].parent));
        let spots =
            Vec::from_iter(back.take_while(|&step| step != 0).map(|step| self.tree[step].spot));
        while self.pop() {}
        for spot in spots.into_iter().rev() {
            self.push(spot);
        }
    }

    fn way_to_a_coin(&mut self, tie_break: TieBreak) -> Option<Vec<Spot>> {
        let is_wanted = |spot: Spot, ground: &Ground| {
            ground.maze.kinds[spot] == Kind::Coin && ground.last_visits[spot].is_none()
        };
        let head = self.head().spot;
        let (ground, finder) = self.ground();
        let beside = ground.maze.neighbours(head).into_iter();
        let beside = beside.filter(|&spot| is_wanted(spot, &ground) && ground.is_clear(spot));
        let first = beside.max_by_key(|&spot| tie_break.rank(ground.maze, spot));
        first.map(|spot| vec![spot]).or_else(|| {
            finder.nearest(head, |_, to| ground.is_clear(to), |spot| is_wanted(spot, &ground))
        })
    }

    /// Ends the path at the exit, from as late a step as can still reach it without a bite.
    fn leave(&mut self) -> Option<Vec<Spot>> {
        let exit = self.maze.exit;
        self.dead_ends.fill(None);
        loop {
            let head = self.head().spot;
            let (ground, finder) = self.ground();
            let is_open = |_, to| to == exit || ground.is_clear(to);
            if let Some(way) = finder.nearest(head, is_open, |spot| spot == exit) {
                return Some(
                    self.way.iter().map(|&step| self.tree[step].spot).chain(way).collect(),
                );
            }
            if !self.back_out() {
                return None;
            }
        }
    }

    fn ground(&mut self) -> (Ground<'_>, &mut Pathfinder<'a>) {
        let tip = self.now() - self.head().coins;
        let Self { maze, last_visits, dead_ends, finder, .. } = self;
        (Ground { maze, last_visits, dead_ends, tip }, finder)
    }
}

struct Ground<'a> {
    maze: &'a Maze,
    last_visits: &'a [Option<usize>],
    dead_ends: &'a [Option<usize>],
    /// The time when the cell under the tip of the tail was entered.
    tip: usize,
}

impl Ground<'_> {
    /// Returns whether `spot` is safe to enter even while the tail stands still, and is not known
    /// to lead nowhere.
    fn is_clear(&self, spot: Spot) -> bool {
        let is_past = |time: Option<usize>| time.is_none_or(|time| time < self.tip);
        matches!(self.maze.kinds[spot], Kind::Floor | Kind::Coin | Kind::Drill)
            && is_past(self.last_visits[spot])
            && is_past(self.dead_ends[spot])
    }
}
