//! Hints are a ladder, on which each press gives a little more.
//!
//! The first rung says what par does. The second rings the thing to go for next, after showing
//! where par was lost if it has been. The third draws the way there, and one more press walks it.

use super::{Event, Move, Play};
use crate::{
    analysis::{coaching::Goal, review::Ending},
    app::{Context, best_route::Par},
    grid::{Cell, Direction, Position},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Rung {
    Outline,
    Goal,
    Way,
}

/// The ladder remembers which hints the player has had.
#[derive(Clone, Debug, Default)]
pub(super) struct Ladder {
    /// This rung is shown, until the snake moves.
    pub rung: Option<Rung>,
    has_shown_outline: bool,
    /// The player has been told that these moves lose par, and has asked for more all the same.
    pub accepted_loss: Option<Vec<Direction>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hint {
    /// This is how the best route from the start ends.
    Outline { ending: Ending, is_proven: bool },
    /// Par is out of reach. `way_back` is the number of moves to keep to regain it, once known.
    ParLost { way_back: Option<usize> },
    /// `par` is the best score that is still within reach.
    Goal { goal: Goal, par: Par, shows_way: bool },
    /// The search has no route to show, as yet or at all.
    Nothing(Par),
}

impl Play {
    pub fn hint(&self) -> Option<Hint> {
        let game = self.saved_game.game();
        let rung = self.ladder.rung?;
        if rung == Rung::Outline {
            return Some(self.outline());
        }
        let (par, moves) = self.advisor.way_on(game);
        let is_accepted =
            self.ladder.accepted_loss.as_ref().is_some_and(|moves| game.route().starts_with(moves));
        if self.advisor.has_lost_par(game) && (!is_accepted || par == Par::NoRoute) {
            return Some(Hint::ParLost { way_back: self.advisor.way_back() });
        }
        Some(match Goal::of(game, moves) {
            Some(goal) => Hint::Goal { goal, par, shows_way: rung == Rung::Way },
            None => Hint::Nothing(par),
        })
    }

    /// Returns the cell that the hint rings.
    pub fn hinted_cell(&self) -> Option<Position> {
        match self.hint()? {
            Hint::Goal { goal, .. } => Some(goal.at),
            Hint::ParLost { way_back } => {
                Some(self.saved_game.game().rewound(way_back?).body().head())
            }
            Hint::Outline { .. } | Hint::Nothing(_) => None,
        }
    }

    /// Returns the way to the ringed thing, once the player has asked for it.
    pub fn hinted_way(&self) -> Option<&[Direction]> {
        let Hint::Goal { goal, shows_way: true, .. } = self.hint()? else { return None };
        Some(&self.advisor.way_on(self.saved_game.game()).1[..goal.moves])
    }

    /// Gives the next hint, or walks the way that the last one has drawn.
    pub(super) fn give_hint(&mut self, context: &Context) -> Vec<Event> {
        self.mover.stand_still();
        self.practice = None;
        if let Some(way) = self.hinted_way() {
            return self.make(Move::Walk(way.to_vec()), context);
        }
        self.climb();
        self.exchange_best_route(context);
        vec![Event::HintAsked]
    }

    /// Goes one rung up. A rung that has nothing to show yet is asked for again.
    fn climb(&mut self) {
        let rung = match self.hint() {
            None if !self.ladder.has_shown_outline && self.has_outline() => Rung::Outline,
            None | Some(Hint::Outline { .. } | Hint::Nothing(_)) => Rung::Goal,
            Some(Hint::ParLost { .. }) => {
                self.ladder.accepted_loss = Some(self.saved_game.game().route().to_vec());
                Rung::Goal
            }
            Some(Hint::Goal { .. }) => Rung::Way,
        };
        self.ladder.has_shown_outline = true;
        self.ladder.rung = Some(rung);
        if rung == Rung::Goal {
            self.advisor.look_for_way_on(&self.saved_game);
        }
    }

    fn has_outline(&self) -> bool {
        let has_coins = self.opened.puzzle.map.grid().find(Cell::Coin).next().is_some();
        has_coins || self.opened.insight().is_some()
    }

    fn outline(&self) -> Hint {
        let Some(search) = &self.advisor.search else { return Hint::Nothing(Par::Searching) };
        let par = self.advisor.par();
        match search.best_game().filter(|best| Some(best.score()) == par.settled_score()) {
            Some(best) => Hint::Outline {
                ending: Ending::of(&best),
                is_proven: matches!(par, Par::Proven(_)),
            },
            None if search.par().score().is_some() => Hint::Nothing(Par::Searching),
            None => Hint::Nothing(search.par()),
        }
    }
}
