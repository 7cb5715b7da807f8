use std::{collections::HashSet, fs};

use crate::common::*;
use snake_labyrinth::{
    Puzzle, TrapRule,
    grid::Cell,
    labyrinth::{
        Difficulty,
        generator::{could_make, generate},
        habits,
    },
};

/// People share these seeds. Add files; never change one.
#[test]
fn seeds_keep_their_mazes() {
    let files: Vec<_> =
        fs::read_dir("tests/data/seeds").unwrap().map(|file| file.unwrap().path()).collect();
    assert!(files.len() >= 8);
    for file in files {
        let (name, seed) = file.file_stem().unwrap().to_str().unwrap().split_once('-').unwrap();
        let difficulty =
            Difficulty::ALL.into_iter().find(|difficulty| difficulty.name() == name).unwrap();
        assert_eq!(
            generate(difficulty, seed.parse().unwrap()).map.to_string(),
            fs::read_to_string(&file).unwrap()
        );
    }
}

#[test]
fn seeds_give_distinct_mazes_whose_proven_par_takes_thought() {
    for difficulty in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
        for (puzzle, par) in distinct_proven_mazes(difficulty, 100) {
            assert!(best_habit(&puzzle) < Some(par));
        }
    }
}

#[test]
fn expert_mazes_fit_a_phone_and_their_par_needs_a_drill() {
    for (maze, par) in distinct_proven_mazes(Difficulty::Expert, 40) {
        let size = maze.map.grid().size();
        assert!(size.width <= 15 && size.height <= 13);
        assert!(best_habit(&maze) <= Some(par - 20));

        let text = maze.map.to_string().replace(Cell::Drill.symbol(), ".");
        let undrilled = puzzle(&text, TrapRule::Coins);
        assert!(undrilled.map.exit_is_cut_off() || proven_par(&undrilled) <= par - 14);
    }
}

fn distinct_proven_mazes(difficulty: Difficulty, seeds: u64) -> Vec<(Puzzle, i32)> {
    let mut seen = HashSet::new();
    let checked = |seed| {
        let maze = generate(difficulty, seed);
        assert!(could_make(difficulty, &maze.map));
        assert!(seen.insert(maze.map.to_string()));
        let puzzle = Puzzle::new(maze.map, TrapRule::Coins);
        assert_eq!(proven_par(&puzzle), maze.par);
        (puzzle, maze.par)
    };
    (0..seeds).map(checked).collect()
}

fn best_habit(puzzle: &Puzzle) -> Option<i32> {
    habits::shortest_route(puzzle).max(habits::nearest_coin(puzzle))
}
