//! The viewer shows a watched route, its replay and its review, in place of a game in progress.

use std::rc::Rc;

use super::{Replay, ReplayAction, SavedGame};
use crate::{
    analysis::review::Mistake,
    app::{
        address::Mode,
        game_review::GameReview,
        jobs::task::{self, Activity},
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
    /// The player has asked for the answer to the mistake that comes after this many moves.
    answered: Option<usize>,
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
    /// Returns the review's mistakes, but none while it works, since they would change as they are
    /// read.
    pub fn mistakes(&self) -> &[Mistake] {
        let at_rest =
            self.review.as_ref().filter(|review| review.task.activity() != Activity::Working);
        at_rest.map_or(&[], GameReview::mistakes)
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
        if let Some(mistake) = self.current_mistake() {
            return Some(mistake.after);
        }
        let Replay { game, playback, .. } = self.replay.as_ref()?;
        Some(playback.step.min(game.steps() - usize::from(game.escaped())))
    }

    /// Returns whether the cause of the current mistake is named, or still left to be found.
    pub fn shows_answer(&self) -> bool {
        self.current_mistake().is_some_and(|mistake| self.answered == Some(mistake.after))
    }

    pub(super) fn show_answer(&mut self) {
        self.answered = self.current_mistake().map(|mistake| mistake.after);
        self.turn_to_mistake(0);
    }

    /// Returns the place of the current mistake among all, from the costliest down.
    pub fn rank_of_mistake(&self) -> Option<usize> {
        let current = self.current_mistake()?;
        self.ranked_mistakes().iter().position(|mistake| mistake.after == current.after)
    }

    pub(super) fn turn_to_mistake(&mut self, places: isize) {
        let rank = self.rank_of_mistake().and_then(|rank| rank.checked_add_signed(places));
        if let Some(step) = rank.and_then(|rank| Some(self.ranked_mistakes().get(rank)?.after)) {
            self.steer_replay(ReplayAction::GoTo(step));
        }
    }

    /// Returns the mistakes from the costliest down. The earlier wins a tie.
    fn ranked_mistakes(&self) -> Vec<&Mistake> {
        let mut ranked = Vec::from_iter(self.mistakes());
        ranked.sort_by_key(|mistake| -mistake.cost.points());
        ranked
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
        self.answered = Some(mistake.after);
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
        self.answered = None;
        self.show_largest_mistake();
    }

    /// Hands an action to the review's task.
    pub(super) fn work_on_review(&mut self, action: task::Action) {
        let had_none = self.mistakes().is_empty();
        if let Some(review) = &mut self.review {
            review.task.apply(action);
        }
        if had_none {
            self.show_largest_mistake();
        }
    }

    fn show_largest_mistake(&mut self) {
        let step = self.ranked_mistakes().first().map(|mistake| mistake.after);
        if let Some((replay, step)) = self.replay.as_mut().zip(step) {
            replay.apply(ReplayAction::GoTo(step));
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
