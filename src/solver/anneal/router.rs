//! A [`Router`] fills the gaps of a proposal with short paths that keep clear of the tail.
//!
//! The router works from the old tour's timing, so it can be wrong. The simulation has the last
//! word.

use super::{
    distances::Distances,
    proposal::Proposal,
    tour::Tour,
    tuning::{FORAGING_RANGE, MOST_SLACK, WORK_PER_SPOT_ROUTED},
};
use crate::{
    grid::Dice,
    labyrinth::COIN_POINTS,
    solver::{
        Work,
        maze::{Kind, Maze, Spot},
    },
};

/// A pricing says how many points the gaps may cost.
pub struct Pricing {
    pub budget: i32,
    /// `None` forbids drilling.
    pub wall_price: Option<i32>,
    pub minds_traps: bool,
}

#[derive(Clone, Copy, Default)]
struct Label {
    search: u32,
    cost: i32,
    from: u32,
}

/// A filling holds the new steps, gap by gap, and counts what they meet.
#[derive(Default)]
pub struct Filling {
    spots: Vec<Spot>,
    gap_ends: Vec<usize>,
    pub coins: i32,
    pub walls: i32,
}

pub struct Router {
    labels: Vec<Label>,
    search: u32,
    /// The open spots of an A* search are grouped by how far their estimate is above the first.
    buckets: Vec<Vec<Spot>>,
    /// Each spot records the attempt that last used it, and its place in that attempt's filling.
    claims: Vec<(u32, u32)>,
    attempt: u32,
    pub filling: Filling,
    pub work: Work,
}

/// The gap that is being filled, with all that a search needs to know about it.
struct Gap<'a> {
    maze: &'a Maze,
    tour: &'a Tour,
    proposal: &'a Proposal,
    pricing: &'a Pricing,
    /// The old tour was at the two ends of the gap at these times.
    ends: (usize, usize),
}

impl Filling {
    pub fn steps(&self) -> i32 {
        self.spots.len() as i32
    }

    /// Writes the whole new path, with its pieces and its filled gaps, into `path`.
    pub fn assemble(&self, tour: &Tour, proposal: &Proposal, path: &mut Vec<Spot>) {
        path.clear();
        let mut gap_start = 0;
        for (index, &(from, to)) in proposal.pieces.iter().enumerate() {
            // A gap ends on the first spot of the next piece.
            path.pop();
            if from <= to {
                path.extend(&tour.path[from..=to]);
            } else {
                path.extend(tour.path[to..=from].iter().rev());
            }
            if let Some(&gap_end) = self.gap_ends.get(index) {
                path.extend(&self.spots[gap_start..gap_end]);
                gap_start = gap_end;
            }
        }
    }
}

impl Gap<'_> {
    fn kept_visits(&self, spot: Spot) -> impl Iterator<Item = usize> {
        self.tour
            .visits(spot)
            .filter(|&time| !self.proposal.cuts.iter().any(|&(from, to)| from < time && time < to))
    }

    /// Returns whether a kept visit at `time` is within a tail's length of a step `along` the gap.
    fn clashes(&self, time: usize, along: usize) -> bool {
        let (from, to) = self.ends;
        let tail = |other: usize| self.tour.steps[time.max(other)].coins as usize;
        let is_behind = from > to || time <= from || time < to;
        is_behind && time.abs_diff(from) + along <= tail(from)
            || (from > to || time > from) && time.abs_diff(to) < tail(to)
    }
}

impl Router {
    pub fn new(maze: &Maze) -> Self {
        Self {
            labels: vec![Label::default(); maze.area()],
            search: 0,
            buckets: vec![Vec::new(); MOST_SLACK + 1],
            claims: vec![(0, 0); maze.area()],
            attempt: 0,
            filling: Filling::default(),
            work: 0,
        }
    }

    /// Fills every gap. Returns `None` if some gap cannot be closed within the budget.
    pub fn fill(
        &mut self,
        maze: &Maze,
        tour: &Tour,
        proposal: &Proposal,
        pricing: &Pricing,
        distances: &mut Distances,
        dice: &mut Dice,
    ) -> Option<()> {
        if self.search.max(self.attempt) > u32::MAX / 2 {
            *self = Self::new(maze);
        }
        self.attempt += 1;
        self.filling.spots.clear();
        self.filling.gap_ends.clear();
        self.filling.coins = 0;
        self.filling.walls = 0;
        let mut slack = pricing.budget - proposal.least_steps;
        for (index, pair) in proposal.pieces.windows(2).enumerate() {
            let gap = Gap { maze, tour, proposal, pricing, ends: (pair[0].1, pair[1].0) };
            let mut at = tour.path[gap.ends.0];
            let goal = tour.path[gap.ends.1];
            if let Some((errand, _)) = proposal.errand.filter(|&(_, gap)| gap == index) {
                at = self.leg(&gap, at, Some(errand), &mut slack, distances, dice)?;
                slack += maze.apart(at, goal);
                for _ in 0..proposal.forage {
                    let mut range = FORAGING_RANGE;
                    let Some(coin) = self.leg(&gap, at, None, &mut range, distances, dice) else {
                        break;
                    };
                    at = coin;
                    slack += range - FORAGING_RANGE;
                }
                slack -= maze.apart(at, goal);
            }
            self.leg(&gap, at, Some(goal), &mut slack, distances, dice)?;
            self.filling.gap_ends.push(self.filling.spots.len());
        }
        Some(())
    }

