//! This module says what counts as help in a game, and asks before the first help is shown.

use super::{Action, Hint, Move, NextStep, Panel, Phase, Play, Watched};
use crate::{
    app::{Context, address::Mode, help},
    labyrinth::Game,
};

#[derive(Clone, Debug)]
pub(super) enum Consent {
    NotAsked,
    /// This action waits for the player's answer.
    Asked(Box<Action>),
    Given,
}

impl Play {
    /// Holds an action back if it would show help that the player has to be told about first.
    /// Returns whether the action was held back.
    pub(super) fn ask_before(&mut self, action: &Action, context: &Context) -> bool {
        if matches!(self.surroundings.consent, Consent::Given) || !self.leads_to_help(action) {
            return false;
        }
        let Some(stake) = help::at_stake(&self.opened.puzzle, context) else { return false };
        self.surroundings.consent = Consent::Asked(Box::new(action.clone()));
        self.surroundings.panel = Some(Panel::Help(stake));
        true
    }

    pub(super) fn shows_help(&self) -> bool {
        let shows_route = match self.phase() {
            Phase::Playing => self.hint().is_some_and(|hint| !matches!(hint, Hint::Nothing(_))),
            Phase::Finished => self.comparison().is_some_and(|[_, theirs]| self.is_others(theirs)),
            Phase::Watching(Watched::Best) => self.viewer.replay.is_some(),
            Phase::Watching(Watched::Shared(game)) => self.is_others(game),
            Phase::Watching(Watched::Walker { .. } | Watched::Own { .. }) => false,
        };
        shows_route || self.viewer.review.as_ref().is_some_and(|review| review.review().is_some())
    }

    /// Returns whether a route is one that the player has not made themselves.
    pub(super) fn is_others(&self, game: &Game) -> bool {
        !self.saved_game.log().contains(game.route())
    }

    fn leads_to_help(&self, action: &Action) -> bool {
        let opened = &self.opened;
        match action {
            Action::Hint
            | Action::Choose(Mode::Best)
            | Action::Show(Mode::Best)
            | Action::Take(NextStep::Review)
            | Action::Open(Panel::TypeMoves)
            | Action::Move(Move::PlayTyped { .. }) => true,
            Action::Show(Mode::Manual) => opened.shared.iter().any(|game| self.is_others(game)),
            Action::Take(NextStep::TheirRoute) => {
                opened.rival.iter().any(|rival| self.is_others(&rival.game))
            }
            _ => false,
        }
    }
}
