//! What the analysis tells the designer of a map.

use super::Editor;
use crate::{
    app::{
        jobs::{Job, Played, task::Task},
        route_search::Par,
    },
    labyrinth::{
        Game,
        analysis::{Analysis, Scope},
        log::Log,
    },
    saves::Saves,
};

impl Editor {
    pub fn analysis(&self) -> Option<&Analysis> {
        self.analysis_task.as_ref()?.analysis()
    }

    /// It begins once the search for par has come to rest.
    pub(super) fn follow_analysis(&mut self) {
        let is_proven = self.search.as_ref().is_some_and(|it| matches!(it.par(), Par::Proven(_)));
        let job = self.best_game().map(|best| Job::Analyze {
            best: Played::new(&best, None),
            is_proven,
            scope: Scope::Everything,
        });
        Task::keep_on(&mut self.analysis_task, job);
    }

    /// Whether there is a route to show.
    pub fn has_route(&self) -> bool {
        self.search
            .as_ref()
            .is_some_and(|search| !matches!(search.par(), Par::NoRoute | Par::NoneFound))
    }

    pub fn plan_count(&self) -> usize {
        self.analysis().map_or(1, |analysis| analysis.plans.len())
    }

    /// Which plan is on the picture, from 0. An edit can leave fewer than there were.
    pub fn plan_on_show(&self) -> Option<usize> {
        self.shown_plan.filter(|_| self.has_route()).map(|index| index.min(self.plan_count() - 1))
    }

    pub fn shown_route(&self) -> Option<Game> {
        let (index, best) = (self.plan_on_show()?, self.best_game()?);
        let plan = self
            .analysis()
            .and_then(|analysis| Game::replay(best.puzzle(), &analysis.plans[index]).ok());
        Some(plan.unwrap_or(best))
    }

    fn best_game(&self) -> Option<Game> {
        self.search.as_ref().filter(|search| search.par().settled_score().is_some())?.best_game()
    }

    /// Seeing it is help. Unless `is_about_to_play`, a map without a log is not given one for that,
    /// since each stroke makes another map.
    pub(super) fn note_help(&self, is_about_to_play: bool, saves: &Saves) {
        let Some(game) = self.shown_route() else { return };
        let id = game.puzzle().id();
        if let Some(mut log) = saves.load(&id).or(is_about_to_play.then(Log::default)) {
            log.note_help();
            saves.save(&id, &log);
        }
    }
}
