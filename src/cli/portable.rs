use crate::{
    grid::Grid,
    labyrinth::{Map, Puzzle, TrapRule},
};

/// A puzzle that can go to another thread. A [`Puzzle`] cannot, since it shares its grid.
#[derive(Clone)]
pub struct Portable(Grid, TrapRule);

impl Portable {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self(Grid::clone(puzzle.map.grid()), puzzle.trap_rule)
    }

    pub fn puzzle(self) -> Puzzle {
        Puzzle::new(Map::new(self.0).expect("it was a map"), self.1)
    }
}
