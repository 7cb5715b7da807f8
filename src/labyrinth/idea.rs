//! An idea is something that a best route may have to do, and that a beginner would not think of. A
//! plan is the order in which a route meets the items.

use serde::{Deserialize, Serialize};

use super::{Event, Game};
use crate::grid::{Direction, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Idea {
    /// The snake enters a wall.
    Drill,
    /// The snake enters a trap.
    Trap,
    /// The snake steps back onto the cell that it has just left.
    Turn,
    /// The snake loses a segment by biting its tail.
    Bite,
}

/// The order in which a route meets coins, traps and drills.
pub type Plan = Vec<Position>;

impl Idea {
    pub const ALL: [Self; 4] = [Self::Drill, Self::Trap, Self::Turn, Self::Bite];

    pub fn name(self) -> &'static str {
        match self {
            Self::Drill => "drill",
            Self::Trap => "trap",
            Self::Turn => "turn",
            Self::Bite => "bite",
        }
    }

    pub fn is_used_in(self, game: &Game) -> bool {
        match self {
            Self::Drill => game.tally().walls_drilled > 0,
            Self::Trap => game.tally().traps > 0,
            Self::Turn => game.route().windows(2).any(|two| two[1] == two[0].opposite()),
            Self::Bite => game.tally().bites > 0,
        }
    }
}

/// Returns the plan that `moves` follow from where `game` stands, up to the first illegal move.
pub fn plan_of(game: &Game, moves: &[Direction]) -> Plan {
    let mut game = game.without_history();
    let effects = moves.iter().map_while(|&way| game.step(way).ok());
    let met =
        effects.filter(|effect| matches!(effect.event, Event::Coin | Event::Trap | Event::Drill));
    met.map(|effect| effect.to).collect()
}
