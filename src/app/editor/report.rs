//! This module runs the analysis for the designer of a map, and shows the plans that it finds.

use super::{Dialog, Editor};
use crate::{
    analysis::{Analysis, Scope},
    app::{
        Context,
        best_route::Par,
        help,
        jobs::{Job, Played, task::Task},
        progress,
    },
    labyrinth::Game,
};

impl Editor {
    pub fn analysis(&self) -> Option<&Analysis> {
        self.analysis_task.as_ref()?.analysis()
    }

    /// Begins the analysis once the search for par has come to rest.
    pub(super) fn follow_analysis(&mut self, context: &Context) {
        let is_proven =
            self.search.as_ref().is_some_and(|search| matches!(search.par(), Par::Proven(_)));
        let best = self.best_game();
        let job = best.as_ref().map(|best| Job::Analyze {
            best: Played::new(best, None),
            is_proven,
            scope: Scope::Everything,
        });
        if let Some(best) = best
            && self.analysis_task.as_ref().map(Task::job) != job.as_ref()
        {
            self.stake = help::at_stake(best.puzzle(), context);
            // An edit can lead to a daily maze, whose plan has not been asked for.
            if self.stake.is_some() {
                self.shown_plan = None;
            }
        }
        Task::keep_on(&mut self.analysis_task, job);
    }

    /// Shows a plan, or first tells the player what that would cost them.
    pub(super) fn show_plan(&mut self, index: Option<usize>, context: &Context) {
        let puzzle = self.open.puzzle().filter(|_| index.is_some());
        match puzzle.and_then(|puzzle| help::at_stake(&puzzle, context)) {
            Some(stake) => self.dialog = Some(Dialog::Help(stake)),
            None => self.shown_plan = index,
        }
    }

    pub(super) fn accept_help(&mut self, context: &Context) {
        if let Some(puzzle) = self.open.puzzle() {
            progress::note_help(&puzzle, context.saves);
        }
        self.dialog = None;
        self.stake = None;
        self.shown_plan = Some(0);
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

    /// Returns the index of the plan on the picture. An edit can leave fewer plans than there were.
    pub fn plan_on_show(&self) -> Option<usize> {
        self.shown_plan.filter(|_| self.has_route()).map(|index| index.min(self.plan_count() - 1))
    }

    pub fn shown_route(&self) -> Option<Game> {
        let index = self.plan_on_show()?;
        let best = self.best_game()?;
        let plan = self
            .analysis()
            .and_then(|analysis| Game::replay(best.puzzle(), &analysis.plans[index]).ok());
        Some(plan.unwrap_or(best))
    }

    fn best_game(&self) -> Option<Game> {
        self.search.as_ref().filter(|search| search.par().settled_score().is_some())?.best_game()
    }

    /// Records that the player has had help, if a plan is on the picture.
    pub(super) fn note_help(&self, context: &Context) {
        if let Some(game) = self.shown_route() {
            progress::note_help(game.puzzle(), context.saves);
        }
    }
}