    /// Walks to `goal`, or to the nearest new coin. What that costs beyond the straight line comes
    /// out of `slack`, and coins on the way go into it.
    fn leg(
        &mut self,
        gap: &Gap,
        from: Spot,
        goal: Option<Spot>,
        slack: &mut i32,
        distances: &mut Distances,
        dice: &mut Dice,
    ) -> Option<Spot> {
        let allowed = usize::try_from(*slack).ok()?.min(MOST_SLACK);
        let to_goal = goal.and_then(|goal| distances.to(goal, gap.pricing.wall_price));
        let end = self.search(gap, from, goal, allowed, to_goal, dice)?;
        *slack -= self.labels[end].cost - goal.map_or(0, |goal| gap.maze.apart(from, goal));
        let first = self.filling.spots.len();
        let back = std::iter::successors(Some(end), |&spot| Some(self.labels[spot].from as Spot));
        self.filling.spots.extend(back.take_while(|&spot| spot != from));
        self.filling.spots[first..].reverse();
        for index in first..self.filling.spots.len() {
            let spot = self.filling.spots[index];
            match self.fresh_kind(gap, spot) {
                Kind::Coin => {
                    self.filling.coins += 1;
                    *slack += if Some(spot) == goal { 0 } else { COIN_POINTS - 1 };
                }
                Kind::Wall => self.filling.walls += 1,
                _ => {}
            }
            self.claims[spot] = (self.attempt, index as u32);
        }
        Some(end)
    }

    fn search(
        &mut self,
        gap: &Gap,
        from: Spot,
        goal: Option<Spot>,
        slack: usize,
        to_goal: Option<&[u8]>,
        dice: &mut Dice,
    ) -> Option<Spot> {
        let maze = gap.maze;
        let straight = |spot: Spot| goal.map_or(0, |goal| maze.apart(spot, goal));
        let estimate = |spot: Spot| to_goal.map_or_else(|| straight(spot), |row| row[spot].into());
        let least = straight(from);
        if estimate(from) - least > slack as i32 {
            return None;
        }
        self.search += 1;
        self.labels[from] = Label { search: self.search, cost: 0, from: from as u32 };
        self.buckets[0].push(from);
        let mut level = 0;
        let mut highest = 0;
        let mut reached = None;
        // These random bits shuffle the order of the neighbours.
        let mut luck = dice.below(1 << 30);
        while level <= highest {
            let Some(spot) = self.buckets[level].pop() else {
                level += 1;
                continue;
            };
            if goal.map_or_else(|| self.fresh_kind(gap, spot) == Kind::Coin, |goal| spot == goal) {
                reached = Some(spot);
                break;
            }
            self.work += WORK_PER_SPOT_ROUTED;
            luck = luck >> 1 | (luck & 1) << 29;
            let neighbours = maze.neighbours(spot);
            let so_far = self.labels[spot].cost;
            for next in [0, 1, 2, 3].map(|way| neighbours[way ^ luck & 3]) {
                let label = self.labels[next];
                if label.search == self.search && label.cost <= so_far + 1 {
                    continue;
                }
                let price = if Some(next) == goal {
                    Some(1)
                } else {
                    self.price(gap, next, so_far as usize + 1)
                };
                let Some(cost) = price.map(|price| so_far + price) else { continue };
                let excess = ((cost + estimate(next) - least).max(0) as usize).max(level);
                if excess <= slack && (label.search != self.search || cost < label.cost) {
                    self.labels[next] = Label { search: self.search, cost, from: spot as u32 };
                    self.buckets[excess].push(next);
                    highest = highest.max(excess);
                }
            }
        }
        for bucket in &mut self.buckets[..=highest] {
            bucket.clear();
        }
        reached
    }

    /// Returns the cost of entering `spot` about `along` steps into a leg, or `None` if the spot is
    /// barred.
    fn price(&self, gap: &Gap, spot: Spot, along: usize) -> Option<i32> {
        let kind = gap.maze.kinds[spot];
        if matches!(kind, Kind::Outside | Kind::Exit) {
            return None;
        }
        let (attempt, index) = self.claims[spot];
        if attempt == self.attempt {
            let tail = gap.tour.steps[gap.ends.0].coins + self.filling.coins;
            return (self.filling.spots.len() + along - index as usize > 1 + tail as usize)
                .then_some(1);
        }
        let mut is_used_up = false;
        for time in gap.kept_visits(spot) {
            if gap.clashes(time, along) {
                return None;
            }
            is_used_up = true;
        }
        match kind {
            _ if is_used_up => Some(1),
            Kind::Wall => gap.pricing.wall_price.map(|price| 1 + price),
            Kind::Trap if gap.pricing.minds_traps => {
                Some(1 + gap.tour.trap_price(gap.maze, gap.ends.0))
            }
            _ => Some(1),
        }
    }

    /// Returns what is on `spot`, or floor if the kept pieces or the filling so far use it up.
    fn fresh_kind(&self, gap: &Gap, spot: Spot) -> Kind {
        match gap.maze.kinds[spot] {
            Kind::Floor => Kind::Floor,
            _ if self.claims[spot].0 == self.attempt || gap.kept_visits(spot).next().is_some() => {
                Kind::Floor
            }
            kind => kind,
        }
    }
}
