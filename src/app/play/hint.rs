//! The next move of the best route from where the snake stands.

use super::{Phase, Play};
use crate::{
    app::search::{self, Par, Search},
    grid::Direction,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hint {
    pub direction: Option<Direction>,
    /// The best that is still within reach.
    pub par: Par,
}

impl Hint {
    /// Whether it tells the player anything.
    pub(super) fn is_help(self) -> bool {
        self.direction.is_some() || self.par == Par::NoRoute
    }
}

impl Play {
    /// The hint, if one was asked for where the snake now stands.
    pub fn hint(&self) -> Option<Hint> {
        let Phase::Playing { wants_hint: true, .. } = self.phase else { return None };
        let par = self.hint_search.as_ref().map_or(Par::Searching, Search::par);
        Some(self.planned_hint().unwrap_or(Hint { direction: None, par }))
    }

    pub(super) fn ask_for_hint(&mut self) {
        self.phase = Phase::Playing { walk: None, wants_hint: true };
        let moves = self.session.game().route();
        let is_planned = self.planned_hint().is_some();
        match &mut self.hint_search {
            _ if is_planned => {}
            Some(search) if search.question().moves == *moves => {
                search.apply(search::Action::Retry)
            }
            other => *other = Some(Search::new(self.stage.puzzle.clone(), moves.clone())),
        }
    }

    /// A player who is still on a known route needs no new search, and gets no change of plan.
    fn planned_hint(&self) -> Option<Hint> {
        let from_start = self.search.iter().filter(|search| !search.is_searching());
        from_start.chain(&self.hint_search).find_map(|search| {
            let direction = search.next_move(self.session.game().route())?;
            Some(Hint { direction: Some(direction), par: search.par() })
        })
    }
}
