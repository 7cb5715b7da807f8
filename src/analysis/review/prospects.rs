//! [`Prospects`] tracks the best score within reach before each move of a route. That score lies
//! between the best route found and a bound.

use super::Cost;
use crate::{
    labyrinth::{Game, Route},
    solver::{Best, Findings},
};

pub struct Prospects {
    played: Route,
    /// These are the prospects after 0, 1, 2… moves. The best never rises from one to the next.
    each: Vec<Prospect>,
}

#[derive(Clone)]
struct Prospect {
    best: Option<i32>,
    /// No route from here scores more. `None` means that there is no way out.
    bound: Option<i32>,
    /// The route that scores `best`, if it parts at once from the one played.
    departure: Option<Route>,
}

impl Prospects {
    pub fn new(game: &Game) -> Self {
        let best = game.escaped().then(|| game.score());
        let unknown = Prospect { best, bound: Some(i32::MAX), departure: None };
        let mut each = vec![unknown; game.steps() + 1];
        if game.escaped() {
            each[game.steps()].bound = best;
        }
        Self { played: game.route().clone(), each }
    }

    /// Returns the prospects of another game on the same puzzle, with all that is known of the
    /// `shared` moves that both games begin with.
    pub fn carried_over(&self, game: &Game, shared: usize) -> Self {
        let mut carried = Self::new(game);
        for steps in (0..=shared).rev() {
            let is_fork = steps == shared || self.departure(steps).is_some();
            let best = self.best(steps).filter(|_| is_fork);
            let best = best.and_then(|score| Some(Best { moves: self.best_moves(steps)?, score }));
            carried.learn(steps, &Findings { best, bound: self.each[steps].bound });
        }
        carried
    }

    /// Takes in what the solver has found after `steps` moves.
    pub fn learn(&mut self, steps: usize, findings: &Findings) {
        self.each[steps].bound = self.each[steps].bound.min(findings.bound);
        let Some(best) = &findings.best else { return };
        let agreed = self.played[steps..].iter().zip(best.moves.iter());
        let agreed = agreed.take_while(|(played, found)| played == found).count();
        let mut departure = Some(best.moves[agreed..].iter().copied().collect());
        let earlier = self.each[..=steps + agreed].iter_mut().rev();
        for prospect in earlier.take_while(|prospect| prospect.best < Some(best.score)) {
            prospect.best = Some(best.score);
            prospect.departure = departure.take();
        }
    }

    pub fn best(&self, steps: usize) -> Option<i32> {
        self.each[steps].best
    }

    /// Returns the moves that score [`Self::best`] from the position after `steps` moves.
    pub fn best_moves(&self, steps: usize) -> Option<Route> {
        let best = self.best(steps)?;
        let as_good = |&at: &usize| self.best(at) == Some(best);
        let last = (steps..self.each.len()).take_while(as_good).last()?;
        let departure = self.each[last].departure.iter().flat_map(|route| route.iter());
        Some(self.played[steps..last].iter().chain(departure).copied().collect())
    }

    pub fn departure(&self, steps: usize) -> Option<&Route> {
        self.each[steps].departure.as_ref()
    }

    /// Returns what the moves between two positions cost, if anything.
    pub fn cost(&self, before: usize, after: usize) -> Option<Cost> {
        let had = self.best(before)?;
        let lost = Some(had - self.best(after)?).filter(|&lost| lost > 0)?;
        Some(match self.each[after].bound {
            _ if self.is_settled(before) && self.is_settled(after) => Cost::Exactly(lost),
            Some(bound) if bound < had => Cost::AtLeast(had - bound),
            _ => Cost::About(lost),
        })
    }

    /// Returns whether the move that led here left the best route found, or no route is known.
    pub fn drops_at(&self, steps: usize) -> bool {
        self.best(steps).is_none() || self.best(steps) < self.best(steps.saturating_sub(1))
    }

    pub fn is_settled(&self, steps: usize) -> bool {
        self.each[steps].best == self.each[steps].bound
    }

    /// Returns the first position, from `steps` on, that needs more work. A bound holds for every
    /// later position, and is handed on here, so that a sweep takes time in proportion to the
    /// route.
    pub fn unsettled_from(&mut self, steps: usize) -> Option<usize> {
        (steps..self.each.len()).find(|&steps| {
            self.each[steps].bound =
                self.each[steps].bound.min(self.each[steps.saturating_sub(1)].bound);
            !self.is_settled(steps)
        })
    }

    pub fn first_without_a_way_out(&self) -> Option<usize> {
        self.each.iter().position(|prospect| prospect.bound.is_none())
    }
}
