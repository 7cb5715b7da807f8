//! Turns the best tour of the coins into a ceiling on the score, by charging what turning back and
//! traps must cost.

use super::{HOPELESS, SnakeState};
use crate::{
    labyrinth::{COIN_POINTS, TrapRule},
    solver::{
        flood,
        flood::UNREACHABLE,
        maze::{Inventory, Kind, Maze, Spot},
    },
};

/// More halvings than this leave nothing of any score.
const MAX_HALVINGS: u16 = 20;

/// The most that coins less steps can still add up to.
#[derive(Clone, Copy)]
pub struct Gain {
    /// The gain of a route that never turns back.
    pub(super) onward: i32,
    /// The gain of a route that may turn back before the first coin of its tour.
    pub(super) turning: i32,
}

pub struct Hazards {
    minds_turns: bool,
    is_cul_de_sac: Vec<bool>,
    to_exit: Vec<u16>,
    /// The fewest traps between each spot and the exit.
    traps_ahead: Vec<u16>,
    traps_from_head: u16,
    trap_count: usize,
}

impl Hazards {
    /// `most_walls` is `None` if a route may drill any number of walls.
    pub fn new(maze: &Maze, most_walls: Option<u8>, minds_turns: bool) -> Self {
        let may_drill = most_walls != Some(0);
        let is_trap = |spot: Spot| {
            (may_drill || maze.kinds[spot] != Kind::Wall).then(|| maze.kinds[spot] == Kind::Trap)
        };
        let traps_ahead = flood::tolls(maze, &[maze.exit], is_trap);
        let traps_from_head = traps_ahead[maze.head()];
        // A trap that halves the score makes turning back cheap.
        let minds_turns =
            minds_turns && (maze.trap_rule == TrapRule::Coins || traps_from_head == 0);
        Self {
            minds_turns,
            is_cul_de_sac: if minds_turns {
                flood::cul_de_sacs(maze, may_drill)
            } else {
                vec![false; maze.area()]
            },
            to_exit: flood::steps(maze, maze.exit, most_walls),
            traps_ahead,
            traps_from_head,
            trap_count: maze.spots(Kind::Trap).count(),
        }
    }

    pub fn minds_turns(&self) -> bool {
        self.minds_turns
    }

    pub fn is_cul_de_sac(&self, spot: Spot) -> bool {
        self.is_cul_de_sac[spot]
    }

    pub fn steps_to_exit(&self, spot: Spot) -> i32 {
        self.to_exit[spot].into()
    }

    pub fn must_halve_score(&self, maze: &Maze) -> bool {
        maze.trap_rule == TrapRule::Score && self.traps_from_head > 0
    }

    pub fn ceiling(&self, maze: &Maze, snake: SnakeState, gain: Gain, coins_left: i32) -> i32 {
        let SnakeState { spot, inventory: Inventory { score, coins, .. }, traps_met } = snake;
        if spot == maze.exit {
            return score;
        } else if self.to_exit[spot] == UNREACHABLE {
            return HOPELESS;
        }
        let fewest = self.traps_ahead[spot].max(self.traps_from_head);
        let forced = fewest.saturating_sub(traps_met).min(MAX_HALVINGS);
        let unhalved = |coins_lost: i32| {
            let onward = gain.onward - COIN_POINTS * coins_lost;
            // A route that turns back keeps one coin at most from before its last turn.
            let turning = gain.turning - COIN_POINTS * (coins - 1);
            let gain = match self.minds_turns {
                // A snake with two coins in a cul-de-sac has yet to turn back, because no exit lies
                // in there.
                true if self.is_cul_de_sac[spot] && coins > 1 => turning,
                true => onward.max(turning),
                false => onward,
            };
            // Coins and bites are even, and the steps left are as odd as the shortest way's.
            score + gain - ((gain + self.steps_to_exit(spot)) & 1)
        };
        if maze.trap_rule == TrapRule::Coins {
            return unhalved(coins - (coins >> forced));
        }
        // At best, all the steps come before the traps and all the coins after them.
        let prizes = COIN_POINTS * coins_left;
        let hopeful =
            score + if self.minds_turns { prizes - self.steps_to_exit(spot) } else { gain.onward };
        let halved = hopeful.min(((hopeful - prizes) >> forced.max(1)) + prizes);
        match forced {
            0 if usize::from(traps_met) == self.trap_count => unhalved(0),
            0 => unhalved(0).max(halved),
            _ => halved,
        }
    }
}
