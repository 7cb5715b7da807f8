//! Hints: a level's insight, then the next move of the best route from where the snake stands.

use std::rc::Rc;

use super::{Phase, Play};
use crate::{
    app::{
        address::Source,
        game_review::GameReview,
        jobs::task,
        route_search::{Par, RouteSearch},
    },
    grid::Direction,
    labyrinth::{
        levels::{Level, Tip},
        solver::{Best, rejoin},
    },
};

/// What was asked for where the snake now stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Asked {
    Nothing,
    Insight,
    NextMove,
}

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
    /// The level whose insight is shown.
    pub fn insight(&self) -> Option<&'static Level> {
        let is_asked = matches!(self.phase, Phase::Playing { asked: Asked::Insight, .. });
        self.level_insight().filter(|_| is_asked)
    }

    pub fn hint(&self) -> Option<Hint> {
        let Phase::Playing { asked: Asked::NextMove, .. } = self.phase else { return None };
        let par = self.hint_search.as_ref().map_or(Par::Searching, RouteSearch::par);
        Some(self.planned_hint().unwrap_or(Hint { direction: None, par }))
    }

    /// Whether a hint is shown, and has proven that par is out of reach.
    pub fn has_lost_par(&self) -> bool {
        let (Some(hint), Some(par)) = (self.hint(), self.par().score()) else { return false };
        let moves = self.session.game().route();
        let searched = self.hint_search.iter().filter(|it| moves.starts_with(it.from().route()));
        hint.par == Par::NoRoute || searched.filter_map(RouteSearch::bound).any(|bound| bound < par)
    }

    /// How many moves to keep, to have par within reach again.
    pub fn way_back(&self) -> Option<usize> {
        let review = self.way_back.as_ref().filter(|_| self.has_lost_par())?;
        let first_loss = review.mistakes().first().map(|mistake| mistake.after);
        first_loss.or(review.review()?.shut_in_by.map(|number| number - 1))
    }

    pub(super) fn look_for_way_back(&mut self) {
        let game = self.session.game();
        self.way_back = match self.way_back.take() {
            _ if !self.has_lost_par() => None,
            Some(review) if review.is_of(game) => Some(review),
            _ => Some(GameReview::new(game, self.best_known_route())),
        };
    }

    pub(super) fn ask_for_hint(&mut self) {
        if self.level_insight().is_some() && !std::mem::replace(&mut self.has_seen_insight, true) {
            self.phase = Phase::Playing { walk: None, asked: Asked::Insight };
            return;
        }
        self.phase = Phase::Playing { walk: None, asked: Asked::NextMove };
        let (game, known) = (self.session.game(), self.known_route());
        let is_planned = self.planned_hint().is_some_and(|hint| {
            !matches!(hint.par, Par::SoFar(_))
                && hint.par.score() >= known.as_ref().map(|known| known.score)
        });
        match &mut self.hint_search {
            _ if is_planned => {}
            Some(search)
                if search.from().route() == game.route()
                    && search.par().score() >= known.as_ref().map(|known| known.score) =>
            {
                search.task.apply(task::Action::Retry)
            }
            other => *other = Some(RouteSearch::new(game.clone(), known)),
        }
    }

    fn level_insight(&self) -> Option<&'static Level> {
        let Source::Level(level) = self.stage.source else { return None };
        (level.tip == Tip::Insight).then_some(level)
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
        let searched =
            self.search.iter().chain(&self.hint_search).filter_map(RouteSearch::best_game);
        let known = searched.map(Rc::new).chain(self.records.best.clone());
        known
            .filter_map(|known| rejoin(self.session.game(), known.route()))
            .max_by_key(|best| best.score)
    }
}
