use serde::{Deserialize, Serialize};

use super::Map;

/// What a trap halves, besides the tail.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TrapRule {
    /// The coins held; each one lost takes its 10 points.
    #[default]
    Coins,
    /// The whole score, if it is positive.
    Score,
}

impl TrapRule {
    pub const ALL: [Self; 2] = [Self::Coins, Self::Score];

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
    pub map: Map,
    pub trap_rule: TrapRule,
}

impl Puzzle {
    pub fn new(map: Map, trap_rule: TrapRule) -> Self {
        Self { map, trap_rule }
    }
}
