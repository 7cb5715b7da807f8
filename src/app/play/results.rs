//! What getting out earns, and what may be shared of it.

use std::rc::Rc;

use super::{Session, Stage};
use crate::{
    app::{
        Context,
        address::Source,
        daily::{self, Daily, Timing},
    },
    labyrinth::{Game, stars},
    saves::{BestRoutes, Saves},
};

/// A game by hand that got out. It is fixed from then on.
#[derive(Clone, Debug, PartialEq)]
pub struct Finish {
    pub game: Rc<Game>,
    pub is_assisted: bool,
}

/// The player's best on a stage, over all attempts.
#[derive(Clone, Debug, Default)]
pub struct Records {
    pub best: Option<Rc<Game>>,
    /// In a contest, this is the best of the contest itself.
    pub(super) best_unaided: Option<Rc<Game>>,
    pub daily: Option<DailyReport>,
    /// For a daily maze that has not counted for the streak yet.
    pub timing: Option<Timing>,
    /// This is today's, and the day's other maze is still to be solved.
    pub(super) is_twin_due: bool,
}

/// What is shared of a daily maze. Nothing in it gives the route away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DailyReport {
    pub daily: Daily,
    pub score: i32,
    pub par: i32,
    pub stars: u8,
    /// There is no unaided result.
    pub is_assisted: bool,
    pub tries: u32,
    /// `None` for a maze that is no part of it.
    pub streak: Option<usize>,
}

impl Finish {
    pub(super) fn of(session: &Session) -> Self {
        Self { game: Rc::new(session.game().clone()), is_assisted: session.is_assisted() }
    }

    pub(super) fn stars(&self, par: i32) -> u8 {
        stars(self.game.score(), par, self.is_assisted)
    }

    /// Saves the route where it is a best, and a daily's stars. Doing so twice changes nothing.
    pub(super) fn record(&self, stage: &Stage, context: &Context) {
        let routes = BestRoutes::of(&self.game, self.is_assisted);
        for id in stage.contest_id().into_iter().chain([stage.puzzle.id()]) {
            context.saves.improve(&id, routes.clone());
        }
        if let (Source::Daily(daily), Some(par)) = (&stage.source, stage.par) {
            daily.record(self.stars(par), context);
        }
    }
}

impl Records {
    pub(super) fn load(stage: &Stage, context: &Context) -> Self {
        let on_puzzle = context.saves.load::<BestRoutes>(&stage.puzzle.id());
        let counted = stage.contest_id().map_or(on_puzzle.clone(), |id| context.saves.load(&id));
        let best_unaided = counted.as_ref().and_then(BestRoutes::unaided).map(Rc::new);
        let best = on_puzzle.as_ref().and_then(BestRoutes::overall).map(Rc::new);
        let records = Self { best, best_unaided, ..Self::default() };
        let (Source::Daily(daily), Some(par)) = (&stage.source, stage.par) else { return records };

        let (daily, saves) = (*daily, context.saves);
        let (has_counted, is_assisted) =
            (daily.stars_in_time(saves) > 0, records.best_unaided.is_none());
        let shared = counted.and_then(|routes| routes.unaided().or_else(|| routes.overall()));
        let report = |game: Game| DailyReport {
            daily,
            score: game.score(),
            par,
            stars: stars(game.score(), par, is_assisted),
            is_assisted,
            tries: daily.tries(saves),
            streak: (has_counted && daily.day >= context.today.before())
                .then(|| daily::streak(context)),
        };
        Self {
            daily: shared.map(report),
            timing: (!has_counted).then(|| daily.timing(context)),
            is_twin_due: daily.day == context.today && daily.twin().stars(saves) == 0,
            ..records
        }
    }

    pub(super) fn contain(&self, game: &Game) -> bool {
        self.best.iter().chain(&self.best_unaided).any(|own| own.route() == game.route())
    }
}

/// The first release kept a daily maze's routes under its puzzle alone.
pub(super) fn adopt_early_daily(stage: &Stage, saves: &Saves) {
    if let (Source::Daily(daily), Some(id)) = (&stage.source, stage.contest_id())
        && daily.stars_in_time(saves) > 0
        && saves.load::<BestRoutes>(&id).is_none()
        && let Some(routes) = saves.load::<BestRoutes>(&stage.puzzle.id())
    {
        saves.save(&id, &routes);
    }
}
