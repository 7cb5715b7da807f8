//! What is shown in place of a game in progress: a route that is watched, its replay and its review.

use std::rc::Rc;

use super::{Replay, ReplayAction, Session, Stage};
use crate::{
    app::{address::Mode, game_review::GameReview, jobs::task},
    labyrinth::{
        Game,
        cpu::{GaveUp, Walker},
        log::{Help, Scored},
        review::Mistake,
    },
};

#[derive(Clone, Debug)]
pub struct Viewer {
    /// The mode in the address.
    pub mode: Mode,
    pub watched: Option<Watched>,
    /// For any game that has ended.
    pub replay: Option<Replay>,
    pub review: Option<GameReview>,
    /// Of the last Random run, so that the comparison agrees with it.
    pub random_seed: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Watched {
    Walker {
        walker: Walker,
        game: Rc<Game>,
        gave_up: Option<GaveUp>,
    },
    /// What the search has found so far.
    Best,
    /// The moves in a link.
    Shared(Rc<Game>),
    Own {
        number: u32,
        game: Rc<Game>,
    },
}

impl Viewer {
    pub(super) fn new(random_seed: u64) -> Self {
        Self { mode: Mode::Manual, watched: None, replay: None, review: None, random_seed }
    }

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
        self.replay.is_some() && self.watched != Some(Watched::Best)
    }

    pub(super) fn show(&mut self, mode: Mode, stage: &Stage, session: &Session) {
        let scores = session.scores();
        let own = |scored: Option<&Scored>| {
            scored.map(|it| Watched::Own { number: it.attempt.number, game: session.game_of(it) })
        };
        self.watched = match mode {
            Mode::Walker(walker) => {
                if let Walker::Random { seed } = walker {
                    self.random_seed = seed;
                }
                let (game, gave_up) = walker.play(&stage.puzzle);
                Some(Watched::Walker { walker, game: Rc::new(game), gave_up })
            }
            Mode::Best => Some(Watched::Best),
            Mode::OwnBest => own(scores.best(Help::Assisted)),
            Mode::OwnTry(id) => own(scores.tries.iter().find(|it| it.attempt.id() == id)),
            Mode::Manual => stage.shared.clone().map(Watched::Shared),
        };
        (self.mode, self.replay) = (mode, None);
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

    /// Keeps the replay and the review with the game that has ended. The replay runs for at least `steps`.
    pub(super) fn follow(&mut self, game: Option<Rc<Game>>, steps: usize, autoplays: bool) {
        self.replay = game.map(|game| match self.replay.take() {
            Some(replay) if replay.is_of(&game, autoplays) => replay,
            _ => Replay::new(game.clone(), game.steps().max(steps), autoplays),
        });
        let game = self.replay.as_ref().filter(|_| self.can_review()).map(|replay| &replay.game);
        self.review.take_if(|review| game.is_none_or(|game| !review.is_of(game)));
    }
}
