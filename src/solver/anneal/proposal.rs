//! A [`Proposer`] chooses a change to a tour. Up to three stretches are cut out, the pieces between
//! them are put in a new order or turned round, and something new may be fetched on the way.

use super::{tour::Tour, tuning::*};
use crate::{
    grid::Dice,
    solver::maze::{Kind, Maze, Spot},
};

/// A cut removes the steps strictly between two times of the tour.
pub type Cut = (usize, usize);
/// A piece is a stretch that is kept. It runs from one time to another, possibly backwards.
pub type Piece = (usize, usize);

#[derive(Default)]
pub struct Proposal {
    pub cuts: Vec<Cut>,
    /// The pieces are in their new order. There is one more piece than there are cuts.
    pub pieces: Vec<Piece>,
    /// An errand is a spot to pass, with the gap between pieces in which to pass it.
    pub errand: Option<(Spot, usize)>,
    /// The tour gathers this many further coins after the errand, always the nearest.
    pub forage: usize,
    /// The gaps take at least this many steps.
    pub least_steps: i32,
}

pub struct Proposer<'a> {
    pub maze: &'a Maze,
    pub tour: &'a Tour,
    pub dice: &'a mut Dice,
    /// The spots of the coins, drills and traps.
    pub items: &'a [Spot],
    pub may_drill: bool,
}

