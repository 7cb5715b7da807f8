//! A [`Schedule`] shares the work between the annealer and the prover.

use super::Work;

/// The prover gets these percentages of the work: while it prepares its relaxation, while a proof
/// looks within reach or the annealer is spent, and otherwise.
const SHARE_TO_PREPARE: i64 = 35;
const SHARE_NEAR_A_PROOF: i64 = 90;
const SHARE_OTHERWISE: i64 = 5;

/// Most maps that people draw are proven within this much work, if the prover is not kept waiting.
const QUICK_PROOF: Work = 200_000;
/// A proof looks within reach if it is expected to take at most this many times the work so far.
const REACH: f32 = 30.0;
/// In judging that reach, the work so far counts as at least this much.
const LEAST_TOTAL: Work = 5_000_000;

/// The annealer seldom finds more after this much work, times the cube of the number of items.
const ANNEALING_PER_CUBED_ITEM: Work = 1_000;
const MOST_ITEMS_FOR_ONE_ANNEALER: usize = 64;

#[derive(Clone, Copy, PartialEq)]
pub enum Turn {
    Annealer,
    Prover,
}

pub struct Schedule {
    /// The balance is positive when the annealer has had more than its share.
    balance: i64,
    total: Work,
    /// The annealer may still find something within this much more work.
    annealing_left: Work,
    items: usize,
    /// Whether the annealer gets no more work.
    is_relieved: bool,
}

impl Schedule {
    pub fn new(items: usize) -> Self {
        let annealing_left = ANNEALING_PER_CUBED_ITEM.saturating_mul((items as Work).pow(3));
        Self { balance: 0, total: 0, annealing_left, items, is_relieved: false }
    }

    /// Notes that another thread anneals. On a small map that is enough, so this annealer stops.
    pub fn note_assistance(&mut self) {
        self.is_relieved |= self.items <= MOST_ITEMS_FOR_ONE_ANNEALER;
    }

    pub fn leave_all_to_the_prover(&mut self) {
        self.is_relieved = true;
    }

    pub fn turn(&self) -> Turn {
        if self.balance > 0 || self.is_relieved { Turn::Prover } else { Turn::Annealer }
    }

    /// Records the work of a turn. `to_prove` is the work that a proof is expected to take, or
    /// `None` while the prover prepares.
    pub fn charge(&mut self, turn: Turn, work: Work, to_prove: Option<f32>) {
        let share = match to_prove {
            None if self.total < QUICK_PROOF => SHARE_NEAR_A_PROOF,
            None => SHARE_TO_PREPARE,
            Some(to_prove) if to_prove < REACH * self.total.max(LEAST_TOTAL) as f32 => {
                SHARE_NEAR_A_PROOF
            }
            Some(_) if self.annealing_left == 0 => SHARE_NEAR_A_PROOF,
            Some(_) => SHARE_OTHERWISE,
        };
        self.total += work;
        if turn == Turn::Annealer {
            self.annealing_left = self.annealing_left.saturating_sub(work);
        }
        self.balance += work as i64 * if turn == Turn::Annealer { share } else { share - 100 };
    }
}
