//! Mazes from seeds.
//!
//! A seed draws candidates until one is worth playing. That is judged by its exact optimum and by
//! [`habits`] alone, never by a budget or by which route the solver found, so a seed gives the same
//! maze on every machine and with any correct solver.

use super::{
    Difficulty, Game, Map, Puzzle, START_SCORE, TrapRule, habits,
    solver::{SLICE, Solver},
};
use crate::grid::{Cell, Dice, Grid, Position, Size};

/// A maze for the default trap rule, and the best possible score on it.
pub struct Generated {
    pub map: Map,
    pub par: i32,
}

/// There are no drills, and at most one coin lies in a dead end: either makes some proofs take
/// seconds.
struct Recipe {
    /// Both odd: corridors run along the odd rows and columns.
    size: Size,
    /// The chance of opening a wall that closes a loop.
    loop_percent: usize,
    coins: usize,
    traps: usize,
    /// How far the par must be above the start, and above what either habit scores.
    least_gain: i32,
    least_margin: i32,
}

pub fn generate(difficulty: Difficulty, seed: u64) -> Generated {
    let recipe = Recipe::of(difficulty);
    let mut dice = Dice::new(seed);
    loop {
        let puzzle = Puzzle::new(recipe.draw(&mut dice), TrapRule::default());
        if let Some(par) = recipe.par_if_worthy(&puzzle) {
            return Generated { map: puzzle.map, par };
        }
    }
}

impl Recipe {
    fn of(difficulty: Difficulty) -> Self {
        let recipe = |(width, height),
                      loop_percent,
                      [coins, traps]: [usize; 2],
                      least_gain,
                      least_margin| {
            Self {
                size: Size::new(width, height),
                loop_percent,
                coins,
                traps,
                least_gain,
                least_margin,
            }
        };
        match difficulty {
            Difficulty::Easy => recipe((11, 9), 50, [6, 1], 16, 2),
            Difficulty::Medium => recipe((13, 11), 45, [10, 3], 28, 6),
            Difficulty::Hard => recipe((15, 13), 45, [12, 4], 36, 10),
        }
    }

    fn par_if_worthy(&self, puzzle: &Puzzle) -> Option<i32> {
        let least_par = START_SCORE + self.least_gain;
        let mut solver = Solver::new(&Game::new(puzzle));
        while !solver.findings().is_final() {
            // The optimum is at most the bound, so this only saves time.
            if solver.findings().bound < Some(least_par) {
                return None;
            }
            solver.advance(SLICE / 10);
        }
        let par = solver.findings().score().filter(|&par| par >= least_par)?;
        let falls_short =
            |habit: fn(&Puzzle) -> Option<i32>| habit(puzzle) <= Some(par - self.least_margin);
        (falls_short(habits::shortest_route) && falls_short(habits::nearest_coin)).then_some(par)
    }

    fn draw(&self, dice: &mut Dice) -> Map {
        let mut grid = self.corridors(dice);
        let Size { width, height } = self.size;
        let mut door = |x| Position::new(x, 1 + 2 * dice.below(usize::from(height / 2)) as u16);
        let (start, exit) = (door(0), door(width - 1));
        (grid[start], grid[exit]) = (Cell::Start, Cell::Exit);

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

    /// Kruskal's maze, mirrored left to right, with some loops and small rooms to turn round in.
    fn corridors(&self, dice: &mut Dice) -> Grid {
        let size = self.size;
        let mirror = |at: Position| Position::new(size.width - 1 - at.x, at.y);
        let is_crossing = |at: Position| at.x % 2 == 1 && at.y % 2 == 1;
        let mut grid =
            Grid::from_fn(size, |at| if is_crossing(at) { Cell::Floor } else { Cell::Wall });
        let left_half =
            || size.positions().filter(|&at| !size.is_on_border(at) && at.x <= mirror(at).x);

        let mut gates: Vec<Position> = left_half().filter(|at| (at.x + at.y) % 2 == 1).collect();
        dice.shuffle(&mut gates);
        let mut regions: Vec<usize> = (0..size.area()).collect();
        let sides = |gate| {
            size.neighbours(gate).filter(|&(_, at)| is_crossing(at)).map(|(_, at)| size.index(at))
        };
        for gate in gates {
            let joined =
                |regions: &[usize], gate| sides(gate).map(|side| regions[side]).collect::<Vec<_>>();
            let is_loop = matches!(joined(&regions, gate)[..], [one, other] if one == other);
            if !is_loop || dice.below(100) < self.loop_percent {
                for gate in [gate, mirror(gate)] {
                    grid[gate] = Cell::Floor;
                    let pair = joined(&regions, gate);
                    regions
                        .iter_mut()
                        .filter(|region| **region == pair[0])
                        .for_each(|region| *region = pair[1]);
                }
            }
        }
        for post in left_half().filter(|at| at.x % 2 == 0 && at.y % 2 == 0) {
            let stands_alone = size.neighbours(post).all(|(_, at)| grid[at] == Cell::Floor);
            if stands_alone && dice.below(3) == 0 {
                (grid[post], grid[mirror(post)]) = (Cell::Floor, Cell::Floor);
            }
        }
        grid
    }
}

fn without_dead_ends(mut grid: Grid) -> Grid {
    let size = grid.size();
    let ways_out =
        |grid: &Grid, at| size.neighbours(at).filter(|&(_, next)| grid[next] != Cell::Wall).count();
    loop {
        let Some(dead_end) = grid.find(Cell::Floor).find(|&at| ways_out(&grid, at) < 2) else {
            return grid;
        };
        grid[dead_end] = Cell::Wall;
    }
}