impl Proposer<'_> {
    /// Writes a random change into `proposal`. Returns `None` if the dice led nowhere.
    pub fn propose(&mut self, proposal: &mut Proposal) -> Option<()> {
        let anywhere = self.dice.below(self.tour.path.len());
        let item = self.dice.pick(self.items).filter(|_| BEGIN_AT_AN_ITEM.comes_up(self.dice));
        let visit = item.and_then(|spot| self.tour.visits(spot).last());
        let mut errand = item.filter(|&spot| {
            visit.is_none()
                && (self.maze.kinds[spot] != Kind::Trap || ERRAND_TO_A_TRAP.comes_up(self.dice))
        });
        let (first, second) = match errand {
            Some(spot) => {
                let first = self.stroll(spot).unwrap_or_else(|| self.near(spot));
                (first, self.stroll(spot).unwrap_or(first))
            }
            None => {
                let first = visit.unwrap_or_else(|| self.next_wall(anywhere));
                (first, self.stroll(self.tour.path[first]).unwrap_or(first))
            }
        };

        let cuts = &mut proposal.cuts;
        cuts.clear();
        let early = first.min(second);
        let late = first.max(second);
        if late - early < SHORTEST_PIECE || SINGLE_CUT.comes_up(self.dice) {
            let from = self.widen(early, -1);
            let to = self.widen(late, 1);
            cuts.push(if from < to { (from, to) } else { self.cut_at(from) });
            if errand.is_none() && GO_ASIDE.comes_up(self.dice) {
                errand = self.aside(self.tour.path[early]);
            }
        } else {
            cuts.extend([self.cut_at(first), self.cut_at(second)]);
            if THIRD_CUT.comes_up(self.dice) {
                let third = self.third_cut(cuts[1])?;
                cuts.push(third);
            }
            cuts.sort_unstable();
            if cuts.windows(2).any(|pair| pair[0].1 > pair[1].0) {
                return None;
            }
        }
        self.arrange(proposal, errand);
        let forages = errand.is_some() && FORAGE.comes_up(self.dice);
        let most_foraged = FORAGED_COINS + self.items.len() / ITEMS_PER_FORAGED_COIN;
        proposal.forage = if forages { 1 + self.skewed(most_foraged) } else { 0 };
        Some(())
    }

    /// Returns, by chance, either `time` or the next time at which the tour drills a wall.
    fn next_wall(&mut self, time: usize) -> usize {
        let steps = &self.tour.steps;
        let wall = steps.partition_point(|step| step.walls <= steps[time].walls);
        if wall < steps.len() && BEGIN_AT_A_WALL.comes_up(self.dice) { wall } else { time }
    }

    /// Picks a cut that is near the second cut along the tour, or near one of its ends across the
    /// map.
    fn third_cut(&mut self, (from, to): Cut) -> Option<Cut> {
        let time = match self.dice.below(4) {
            0 => self.landmark(from, -1),
            1 => self.landmark(to, 1),
            2 => self.stroll(self.tour.path[from])?,
            _ => self.stroll(self.tour.path[to])?,
        };
        Some(match self.dice.below(3) {
            0 if time < from => (self.landmark(time, -1), time),
            0 => (time, self.landmark(time, 1)),
            _ => self.cut_at(time),
        })
        .filter(|(from, to)| from < to)
    }

    /// Picks the order of the pieces that looks shortest, other than the present one.
    fn arrange(&mut self, proposal: &mut Proposal, errand: Option<Spot>) {
        let Proposal { cuts, pieces, .. } = proposal;
        let turned = |(from, to): Piece| (to, from);
        let inner = |index: usize| (cuts[index].1, cuts[index + 1].0);
        let first = (0, cuts[0].0);
        let last = (cuts[cuts.len() - 1].1, self.tour.last());
        let maze = self.maze;
        let path = &self.tour.path;
        let ends = |pair: &[Piece]| (path[pair[0].1], path[pair[1].0]);
        let length = |pieces: &[Piece]| -> i32 {
            pieces.windows(2).map(ends).map(|(a, b)| maze.apart(a, b)).sum()
        };
        pieces.clear();
        match cuts.len() {
            1 => pieces.extend([first, last]),
            2 => pieces.extend([first, turned(inner(0)), last]),
            _ => {
                let a = inner(0);
                let b = inner(1);
                let orders = [[b, a], [turned(b), a], [b, turned(a)], [turned(a), turned(b)]];
                let orders = orders.map(|[a, b]| [first, a, b, last]);
                let noisy_length =
                    |order: &[Piece; 4]| length(order) + self.dice.below(ORDER_NOISE) as i32;
                pieces.extend(orders.into_iter().min_by_key(noisy_length).expect("there are four"));
            }
        }
        let detour =
            |spot: Spot, (a, b)| maze.apart(a, spot) + maze.apart(spot, b) - maze.apart(a, b);
        let cheapest = errand
            .and_then(|spot| pieces.windows(2).map(|pair| detour(spot, ends(pair))).zip(0..).min());
        proposal.least_steps = length(pieces) + cheapest.map_or(0, |(detour, _)| detour);
        proposal.errand = errand.zip(cheapest.map(|(_, gap)| gap));
    }

    /// Picks a cut that begins, ends or lies at `time`.
    fn cut_at(&mut self, time: usize) -> Cut {
        let from = self.widen(time, -1);
        let to = self.widen(time, 1);
        match self.dice.below(2) {
            _ if from < to => (from, to),
            0 if time > 0 => (self.landmark(time, -1), time),
            _ if time < self.tour.last() => (time, self.landmark(time, 1)),
            _ => (time - 1, time),
        }
    }

    /// Returns `time`, or a time a little further in the direction of `sign`, most often the next
    /// landmark.
    fn widen(&mut self, time: usize, sign: isize) -> usize {
        let is_landmark = self.tour.steps[time].met != Kind::Floor;
        match self.dice.below(8) {
            0 | 1 => time,
            2..=4 if is_landmark => time,
            2..=5 => self.landmark(time, sign),
            6 => self.landmark(self.landmark(time, sign), sign),
            _ => time
                .saturating_add_signed(sign * (1 + self.skewed(WIDEST_CUT) as isize))
                .min(self.tour.last()),
        }
    }

    /// Returns the next time, in the direction of `sign`, at which the tour picks something up or
    /// ends.
    fn landmark(&self, mut time: usize, sign: isize) -> usize {
        loop {
            time = time.saturating_add_signed(sign).min(self.tour.last());
            if time == 0
                || matches!(self.tour.steps[time].met, Kind::Coin | Kind::Drill | Kind::Exit)
            {
                return time;
            }
        }
    }

    /// Wanders from `spot` without turning back, and returns the time at which it meets the tour.
    fn stroll(&mut self, mut spot: Spot) -> Option<usize> {
        let origin = self.tour.visits(spot).last();
        let mut walls = if self.may_drill { self.dice.below(MOST_STROLL_WALLS + 1) } else { 0 };
        let mut meetings = usize::from(PASS_THE_FIRST_MEETING.comes_up(self.dice));
        let mut heading = self.dice.below(4);
        for step in 0..LONGEST_STROLL {
            let neighbours = self.maze.neighbours(spot);
            let may_break = walls > 0 && (step == 0 || BREAK_A_WALL.comes_up(self.dice));
            let turns = self.dice.pick(&STROLL_TURNS)?;
            let is_open = |next: Spot| match self.maze.kinds[next] {
                Kind::Wall => may_break || self.tour.visits(next).next().is_some(),
                kind => kind != Kind::Outside,
            };
            let ways = turns.map(|turn| (heading + turn) % 4);
            heading = ways.into_iter().find(|&way| is_open(neighbours[way]))?;
            spot = neighbours[heading];
            let is_another_stretch =
                |&time: &usize| origin.is_none_or(|origin| time.abs_diff(origin) > SAME_STRETCH);
            match self.tour.visits(spot).find(is_another_stretch) {
                Some(time) if meetings == 0 => return Some(time),
                Some(_) => meetings -= 1,
                None if self.maze.kinds[spot] == Kind::Wall => walls = walls.saturating_sub(1),
                None => {}
            }
        }
        None
    }

    /// Returns the one of a few random times at which the tour is nearest to `spot`. This serves
    /// for a spot that is far from the tour.
    fn near(&mut self, spot: Spot) -> usize {
        let times = [(); TIMES_SAMPLED].map(|()| self.dice.below(self.tour.path.len()));
        times
            .into_iter()
            .min_by_key(|&time| self.maze.apart(self.tour.path[time], spot))
            .unwrap_or(0)
    }

    /// Picks an open spot a few steps away, to make the tour take another way there.
    fn aside(&mut self, mut spot: Spot) -> Option<Spot> {
        for _ in 0..ASIDE_STEPS.start + self.skewed(ASIDE_STEPS.len()) {
            let next = self.maze.neighbours(spot)[self.dice.below(4)];
            if self.maze.kinds[next] != Kind::Outside {
                spot = next;
            }
        }
        (self.maze.kinds[spot] == Kind::Floor).then_some(spot)
    }

    /// Draws a number below `limit`, which is mostly small.
    fn skewed(&mut self, limit: usize) -> usize {
        let limit = 1 + self.dice.below(limit);
        self.dice.below(limit)
    }
}
