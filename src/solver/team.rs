//! Several solvers can work on one game as a team. They share no memory: whoever runs them passes
//! their news round.

use serde::{Deserialize, Serialize};

use super::{Best, Phase, Solver};
use crate::labyrinth::{Game, Route};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The leader finds routes and proves them. Its findings are those of the team.
    Leader,
    /// An assistant only finds routes, and so takes little memory.
    Assistant,
}

/// One solver tells the others of these routes, which begin at the team's position.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct News {
    /// The solver's best route, if that beats every route that it told or heard before.
    pub best: Option<Route>,
    /// Runs of the annealer ended on these tours, which the hearer merges with its own.
    pub tours: Vec<Route>,
}

#[doc(hidden)]
impl Solver {
    /// Returns a solver for a team. Each member needs a seed of its own.
    pub fn member(game: &Game, role: Role, seed: u64) -> Self {
        Self { role, seed, ..Self::new(game) }
    }

    /// Returns what the solver has found since it was last asked.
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
