//! The viewer shows a watched route, its replay and its review, in place of a game in progress.

use std::rc::Rc;

use super::{Replay, ReplayAction, SavedGame};
use crate::{
    analysis::review::Mistake,
    app::{
        address::Mode, best_route::Par, game_review::GameReview, jobs::task,
        opened_puzzle::OpenedPuzzle,
    },
    grid::Direction,
    labyrinth::{
        Game,
        cpu::{GaveUp, Walker},
    },
};

#[derive(Clone, Debug, Default)]
pub struct Viewer {
    /// This is the mode in the address.
    pub mode: Mode,
    pub watched: Option<Watched>,
    /// Any game that has ended has a replay.
    pub replay: Option<Replay>,
    pub review: Option<GameReview>,
    /// A variation is shown in place of the replay.
    pub variation: Option<Variation>,
}

/// A variation is the better way from a mistake, while the player watches it.
#[derive(Clone, Debug)]
pub struct Variation {
    pub mistake: Mistake,
    pub replay: Replay,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Watched {
    Walker {
        walker: Walker,
        game: Rc<Game>,
        gave_up: Option<GaveUp>,
    },
    /// This is the best route that the search has found so far.
    Best,
    /// These moves came in a link.
    Shared(Rc<Game>),
    /// This is one of the player's tries with its number, or a route that they gave up.
    Own {
        number: Option<usize>,
        game: Rc<Game>,
    },
}

impl Viewer {
    pub fn mistakes(&self) -> &[Mistake] {
        self.review.as_ref().map_or(&[], GameReview::mistakes)
    }

    pub fn shown_replay(&self) -> Option<&Replay> {
        self.variation.as_ref().map(|variation| &variation.replay).or(self.replay.as_ref())
    }

    /// Returns the last mistake that the replay has come to, or else the first.
    pub fn current_mistake(&self) -> Option<&Mistake> {
        let step = self.replay.as_ref()?.playback.step;
        self.mistakes().iter().rfind(|mistake| mistake.after <= step).or(self.mistakes().first())
    }

    /// Returns the mistake that the replay stands just before, or in the middle of.
    pub fn shown_mistake(&self) -> Option<&Mistake> {
        let playback = self.replay.as_ref()?.playback;
        let is_at = |mistake: &&Mistake| {
            (mistake.after..=mistake.after + mistake.moves).contains(&playback.step)
        };
        self.current_mistake().filter(is_at)
    }

    /// Returns how many moves to keep, to go on by hand from what is shown.
    pub(super) fn moves_to_keep(&self) -> Option<usize> {
        if let Some(variation) = &self.variation {
            return Some(variation.mistake.after);
        }
        let Replay { game, playback, .. } = self.replay.as_ref()?;
        let shown = playback.step.min(game.steps() - usize::from(game.escaped()));
        Some(self.shown_mistake().map_or(shown, |mistake| mistake.after))
    }

    /// Returns the best score after the kept moves, if the review has found that to be below par.
    pub fn lesser_aim(&self) -> Option<Par> {
        let review = self.review.as_ref()?.review()?;
        let score = review
            .within_reach(self.moves_to_keep()?)
            .filter(|&score| Some(score) < review.par())?;
        Some(if review.is_proven { Par::Proven(score) } else { Par::Found(score) })
    }

    pub(super) fn steer_replay(&mut self, action: ReplayAction) {
        let variation = self.variation.as_mut().map(|variation| &mut variation.replay);
        if let Some(replay) = variation.or(self.replay.as_mut()) {
            replay.apply(action);
        }
    }

    /// Shows the better way from the current mistake. The main replay waits at that mistake.
    pub(super) fn watch_better_line(&mut self, autoplays: bool) {
        let Some(mistake) = self.current_mistake().cloned() else { return };
        let Some(main) = &mut self.replay else { return };
        main.apply(ReplayAction::GoTo(mistake.after));
        let Ok(game) = Game::clone(&main.shown).continued(&mistake.better.moves) else { return };
        let first = mistake.after;
        let last = game.steps();
        let mut replay = Replay::new(Rc::new(game), first, last, autoplays);
        if !autoplays {
            replay.apply(ReplayAction::GoTo(first));
        }
        self.variation = Some(Variation { mistake, replay });
    }

    pub(super) fn can_review(&self) -> bool {
        self.replay.is_some() && self.watched != Some(Watched::Best)
    }

    pub(super) fn show(&mut self, mode: Mode, opened: &OpenedPuzzle, saved_game: &SavedGame) {
        self.watched = match mode {
            Mode::Walker(walker) => {
                let (game, gave_up) = walker.play(&opened.puzzle);
                Some(Watched::Walker { walker, game: Rc::new(game), gave_up })
            }
            Mode::Best => Some(Watched::Best),
            Mode::OwnBest => {
                saved_game.best().and_then(|best| own_route(best.game.route(), saved_game))
            }
            Mode::OwnTry(_) => {
                let log = saved_game.log();
                let tries = log.tries().iter().map(|attempt| &*attempt.moves);
                let found = tries.chain(log.given_up()).find(|moves| Mode::own_try(moves) == mode);
                found.and_then(|moves| own_route(moves, saved_game))
            }
            Mode::Manual => opened.shared.clone().map(Watched::Shared),
        };
        self.mode = mode;
        self.replay = None;
    }

    /// Shows a review, which may have begun already, and may have stopped or failed.
    pub(super) fn open_review(&mut self, mut review: GameReview) {
        review.task.apply(task::Action::Retry);
        self.review = Some(review);
        self.show_first_mistake();
    }

    /// Hands an action to the review's task. The first mistake to be found is shown at once.
    pub(super) fn work_on_review(&mut self, action: task::Action) {
        let had_none = self.mistakes().is_empty();
        if let Some(review) = &mut self.review {
            review.task.apply(action);
        }
        if had_none {
            self.show_first_mistake();
        }
    }

    fn show_first_mistake(&mut self) {
        if let Some(step) = self.mistakes().first().map(|mistake| mistake.after) {
            self.steer_replay(ReplayAction::GoTo(step));
        }
    }

    /// Keeps the replay and the review with the game that has ended. The replay runs for at least
    /// `steps` moves.
    pub(super) fn follow(&mut self, game: Option<Rc<Game>>, steps: usize, autoplays: bool) {
        self.replay = game.map(|game| match self.replay.take() {
            Some(replay) if replay.is_of(&game, autoplays) => replay,
            _ => Replay::new(game.clone(), 0, game.steps().max(steps), autoplays),
        });
        let game = self.replay.as_ref().filter(|_| self.can_review()).map(|replay| &replay.game);
        if self.review.as_ref().zip(game).is_none_or(|(review, game)| !review.is_of(game)) {
            self.review = None;
        }
        if self.review.is_none() {
            self.variation = None;
        }
    }
}

fn own_route(moves: &[Direction], saved_game: &SavedGame) -> Option<Watched> {
    let game = Game::new(saved_game.game().puzzle()).continued(moves).ok()?;
    let scored = saved_game.scores().tries.iter().find(|scored| *scored.attempt.moves == *moves);
    Some(Watched::Own { number: scored.map(|scored| scored.number), game: Rc::new(game) })
}
