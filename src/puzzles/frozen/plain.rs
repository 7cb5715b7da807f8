//! This file makes the easy, medium and hard mazes out of corridors, coins and traps.

use super::{corridors::corridors, optimum::par_if_at_least, walks::without_dead_ends};
use crate::{
    analysis::frozen::greedy,
    grid::{Cell, Dice, Position, Size},
    labyrinth::{Map, Puzzle, START_SCORE, TrapRule},
    puzzles::Generated,
};

/// A recipe describes the mazes of one difficulty. They have no drills, and at most one coin lies
/// in a dead end, because drills or more such coins make some proofs take seconds.
pub struct Recipe {
    size: Size,
    loop_percent: usize,
    coins: usize,
    traps: usize,
    /// The par must be at least this far above the starting score.
    least_gain: i32,
    /// The par must be at least this far above what either greedy player scores.
    least_margin: i32,
}

pub const EASY: Recipe = Recipe {
    size: Size::new(11, 9),
    loop_percent: 50,
    coins: 6,
    traps: 1,
    least_gain: 16,
    least_margin: 2,
};

pub const MEDIUM: Recipe = Recipe {
    size: Size::new(13, 11),
    loop_percent: 45,
    coins: 10,
    traps: 3,
    least_gain: 28,
    least_margin: 6,
};

pub const HARD: Recipe = Recipe {
    size: Size::new(15, 13),
    loop_percent: 45,
    coins: 12,
    traps: 4,
    least_gain: 36,
    least_margin: 10,
};

impl Recipe {
    pub fn could_make(&self, map: &Map) -> bool {
        let counts =
            [Cell::Coin, Cell::Trap, Cell::Drill].map(|cell| map.grid().find(cell).count());
        map.grid().size() == self.size && counts == [self.coins, self.traps, 0]
    }

    pub fn generate(&self, dice: &mut Dice) -> Generated {
        loop {
            let puzzle = Puzzle::new(self.draw(dice), TrapRule::default());
            if let Some(par) = self.par_if_worthy(&puzzle) {
                return Generated { map: puzzle.map, par };
            }
        }
    }

    fn par_if_worthy(&self, puzzle: &Puzzle) -> Option<i32> {
        let par = par_if_at_least(puzzle, START_SCORE + self.least_gain)?;
        let falls_short =
            |habit: fn(&Puzzle) -> Option<i32>| habit(puzzle) <= Some(par - self.least_margin);
        (falls_short(greedy::shortest_route) && falls_short(greedy::nearest_coin)).then_some(par)
    }

    fn draw(&self, dice: &mut Dice) -> Map {
        let mut grid = corridors(self.size, self.loop_percent, dice);
        let Size { width, height } = self.size;
        let mut door = |x| Position::new(x, 1 + 2 * dice.below(usize::from(height / 2)) as u16);
        let start = door(0);
        let exit = door(width - 1);
        grid[start] = Cell::Start;
        grid[exit] = Cell::Exit;

        let mut floor: Vec<Position> = grid.find(Cell::Floor).collect();
        dice.shuffle(&mut floor);
        let open = without_dead_ends(grid.clone());
        for (cell, count) in [(Cell::Trap, self.traps), (Cell::Coin, self.coins)] {
            for nth in 0..count {
                let is_bare = |at: Position| matches!(grid[at], Cell::Floor | Cell::Wall);
                let has_room = |&at: &Position| {
                    is_bare(at) && self.size.neighbours(at).all(|(_, next)| is_bare(next))
                };
                let fits = |at: &Position| has_room(at) && (nth == 0 || open[*at] == Cell::Floor);
                if let Some(at) = floor.iter().copied().find(fits) {
                    grid[at] = cell;
                }
            }
        }
        Map::new(grid).expect("it has one start and one exit")
    }
}
