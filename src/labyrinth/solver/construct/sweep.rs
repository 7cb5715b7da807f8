//! Always the nearest coin that needs no bite, trap or drill. Ties go by a fixed rule, which on a
//! floor full of coins makes a zigzag or a spiral.

use crate::labyrinth::solver::{
    Work,
    maze::{Kind, Maze, Spot},
    pathfinder::Pathfinder,
};

/// A sweep gives up after looking at each spot about this many times.
const MOST_LOOKS_PER_SPOT: Work = 16;
const WORK_PER_LOOK: Work = 2;

/// Which of two equally near coins comes first.
#[derive(Clone, Copy)]
pub enum TieBreak {
    /// The one in the row further from the exit's.
    Rows,
    Columns,
    /// The one on the larger square round the exit.
    Rings,
}

struct Sweeper<'a> {
    maze: &'a Maze,
    finder: Pathfinder<'a>,
    /// The body, then each step, with the coins held after it.
    steps: Vec<(Spot, usize)>,
    /// For each step, when its spot had last been entered.
    earlier_visits: Vec<Option<usize>>,
    last_visits: Vec<Option<usize>>,
    /// Coins that led only into a corner.
    is_shunned: Vec<bool>,
    steps_tried: Work,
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
    let mut best = sweeper.steps.clone();
    let mut retreat = 1;
    while sweeper.looks() < MOST_LOOKS_PER_SPOT * maze.area() as Work {
        if let Some(way) = sweeper.way_to_a_coin(tie_break) {
            way.into_iter().for_each(|spot| sweeper.push(spot));
            continue;
        }
        // It is done, or cornered. Each retreat that gains nothing is followed by a longer one.
        let has_gained = sweeper.coins() > best[best.len() - 1].1;
        retreat = if has_gained { 1 } else { 2 * retreat };
        if has_gained {
            best.clone_from(&sweeper.steps);
        }
        if retreat > best.len() || !sweeper.retreat(retreat) {
            break;
        }
    }
    if sweeper.coins() < best[best.len() - 1].1 {
        sweeper.retreat(usize::MAX);
        best[maze.body.len()..].iter().for_each(|&(spot, _)| sweeper.push(spot));
    }
    let path = sweeper.leave();
    (WORK_PER_LOOK * sweeper.looks(), path)
}

impl<'a> Sweeper<'a> {
    fn new(maze: &'a Maze) -> Self {
        let mut last_visits = vec![None; maze.area()];
        maze.body.iter().enumerate().for_each(|(time, &spot)| last_visits[spot] = Some(time));
        Self {
            maze,
            finder: Pathfinder::new(maze),
            steps: maze.body.iter().map(|&spot| (spot, maze.inventory.coins as usize)).collect(),
            earlier_visits: Vec::new(),
            last_visits,
            is_shunned: vec![false; maze.area()],
            steps_tried: 0,
        }
    }

    fn coins(&self) -> usize {
        self.steps[self.steps.len() - 1].1
    }

    fn looks(&self) -> Work {
        self.steps_tried + self.finder.looks()
    }

    fn push(&mut self, spot: Spot) {
        self.steps_tried += 1;
        let earlier = self.last_visits[spot].replace(self.steps.len());
        let is_coin = earlier.is_none() && self.maze.kinds[spot] == Kind::Coin;
        self.steps.push((spot, self.coins() + usize::from(is_coin)));
        self.earlier_visits.push(earlier);
    }

    /// Takes back steps, and shuns the earliest coin among them. False if there were none.
    fn retreat(&mut self, steps: usize) -> bool {
        let kept = self.earlier_visits.len().saturating_sub(steps);
        let mut earliest_coin = None;
        let has_steps = !self.earlier_visits.is_empty();
        for earlier in self.earlier_visits.drain(kept..).rev() {
            let (spot, _) = self.steps.pop().expect("there is a step for each visit");
            self.last_visits[spot] = earlier;
            earliest_coin =
                Some(spot).filter(|&spot| self.maze.kinds[spot] == Kind::Coin).or(earliest_coin);
        }
        if let Some(coin) = earliest_coin {
            self.is_shunned[coin] = true;
        }
        has_steps
    }

    fn way_to_a_coin(&mut self, tie_break: TieBreak) -> Option<Vec<Spot>> {
        let Self { maze, last_visits, is_shunned, .. } = self;
        let is_wanted = |spot: Spot| {
            maze.kinds[spot] == Kind::Coin && last_visits[spot].is_none() && !is_shunned[spot]
        };
        let (head, is_clear) = clear_ground(maze, &self.steps, last_visits);
        let beside = maze.neighbours(head).into_iter().filter(|&spot| is_wanted(spot));
        let first = beside.max_by_key(|&spot| tie_break.rank(maze, spot));
        first
            .map(|spot| vec![spot])
            .or_else(|| self.finder.nearest(head, |_, to| is_clear(to), is_wanted))
    }

    /// Ends the path at the exit, from as late a step as can still reach it without a bite.
    fn leave(&mut self) -> Option<Vec<Spot>> {
        let (exit, mut retreat) = (self.maze.exit, 1);
        loop {
            let (head, is_clear) = clear_ground(self.maze, &self.steps, &self.last_visits);
            if let Some(way) = self.finder.nearest(
                head,
                move |_, to| to == exit || is_clear(to),
                |spot| spot == exit,
            ) {
                let path = self.steps[self.maze.body.len() - 1..].iter().map(|&(spot, _)| spot);
                return Some(path.chain(way).collect());
            }
            if !self.retreat(retreat) {
                return None;
            }
            retreat += 1 + retreat / 2;
        }
    }
}

/// The head, and a test for the spots that are safe to enter even while the tail stands still.
fn clear_ground<'a>(
    maze: &'a Maze,
    steps: &[(Spot, usize)],
    last_visits: &'a [Option<usize>],
) -> (Spot, impl Fn(Spot) -> bool + use<'a>) {
    let (head, coins) = steps[steps.len() - 1];
    let tip = steps.len() - 1 - coins;
    let is_clear = move |spot: Spot| match last_visits[spot] {
        Some(time) => time < tip,
        None => matches!(maze.kinds[spot], Kind::Floor | Kind::Coin | Kind::Drill),
    };
    (head, is_clear)
}
