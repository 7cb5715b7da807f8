//! The next move of the best route from where the snake stands.

use std::rc::Rc;

use super::{Phase, Play};
use crate::{
    app::search::{self, Par, Search},
    grid::Direction,
    labyrinth::solver::{Best, rejoin},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hint {
    pub direction: Option<Direction>,
    /// The best that is still within reach.
    pub par: Par,
}

impl Hint {
    /// Whether it tells the player anything.
    pub(super) fn is_help(self) -> bool {
        self.direction.is_some() || self.par == Par::NoRoute
    }
}

impl Play {
    /// The hint, if one was asked for where the snake now stands.
    pub fn hint(&self) -> Option<Hint> {
        let Phase::Playing { wants_hint: true, .. } = self.phase else { return None };
        let par = self.hint_search.as_ref().map_or(Par::Searching, Search::par);
        Some(self.planned_hint().unwrap_or(Hint { direction: None, par }))
    }

    pub(super) fn ask_for_hint(&mut self) {
        self.phase = Phase::Playing { walk: None, wants_hint: true };
        let (moves, known) = (self.session.game().route(), self.known_route());
        let is_planned = self.planned_hint().is_some_and(|hint| {
            !matches!(hint.par, Par::SoFar(_))
                && hint.par.score() >= known.as_ref().map(|known| known.score)
        });
        match &mut self.hint_search {
            _ if is_planned => {}
            Some(search)
                if search.question().moves == *moves
                    && search.par().score() >= known.as_ref().map(|known| known.score) =>
            {
                search.apply(search::Action::Retry)
            }
            other => {
                *other = Some(Search::from_known(self.stage.puzzle.clone(), moves.clone(), known))
            }
        }
    }

    fn planned_hint(&self) -> Option<Hint> {
        let game = self.session.game();
        // A player who keeps to a route found earlier needs no new search, and gets no new plan.
        let kept_to = self.search.iter().chain(&self.hint_search).filter_map(|search| {
            let direction = search.next_move(game.route())?;
            Some(Hint { direction: Some(direction), par: search.par() })
        });
        let rank = |hint: &Hint| (hint.par.score(), matches!(hint.par, Par::Proven(_)));
        kept_to.max_by_key(rank)
    }

    /// The best way out from here along a route already known: a search's, or the player's own best.
    fn known_route(&self) -> Option<Best> {
        let searched = self.search.iter().chain(&self.hint_search).filter_map(Search::best_game);
        let known = searched.map(Rc::new).chain(self.records.best.clone());
        known
            .filter_map(|known| rejoin(self.session.game(), known.route()))
            .max_by_key(|best| best.score)
    }
}
