//! How the annealer and the prover share the work.

use super::Work;

/// The prover's percentage of the work: while it prepares its relaxation, while a proof looks
/// within reach, and otherwise.
const SHARE_TO_PREPARE: i64 = 35;
const SHARE_NEAR_A_PROOF: i64 = 90;
const SHARE_OTHERWISE: i64 = 8;

/// A proof looks within reach if it is expected to take at most this many times the work so far.
const REACH: f32 = 10.0;
/// Before this much work has been done, it goes by this much.
const LEAST_TOTAL: Work = 5_000_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Turn {
    Annealer,
    Prover,
}

#[derive(Default)]
pub struct Schedule {
    /// Positive when the annealer has had more than its share.
    balance: i64,
    total: Work,
}

impl Schedule {
    pub fn turn(&self) -> Turn {
        if self.balance > 0 { Turn::Prover } else { Turn::Annealer }
    }

    /// `to_prove` is the work that a proof is expected to take, or `None` while the prover prepares.
    pub fn charge(&mut self, turn: Turn, work: Work, to_prove: Option<f32>) {
        let share = match to_prove {
            None => SHARE_TO_PREPARE,
            Some(to_prove) if to_prove < REACH * self.total.max(LEAST_TOTAL) as f32 => {
                SHARE_NEAR_A_PROOF
            }
            Some(_) => SHARE_OTHERWISE,
        };
        self.total += work;
        self.balance += work as i64 * if turn == Turn::Annealer { share } else { share - 100 };
    }
}
