//! A [`Reviewer`] takes one solver along a route, again and again with more work, until every
//! position is proven.

use std::iter;

use super::{Ending, Loss, Mistake, Review, prospects::Prospects};
use crate::{
    labyrinth::{Game, Route},
    solver::{Best, Findings, News, Solver, Work},
};

/// Each position gets this much work in the first sweep, which proves most positions of a level.
const FIRST_ALLOWANCE: Work = 4_000_000;
const GROWTH_PER_SWEEP: Work = 4;
/// The start gets this many times as much work, because its tables and its bound serve all the
/// other positions.
const START_SHARE: Work = 10;
/// A [`Review`] lists at most this many mistakes, because nobody reads more.
const MOST_MISTAKES: usize = 100;

/// A reviewer finds the mistakes of one game. Like the solver, it runs by amounts of work and knows
/// no clock.
pub struct Reviewer {
    played: Game,
    prospects: Prospects,
    solver: Solver,
    /// The solver stands after this many moves of the game.
    position: usize,
    allowance: Work,
    /// The first position that no sweep has finished with.
    frontier: usize,
    is_final: bool,
}

impl Reviewer {
    /// The game need not be finished.
    pub fn new(played: &Game) -> Self {
        let mut solver = Solver::new(&played.rewound(0));
        solver.suggest(played.route());
        Self {
            played: played.clone(),
            prospects: Prospects::new(played),
            solver,
            position: 0,
            allowance: FIRST_ALLOWANCE,
            frontier: 0,
            is_final: false,
        }
    }

    /// Gives the reviewer a route from the puzzle's start, to do no worse than.
    pub fn suggest(&mut self, known: &Route) {
        self.hear(&News { best: Some(known.clone()), ..News::default() });
    }

    /// Turns to another game, and keeps what is known of the moves that both games begin with.
    pub fn turn_to_game(&mut self, game: &Game) {
        if game.puzzle() != self.played.puzzle() {
            *self = Self::new(game);
            return;
        }
        let both = self.played.route().iter().zip(game.route().iter());
        let shared = both.take_while(|(one, other)| one == other).count();
        self.prospects = self.prospects.carried_over(game, shared);
        self.played = game.clone();
        self.allowance = FIRST_ALLOWANCE;
        let next = self.prospects.unsettled_from(0);
        self.frontier = next.unwrap_or(usize::MAX);
        self.is_final = next.is_none();
        if self.position > shared || next != Some(self.position) {
            self.jump_to(next.unwrap_or(0));
        }
    }

    /// Hears from solvers that work on the start.
    pub fn hear(&mut self, news: &News) {
        let best =
            news.best.clone().and_then(|moves| Best::replayed(&self.played.rewound(0), moves));
        self.prospects.learn(0, &Findings { best, bound: Some(i32::MAX) });
        if self.position == 0 {
            self.solver.hear(news);
        }
    }

    /// Works on one position, and turns to the next if that is proven or has had its share.
    pub fn advance(&mut self, work: Work) {
        if self.is_final {
            return;
        }
        let steps = self.position;
        self.solver.advance(work);
        self.prospects.learn(steps, self.solver.findings());
        let share = self.allowance.saturating_mul(if steps == 0 { START_SHARE } else { 1 });
        if !self.prospects.is_settled(steps) && self.solver.work_done() < share {
            return;
        }
        let mut next = self.prospects.unsettled_from(steps + 1);
        // The first sweep goes straight to where the route parts from the best one found.
        if self.allowance == FIRST_ALLOWANCE {
            while let Some(position) = next.filter(|&position| !self.prospects.drops_at(position)) {
                next = self.prospects.unsettled_from(position + 1);
            }
        }
        self.frontier = self.frontier.max(next.unwrap_or(usize::MAX));
        if next.is_none() {
            self.allowance = self.allowance.saturating_mul(GROWTH_PER_SWEEP);
        }
        match next.or_else(|| self.prospects.unsettled_from(0)) {
            Some(steps) => self.turn_to(steps),
            None => self.is_final = true,
        }
    }

    pub fn is_final(&self) -> bool {
        self.is_final
    }

    pub fn has_proven_par(&self) -> bool {
        self.prospects.is_settled(0)
    }

    /// Returns each losing move among those reviewed.
    pub fn losses(&self) -> impl Iterator<Item = Loss> {
        (1..=self.reviewed()).filter_map(|number| {
            let cost = self.prospects.cost(number - 1, number)?;
            Some(Loss { number, cost, better: *self.prospects.departure(number - 1)?.first()? })
        })
    }

    /// Returns every mistake among the moves reviewed, in order.
    pub fn mistakes(&self) -> impl Iterator<Item = Mistake> {
        let mut losing = self.losses().map(|loss| loss.number).peekable();
        let mut game = self.played.rewound(0);
        iter::from_fn(move || {
            let first = losing.next()?;
            let last = (first..).find(|last| losing.next_if_eq(&(last + 1)).is_none())?;
            let moves = self.played.route();
            game.follow(&moves[game.steps()..first - 1]).ok()?;
            let before = game.without_history();
            game.follow(&moves[first - 1..last]).ok()?;
            Mistake::between(
                (&before, self.prospects.best_moves(first - 1)?),
                (&game, self.prospects.best_moves(last)?),
                self.prospects.cost(first - 1, last)?,
            )
        })
    }

    pub fn review(&self) -> Review {
        let mut mistakes = self.mistakes();
        let best = self.prospects.best_moves(0);
        let best = best.and_then(|moves| Game::replay(self.played.puzzle(), &moves).ok());
        Review {
            best: best.as_ref().map(Ending::of),
            reviewed: self.reviewed(),
            is_proven: self.is_final,
            mistakes: mistakes.by_ref().take(MOST_MISTAKES).collect(),
            has_more_mistakes: mistakes.next().is_some(),
            shut_in_by: self.prospects.first_without_a_way_out().filter(|&number| number > 0),
        }
    }

    pub fn reviewed(&self) -> usize {
        self.frontier.saturating_sub(1).min(self.played.steps())
    }

    fn turn_to(&mut self, steps: usize) {
        let Some(moves) = self.played.route().get(self.position..steps) else {
            return self.jump_to(steps);
        };
        self.solver.go_on(moves);
        self.position = steps;
        self.remind_solver();
    }

    fn jump_to(&mut self, steps: usize) {
        self.solver.move_to(&self.played.rewound(steps));
        self.position = steps;
        self.remind_solver();
    }

    fn remind_solver(&mut self) {
        if self.prospects.best(self.position) > self.solver.findings().score() {
            let best = self.prospects.best_moves(self.position);
            self.solver.hear(&News { best, ..News::default() });
        }
    }
}
