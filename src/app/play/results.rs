//! What getting out earns, and what may be shared of it.

use std::rc::Rc;

use super::{Session, Stage};
use crate::{
    app::{Context, address::Source, calendar::Day, progress},
    labyrinth::{Game, stars},
    saves::{BestRoutes, Saves},
};

/// A game by hand that got out. It is fixed from then on.
#[derive(Clone, Debug, PartialEq)]
pub struct Finish {
    pub game: Rc<Game>,
    pub is_assisted: bool,
    pub stars: Option<u8>,
}

/// The player's best on a stage, over all attempts.
#[derive(Clone, Debug, Default)]
pub struct Records {
    pub best: Option<Rc<Game>>,
    /// In a contest, this is the best of the contest itself.
    pub best_unaided: Option<Rc<Game>>,
    pub daily: Option<DailyReport>,
}

/// What is shared of a daily maze. Nothing in it gives the route away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DailyReport {
    pub day: Day,
    pub score: i32,
    pub par: i32,
    pub stars: u8,
    /// There is no unaided result.
    pub is_assisted: bool,
    pub streak: usize,
}

impl Finish {
    pub(super) fn of(session: &Session, stage: &Stage) -> Self {
        let (game, is_assisted) = (Rc::new(session.game().clone()), session.is_assisted());
        let stars = stage.par.map(|par| stars(game.score(), par, is_assisted));
        Self { game, is_assisted, stars }
    }

    /// Saves the route where it is a best, and a daily's stars. Doing so twice changes nothing.
    pub(super) fn record(&self, stage: &Stage, context: &Context) {
        let routes = BestRoutes::of(&self.game, self.is_assisted);
        for id in stage.contest_id().into_iter().chain([stage.puzzle.id()]) {
            context.saves.improve(&id, routes.clone());
        }
        if let (Source::Daily(day), Some(stars)) = (&stage.source, self.stars) {
            progress::record_daily(*day, stars, context);
        }
    }
}

impl Records {
    pub(super) fn load(stage: &Stage, context: &Context) -> Self {
        let on_puzzle = context.saves.load::<BestRoutes>(&stage.puzzle.id());
        let counted = stage.contest_id().map_or(on_puzzle.clone(), |id| context.saves.load(&id));
        let best_unaided = counted.as_ref().and_then(BestRoutes::unaided).map(Rc::new);
        let daily = || {
            let (Source::Daily(day), Some(par)) = (&stage.source, stage.par) else { return None };
            let is_assisted = best_unaided.is_none();
            let score = match &best_unaided {
                Some(game) => game.score(),
                None => counted.as_ref()?.overall()?.score(),
            };
            let (stars, streak) = (stars(score, par, is_assisted), progress::streak(context));
            Some(DailyReport { day: *day, score, par, stars, is_assisted, streak })
        };
        let best = on_puzzle.as_ref().and_then(BestRoutes::overall).map(Rc::new);
        Self { best, daily: daily(), best_unaided }
    }

    pub(super) fn contain(&self, game: &Game) -> bool {
        self.best.iter().chain(&self.best_unaided).any(|own| own.route() == game.route())
    }
}

/// The first release kept a daily maze's routes under its puzzle alone.
pub(super) fn adopt_early_daily(stage: &Stage, saves: &Saves) {
    if let (Source::Daily(day), Some(id)) = (&stage.source, stage.contest_id())
        && progress::daily_stars(*day, saves) > 0
        && saves.load::<BestRoutes>(&id).is_none()
        && let Some(routes) = saves.load::<BestRoutes>(&stage.puzzle.id())
    {
        saves.save(&id, &routes);
    }
}
