//! Watching a route in place of playing, and which routes are help.

use std::rc::Rc;

use super::{Event, Hint, Phase, Play};
use crate::{
    app::{
        address::{Mode, Source},
        jobs::task::Activity,
        route_search::RouteSearch,
    },
    labyrinth::{
        Game,
        cpu::{GaveUp, Walker},
    },
};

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
    OwnBest(Rc<Game>),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum HelpShown {
    Hint,
    BestRoute,
    RivalRoute,
    Review,
}

impl Play {
    /// Whether the route on the board is the solver's, which is still at work on it.
    pub fn is_route_changing(&self) -> bool {
        self.phase == Phase::Watching(Watched::Best)
            && self.search.as_ref().is_some_and(|it| it.task.activity() == Activity::Working)
    }

    /// A rival's route stays hidden until the player is out.
    pub fn shown_rival(&self) -> Option<&Rc<Game>> {
        self.stage.rival.as_ref().filter(|_| matches!(self.phase, Phase::Finished(_)))
    }

    pub(super) fn choose(&mut self, mode: Mode) -> Event {
        self.panel = None;
        // A shared route has no modes of its own: they belong to its puzzle.
        if self.stage.shared.is_some() {
            return Event::GoTo(Source::recognised(self.stage.puzzle.clone()).href(mode));
        }
        // Back would show the best route again, and so mark a clean attempt.
        let go = if self.mode == Mode::Best { Event::GoInstead } else { Event::GoTo };
        self.show(mode);
        go(self.stage.source.href(mode))
    }

    pub(super) fn show(&mut self, mode: Mode) {
        let watched = match mode {
            Mode::Walker(walker) => {
                if let Walker::Random { seed } = walker {
                    self.random_seed = seed;
                }
                let (game, gave_up) = walker.play(&self.stage.puzzle);
                Some(Watched::Walker { walker, game: Rc::new(game), gave_up })
            }
            Mode::Best => Some(Watched::Best),
            Mode::OwnBest => self.records.best.clone().map(Watched::OwnBest),
            Mode::Manual => self.stage.shared.clone().map(Watched::Shared),
        };
        self.phase = watched.map_or_else(|| self.by_hand(None), Phase::Watching);
        (self.mode, self.panel, self.replay) = (mode, None, None);
    }

    pub(super) fn help_shown(&self) -> Option<HelpShown> {
        let unless_own = |game: &Game| {
            let is_own = self.session.has_played(game) || self.records.contain(game);
            (!is_own).then_some(HelpShown::RivalRoute)
        };
        match &self.phase {
            Phase::Playing { .. } => {
                let is_shown = self.insight().is_some() || self.hint().is_some_and(Hint::is_help);
                is_shown.then_some(HelpShown::Hint)
            }
            _ if self.review.as_ref().is_some_and(|it| it.review().is_some()) => {
                Some(HelpShown::Review)
            }
            Phase::Finished(_) => self.stage.rival.as_deref().and_then(unless_own),
            Phase::Watching(Watched::Best) => {
                self.search.as_ref().and_then(RouteSearch::best_moves).map(|_| HelpShown::BestRoute)
            }
            Phase::Watching(Watched::Shared(game)) => unless_own(game),
            Phase::Watching(Watched::Walker { .. } | Watched::OwnBest(_)) => None,
        }
    }
}
