//! A puzzle is everything that is fixed before the first move: the map and the trap rule.

use serde::{Deserialize, Serialize};

use super::Map;

/// What a trap halves, besides the tail.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TrapRule {
    /// A trap halves the coins held, and each coin lost takes its 10 points with it.
    #[default]
    Coins,
    /// A trap halves the whole score, if the score is positive.
    Score,
}

impl TrapRule {
    /// This lists both rules, the default first.
    pub const ALL: [Self; 2] = [Self::Coins, Self::Score];

    /// Returns the rule's name, which is `coins` or `score`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Coins => "coins",
            Self::Score => "score",
        }
    }
}

/// A map and the trap rule it is played under.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    /// The snake plays in this maze.
    pub map: Map,
    /// This rule says what a trap costs.
    pub trap_rule: TrapRule,
}

impl Puzzle {
    /// Returns the puzzle of playing `map` under `trap_rule`.
    pub fn new(map: Map, trap_rule: TrapRule) -> Self {
        Self { map, trap_rule }
    }
}
