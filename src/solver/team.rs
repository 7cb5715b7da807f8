//! Several solvers on one game. They share no memory: whoever runs them passes their news round.

use serde::{Deserialize, Serialize};

use super::{Best, Phase, Solver};
use crate::labyrinth::{Game, Route};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Finds routes and proves them. Its findings are those of the team.
    Leader,
    /// Only finds routes, and so takes little memory.
    Assistant,
}

/// Routes from the position that the team works on.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct News {
    /// If it is better than any that was told or heard before.
    pub best: Option<Route>,
    /// Where runs of the annealer have ended, to be merged with the hearer's own.
    pub tours: Vec<Route>,
}

#[doc(hidden)]
impl Solver {
    /// Each member of a team needs a seed of its own.
    pub fn member(game: &Game, role: Role, seed: u64) -> Self {
        Self { role, seed, ..Self::new(game) }
    }

    /// What it has found since it was last asked.
    pub fn take_news(&mut self) -> Option<News> {
        let best = self.findings.best.as_ref().filter(|best| Some(best.score) > self.shared_score);
        let tours = match &mut self.phase {
            Phase::Improving(annealer, _) => annealer.take_new_tours(),
            Phase::Escaping(_) | Phase::Constructing(_) => Vec::new(),
        };
        let tours = tours.iter().map(|path| self.maze.moves(path)).collect();
        let news = News { best: best.map(|best| best.moves.clone()), tours };
        self.shared_score = self.findings.score();
        Some(news).filter(|news| *news != News::default())
    }

    pub fn hear(&mut self, News { best, tours }: &News) {
        if let Some(best) = best.clone().and_then(|moves| Best::replayed(&self.game, moves)) {
            self.shared_score = self.shared_score.max(Some(best.score));
            self.adopt(best);
        }
        if let Phase::Improving(annealer, schedule) = &mut self.phase {
            if !tours.is_empty() {
                schedule.note_assistance();
            }
            for tour in tours.iter().filter_map(|moves| Best::replayed(&self.game, moves.clone())) {
                annealer.add_to_pool(tour.score, self.maze.path(&tour.moves));
            }
        }
    }
}
