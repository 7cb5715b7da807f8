//! Seeded generators for the property tests.

pub mod brute_force;
pub mod memory;

use proptest::{prelude::*, test_runner::RngSeed};
use snake_labyrinth::{
    Direction, Game, Map, Puzzle, TrapRule,
    grid::{Cell, Grid, Size},
    solver::Solver,
};

/// `PROPTEST_CASES` and `PROPTEST_RNG_SEED` override these, for long runs.
pub fn seeded(cases: u32) -> ProptestConfig {
    let mut config = ProptestConfig { failure_persistence: None, ..ProptestConfig::default() };
    if std::env::var_os("PROPTEST_CASES").is_none() {
        config.cases = cases;
    }
    if std::env::var_os("PROPTEST_RNG_SEED").is_none() {
        config.rng_seed = RngSeed::Fixed(2026);
    }
    config
}

pub fn puzzle(text: &str, trap_rule: TrapRule) -> Puzzle {
    Puzzle::new(text.parse().unwrap(), trap_rule)
}

/// Each character of `mix` is equally likely in each cell.
pub fn maps(max_width: u16, max_height: u16, mix: &'static str) -> impl Strategy<Value = Map> {
    (2..=max_width, 1..=max_height).prop_flat_map(move |(width, height)| {
        let size = Size::new(width, height);
        let kinds: Vec<_> = mix.chars().map(|c| Cell::from_symbol(c).unwrap()).collect();
        let cells = prop::collection::vec(prop::sample::select(kinds), size.area());
        (cells, 0..size.area(), 1..size.area()).prop_map(move |(mut cells, start, apart)| {
            cells[start] = Cell::Start;
            cells[(start + apart) % size.area()] = Cell::Exit;
            Map::new(Grid::from_fn(size, |at| cells[size.index(at)])).unwrap()
        })
    })
}

pub fn under_either_rule(maps: impl Strategy<Value = Map>) -> impl Strategy<Value = Puzzle> {
    (maps, prop::sample::select(&TrapRule::ALL)).prop_map(|(map, rule)| Puzzle::new(map, rule))
}

pub fn puzzles() -> impl Strategy<Value = Puzzle> {
    under_either_rule(maps(10, 8, ".....##$$$$!T"))
}

pub fn directions(most: usize) -> impl Strategy<Value = Vec<Direction>> {
    prop::collection::vec(prop::sample::select(&Direction::ALL), 0..most)
}

/// A game after random moves, the refused ones left out.
pub fn games() -> impl Strategy<Value = Game> {
    (puzzles(), directions(120)).prop_map(|(puzzle, tries)| {
        let mut game = Game::new(&puzzle);
        for direction in tries {
            game.step(direction).ok();
        }
        game
    })
}

pub fn proven_par(puzzle: &Puzzle) -> i32 {
    let mut solver = Solver::new(&Game::new(puzzle));
    solver.advance(2_000_000_000);
    solver.findings().proven_score().expect("no proof")
}
