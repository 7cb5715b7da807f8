//! The two relaxations, which follow the search together.

use super::{
    relaxation::{Footprint, Position, Relaxation, Step, Tours, tour::Method},
    surveying::{Pace, Surveyor},
};
use crate::solver::{Work, maze::Maze};

pub struct Bounds {
    pub tours: Tours,
    /// The footprint is `None` on a maze that it does not apply to.
    pub footprint: Option<Footprint>,
    pub surveyor: Surveyor,
}

impl Bounds {
    pub fn new(maze: &Maze, method: Option<Method>, pace: Pace) -> Self {
        Self {
            tours: Tours::new(maze, method),
            footprint: Footprint::new(maze),
            surveyor: Surveyor::new(maze.area(), pace),
        }
    }

    pub fn most_bytes(&self) -> usize {
        self.tours.most_bytes() + self.footprint.as_ref().map_or(0, Footprint::most_bytes)
    }

    pub fn turn_to_another_root(&mut self) {
        self.surveyor.turn_to_another_root();
        if let Some(footprint) = &mut self.footprint {
            footprint.clear();
        }
    }

    pub fn advance(&mut self, step: Step) {
        self.tours.advance(step);
        if let Some(footprint) = &mut self.footprint {
            footprint.advance(step);
        }
    }

    pub fn retreat(&mut self, step: Step) {
        self.tours.retreat(step);
        if let Some(footprint) = &mut self.footprint {
            footprint.retreat(step);
        }
    }

    /// Accounts for one position of the search, and returns the work that the position costs.
    pub fn visit(&mut self) -> Work {
        self.tours.visit(self.surveyor.lookahead_share())
    }

    /// Returns the least depth at which a survey may now be made, if any may.
    pub fn least_survey_depth(&self) -> Option<usize> {
        let footprint = self.footprint.as_ref()?;
        if !footprint.has_room_for_a_survey() || !self.surveyor.can_afford_a_survey() {
            return None;
        }
        let last = footprint.last_survey().filter(|_| self.surveyor.has_surveyed_root());
        Some(last.map_or(0, |(depth, _)| depth + 1))
    }

    pub fn survey(&mut self, position: &Position, target: i32) -> Work {
        let Some(footprint) = &mut self.footprint else { return 0 };
        let work = footprint.tighten(position, target);
        let (depth, ceiling) = footprint.last_survey().expect("one has just been made");
        let lead = self.tours.ceiling_at(position.maze, position.snake) - ceiling;
        self.surveyor.note_survey(work, depth, lead);
        if self.surveyor.has_given_up() {
            footprint.clear();
        }
        work
    }
}
