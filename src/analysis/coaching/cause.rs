//! The cause of a mistake is one thing on the board, and one sentence about it.

use serde::{Deserialize, Serialize};

use crate::grid::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cause {
    pub reason: Reason,
    /// The reason is about this cell.
    pub at: Position,
    /// This many moves of the better way show the point.
    pub moves_shown: usize,
}

/// Each reason states a fact about two routes: the better way, and the worse one that makes the
/// mistake and then plays as well as it can.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// Only the better way takes this coin.
    FetchCoin,
    /// Only the worse way takes this coin, and it is the longer way.
    LeaveFarCoin,
    /// Only the worse way takes this coin. It then bites more off, and ends with no more coins.
    LeaveBittenCoin,
    /// Only the worse way takes this coin. It then loses more to traps, and ends with no more.
    LeaveTrappedCoin,
    /// Both take this, the better way before something else, and it is the shorter way.
    TakeFirst,
    /// As above, and the better way meets three or more things in the opposite order.
    OtherWayRound,
    /// The better way takes this sooner in its plan, and bites less off.
    TakeWhileShort,
    /// The better way takes this sooner in its plan, and picks up more coins.
    TakeFirstForMore,
    /// Only the worse way springs this trap, and loses points by it.
    AvoidTrap,
    /// Both spring this trap, and the better way loses less by it.
    SpringTrapCheaper,
    /// Only the better way springs this trap.
    SpringTrap,
    /// The worse way runs into its tail here, and bites more off in all.
    TailTooLong,
    /// The worse way turns back on its tail here, and bites more off in all.
    CostlyTurn,
    /// The better way bites its tail here. It bites more off in all, but is shorter.
    BitePays,
    /// Only the better way turns back here, for free, and it is shorter.
    TurnPays,
    /// Only the better way picks up this drill, and it drills more walls.
    FetchDrill,
    /// Only the worse way picks up this drill, and it is longer.
    LeaveDrill,
    /// Only the worse way drills this wall. The better way uses every drill, on other walls.
    WrongWall,
    /// Only the better way drills this wall.
    DrillHere,
    /// The better way comes here sooner, because the worse way turns back after the mistake.
    WrongWay,
    /// Both come here after the same things, and the better way comes sooner.
    LongerWay,
}

impl Reason {
    /// Returns the name under which the reason is worded and reported.
    pub fn name(self) -> String {
        let name = serde_json::to_value(self).expect("a reason is plain data");
        name.as_str().unwrap_or_default().to_owned()
    }
}
