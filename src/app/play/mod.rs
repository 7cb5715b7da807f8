//! The Labyrinth's screen: one puzzle, played by hand or watched.

mod action;
mod advisor;
mod daily_status;
mod helping;
pub mod keymap;
mod moving;
mod next_step;
mod playback;
mod preview;
mod replay;
mod saved_game;
mod screen;
mod status_line;
mod trace;
mod typing;
mod viewer;

use std::rc::Rc;

pub use self::{
    action::{Action, Event, Panel, TaskKind},
    advisor::{Advisor, Hint},
    daily_status::{DailyReport, DailyStatus, Timing},
    moving::{Move, Mover},
    next_step::NextStep,
    playback::Playback,
    preview::{Arrival, Preview},
    replay::{Replay, ReplayAction},
    saved_game::SavedGame,
    status_line::StatusLine,
    typing::{RefusedMoves, Typing},
    viewer::{Variation, Viewer, Watched},
};
use super::{
    best_route::Par,
    challenge::Verdict,
    jobs::task::{Activity, Task},
    opened_puzzle::{Insight, OpenedPuzzle},
};
use crate::{
    analysis::PlanCount,
    labyrinth::{Game, stars},
};

/// Here is what can be read from it. `screen` has what actions do to it.
#[derive(Clone, Debug)]
pub struct Play {
    pub opened: Rc<OpenedPuzzle>,
    pub saved_game: SavedGame,
    pub mover: Mover,
    pub advisor: Advisor,
    pub viewer: Viewer,
    /// On a daily maze.
    pub daily_status: Option<DailyStatus>,
    pub surroundings: Surroundings,
}

/// What surrounds the game.
#[derive(Clone, Debug)]
pub struct Surroundings {
    pub panel: Option<Panel>,
    pub shows_own_best: bool,
    pub shows_rival: bool,
    /// What happened as the screen opened, which the status line tells until the next event.
    opening_event: Option<Event>,
    consent: helping::Consent,
    pub is_muted: bool,
    /// Where Back leads.
    pub back: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase<'a> {
    Playing,
    Finished,
    Watching(&'a Watched),
}

impl Play {
    pub fn phase(&self) -> Phase<'_> {
        match &self.viewer.watched {
            Some(watched) => Phase::Watching(watched),
            None if self.saved_game.game().escaped() => Phase::Finished,
            None => Phase::Playing,
        }
    }

    /// Whether the player's own game got out at par.
    pub fn is_perfect(&self) -> bool {
        matches!((self.phase(), self.advisor.par()), (Phase::Finished, Par::Proven(par)) if self.saved_game.game().score() >= par)
    }

    /// A maze of the week names its idea once the player has reached par.
    pub fn told_insight(&self) -> Option<Insight> {
        let insight = self.opened.insight().filter(|it| !matches!(it, Insight::OfLevel(_)));
        insight.filter(|_| self.is_perfect())
    }

    /// After a game at par, once that is known.
    pub fn has_another_plan(&self) -> Option<bool> {
        match self.advisor.other_plan.as_ref()?.analysis()?.plan_count {
            PlanCount::AtLeast => None,
            count => Some(count == PlanCount::MoreThanListed),
        }
    }

    /// Those of the player's finished game. In a pack they wait for the par.
    pub fn stars(&self) -> Option<u8> {
        let has_stars = self.phase() == Phase::Finished && self.opened.is_set_puzzle();
        let par = self.advisor.par().settled_score().filter(|_| has_stars)?;
        Some(stars(self.saved_game.game().score(), par))
    }

    /// Whether the try on the board had help, or the game under way will have had it.
    pub fn has_help(&self) -> bool {
        let log = self.saved_game.log();
        log.finished_try().map_or(log.has_seen_help, |attempt| attempt.had_help)
    }

    /// Whether the try on the board is at par on a daily maze, without help.
    pub fn has_crown(&self) -> bool {
        self.daily_status.is_some() && self.is_perfect() && !self.has_help()
    }

    /// Returns how many routes Your tries lists.
    pub fn route_count(&self) -> usize {
        self.saved_game.scores().tries.len() + self.saved_game.log().given_up().count()
    }

    pub fn task(&self, kind: TaskKind) -> Option<&Task> {
        match kind {
            TaskKind::Par => self.advisor.search.as_ref().map(|it| &it.task),
            TaskKind::Hint => self.advisor.hint_search.as_ref().map(|it| &it.task),
            TaskKind::OtherPlan => self.advisor.other_plan.as_ref(),
            TaskKind::Review => self
                .viewer
                .review
                .as_ref()
                .or(self.advisor.unseen_review.as_ref())
                .map(|it| &it.task),
        }
    }

    /// The game on the board. For the best route there is none until one is found.
    pub fn shown_game(&self) -> Option<Rc<Game>> {
        match &self.viewer.watched {
            None => Some(self.saved_game.game().clone()),
            Some(
                Watched::Walker { game, .. } | Watched::Shared(game) | Watched::Own { game, .. },
            ) => Some(game.clone()),
            Some(Watched::Best) => self.advisor.search.as_ref()?.best_game().map(Rc::new),
        }
    }

    /// The way to the cell that is pointed at.
    pub fn preview(&self) -> Option<Preview> {
        Preview::of(self.saved_game.game(), self.mover.target(self.saved_game.game())?)
    }

    /// Whether the route on the board is the solver's, which is still at work on it.
    pub fn is_route_changing(&self) -> bool {
        self.viewer.watched == Some(Watched::Best)
            && self.task(TaskKind::Par).is_some_and(|task| task.activity() == Activity::Working)
    }

    /// Returns the player's route and somebody else's, where both are shown.
    pub fn comparison(&self) -> Option<[&Rc<Game>; 2]> {
        match self.phase() {
            Phase::Finished if self.surroundings.shows_rival => {
                Some([self.saved_game.game(), &self.opened.rival.as_ref()?.game])
            }
            Phase::Watching(Watched::Shared(theirs)) if self.is_others(theirs) => {
                Some([&self.saved_game.best()?.game, theirs])
            }
            _ => None,
        }
    }

    /// Returns the verdict on a challenge, once the player has a try.
    pub fn verdict(&self) -> Option<Verdict<'_>> {
        Some(Verdict { own: self.saved_game.best()?, rival: self.opened.rival.as_ref()? })
    }
}
