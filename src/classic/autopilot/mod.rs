//! The autopilot plays the plain game and never loses. Any route along the [`Streets`] is safe, so
//! the rest only looks for a cheap one. `docs/autopilot.md` has the proof.
//!
//! The [`Timetable`] says when each cell is free to enter, `search` finds a route to the mouse,
//! `pockets` adds loops to that route, and a [`Forecast`] prices the result.

mod forecast;
mod pockets;
mod search;
mod streets;
mod timetable;

use std::ops::Range;

use forecast::{Forecast, MOVE_COST};
use streets::Streets;
use timetable::Timetable;

use super::Field;
use crate::grid::{Body, Dice, Direction, Position};

/// Effort is counted in detours, not in time, so that a game is the same on every machine.
const TRIES_AT_A_NEW_MOUSE: usize = 12;
const TRIES_ON_THE_WAY: usize = 1;
/// A local detour skips fewer cells than this before it may rejoin the route.
const LONGEST_BYPASS: usize = 12;
/// A cell counts as left behind when it is more moves from the mouse than a figure in this range.
/// No one figure suits every position, so each try draws its own.
const POCKET_DISTANCES: Range<usize> = 30..200;

#[derive(Clone, Debug, PartialEq)]
pub struct Autopilot {
    streets: Streets,
    /// The route lists the cells from the head to the mouse, and has no cell twice.
    route: Vec<usize>,
    /// The cost of `route` falls with every move, so changes of plan cannot put off the mouse for
    /// ever.
    cost: u64,
    dice: Dice,
}

impl Autopilot {
    pub fn new(field: Field) -> Self {
        Self { streets: Streets::new(field), route: Vec::new(), cost: 0, dice: Dice::new(0) }
    }

    /// Returns the move to make. Call this once before every move, starting with the game's first.
    pub fn next_move(&mut self, body: &Body, mouse: Position) -> Direction {
        let size = self.streets.size();
        let head = size.index(body.head());
        let mouse = size.index(mouse);
        let timetable = Timetable::new(size, body);
        let mut tries = TRIES_ON_THE_WAY;
        if self.route.first() != Some(&head) || self.route.last() != Some(&mouse) {
            let shortest =
                search::join(&self.streets, &timetable, &[head], &[mouse], &mut self.dice)
                    .expect("the streets lead to every cell");
            self.cost = u64::MAX;
            self.consider(&timetable, shortest);
            tries = TRIES_AT_A_NEW_MOUSE;
        }
        for _ in 0..tries {
            if let Some(route) = self.detour(&timetable) {
                self.consider(&timetable, route);
            }
        }
        self.route.remove(0);
        self.cost -= MOVE_COST;
        streets::direction(head, self.route[0])
    }

    /// Returns the moves that the autopilot means to make after the one just returned, up to the
    /// mouse.
    pub fn plan(&self) -> impl Iterator<Item = Direction> {
        self.route.windows(2).map(|pair| streets::direction(pair[0], pair[1]))
    }

    /// Returns the route with the other turning taken at a random fork.
    fn detour(&mut self, timetable: &Timetable) -> Option<Vec<usize>> {
        let Self { streets, route, dice, .. } = self;
        let last = route.len() - 1;
        // Early forks are favoured, because there is least time left to try them.
        let latest = dice.below(last);
        let (fork, turning) = (dice.below(latest + 1)..last).find_map(|fork| {
            let turning = streets.other_exit(route[fork], route[fork + 1]);
            let is_open = timetable.is_open(turning, fork + 1) && !route[..fork].contains(&turning);
            is_open.then_some((fork, turning))
        })?;
        let rejoin = if dice.below(2) == 0 { last } else { fork + 1 + dice.below(LONGEST_BYPASS) };
        let start = [&route[..=fork], &[turning]].concat();
        search::join(streets, timetable, &start, &route[rejoin.min(last)..], dice)
    }

    /// Tries `route` as it is and with its pockets filled.
    fn consider(&mut self, timetable: &Timetable, route: Vec<usize>) {
        let forecast = Forecast::new(&self.streets, timetable, &route);
        let reach = POCKET_DISTANCES.start + self.dice.below(POCKET_DISTANCES.len());
        let filled = pockets::fill(&self.streets, timetable, &route, forecast.cells_beyond(reach));
        if filled.len() > route.len() {
            self.keep_if_no_dearer(Forecast::new(&self.streets, timetable, &filled).cost(), filled);
        }
        self.keep_if_no_dearer(forecast.cost(), route);
    }

    fn keep_if_no_dearer(&mut self, cost: u64, route: Vec<usize>) {
        if cost <= self.cost {
            self.cost = cost;
            self.route = route;
        }
    }
}
