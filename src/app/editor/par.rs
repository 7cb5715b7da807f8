//! The editor searches for the open map's par, and shares the puzzle's one saved best route.

use super::Editor;
use crate::{
    app::{
        Context,
        best_route::{Discovery, Known},
        jobs::task,
        route_search::RouteSearch,
    },
    labyrinth::Puzzle,
    saves::{BestRoute, FormerPuzzles, Saves, log::Log},
};

impl Editor {
    /// Turns the search to the puzzle that the open map now is. `was_edited` says that this is the
    /// same map as before.
    pub(super) fn follow_puzzle(&mut self, was_edited: bool, context: &Context) {
        let saves = context.saves;
        let puzzle = self.open.puzzle();
        let former = self.search.as_ref().map(|search| search.from().puzzle());
        if former == puzzle.as_ref() {
            return;
        }
        if let Some(former) = former.filter(|_| was_edited) {
            self.leave_behind(former, saves);
        }
        self.search = None;
        self.stake = None;
        if let Some(puzzle) = puzzle {
            self.is_passing_puzzle = !saves.has::<BestRoute>(&puzzle.id());
            self.search = Some(RouteSearch::resume(&puzzle, &Known::of(&puzzle, saves)));
        }
    }

    pub(super) fn work_on_search(&mut self, action: task::Action, saves: &Saves) {
        self.is_passing_puzzle &= !matches!(action, task::Action::SearchLonger);
        if let Some(search) = &mut self.search {
            search.task.apply(action);
        }
        self.share_best_route(saves);
    }

    /// Adds what the search and the analysis have found to the puzzle's record, and learns from it.
    pub(super) fn share_best_route(&mut self, saves: &Saves) {
        let routes = Vec::from_iter(self.analysis().and_then(|found| found.plans.first().cloned()));
        let Some(search) = &mut self.search else { return };
        if !routes.is_empty() {
            let discovery = Discovery { routes, ..Discovery::default() };
            Known::improve(search.from().puzzle(), discovery, saves);
        }
        search.exchange(saves);
    }

    /// Every stroke makes another puzzle, so the route of one that was only passed through is
    /// dropped. Any other puzzle with records is noted, so that they can be deleted with the map.
    fn leave_behind(&self, puzzle: &Puzzle, saves: &Saves) {
        let id = puzzle.id();
        let has_log = saves.has::<Log>(&id);
        if self.is_passing_puzzle && !has_log {
            saves.delete::<BestRoute>(&id);
        } else if let Some(map_id) = &self.open.id {
            saves.improve(map_id, FormerPuzzles([id].into()));
        }
    }
}
