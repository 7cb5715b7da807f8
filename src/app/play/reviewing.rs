//! The review of the route on the board, and the replay that shows its mistakes.

use std::rc::Rc;

use super::{Phase, Play, Replay, ReplayAction, Watched};
use crate::{
    app::{Context, game_review::GameReview, jobs::task, route_search::RouteSearch},
    labyrinth::{Game, Route, review::Mistake},
};

impl Play {
    pub fn mistakes(&self) -> &[Mistake] {
        self.review.as_ref().map_or(&[], GameReview::mistakes)
    }

    /// The one that the replay stands just before, or in the middle of.
    pub fn shown_mistake(&self) -> Option<&Mistake> {
        let playback = self.replay.as_ref()?.playback;
        let is_at = |it: &&Mistake| (it.after..=it.after + it.moves).contains(&playback.step);
        self.mistakes().iter().find(is_at).filter(|_| !playback.is_playing)
    }

    pub(super) fn can_review(&self) -> bool {
        !matches!(self.phase, Phase::Playing { .. } | Phase::Watching(Watched::Best))
    }

    pub(super) fn open_review(&mut self) {
        let game = self.shown_game().filter(|_| self.can_review());
        self.review = game.map(|game| GameReview::new(&game, self.best_known_route()));
    }

    /// The first mistake to be found is shown at once.
    pub(super) fn work_on_review(&mut self, action: task::Action) {
        let had_none = self.mistakes().is_empty();
        if let Some(review) = &mut self.review {
            review.task.apply(action);
        }
        let first = self.mistakes().first().filter(|_| had_none).map(|mistake| mistake.after);
        if let Some((step, replay)) = first.zip(self.replay.as_mut()) {
            replay.apply(ReplayAction::GoTo(step));
        }
    }

    /// Keeps the replay and the review with the route that is shown.
    pub(super) fn follow_shown_route(&mut self, context: &Context) {
        let is_own = matches!(self.phase, Phase::Finished(_));
        let game = match self.phase {
            Phase::Playing { .. } => None,
            _ => self.shown_game(),
        };
        let is_reviewed =
            |review: &GameReview| game.as_ref().is_some_and(|game| review.is_of(game));
        self.review = self.review.take().filter(|review| self.can_review() && is_reviewed(review));

        let autoplays = !is_own && !self.is_route_changing() && !context.prefers_stillness;
        let rival_steps = self.shown_rival().map_or(0, |rival| rival.steps());
        self.replay = game.map(|game| match self.replay.take() {
            Some(replay) if replay.is_of(&game, autoplays) => replay,
            _ => Replay::new(game.clone(), game.steps().max(rival_steps), autoplays),
        });
    }

    pub(super) fn best_known_route(&self) -> Option<Route> {
        let searched = self.search.as_ref().and_then(RouteSearch::best_game).map(Rc::new);
        let known = searched.into_iter().chain(self.records.best.clone());
        known.max_by_key(|game| game.score()).as_deref().map(Game::route).cloned()
    }
}
