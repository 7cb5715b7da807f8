mod common;

use std::{collections::HashSet, fs};

use common::*;
use snake_labyrinth::{
    Puzzle, TrapRule,
    labyrinth::{Difficulty, generator::generate, habits},
};

/// People share these seeds. Add files; never change one.
#[test]
fn seeds_keep_their_mazes() {
    let files: Vec<_> =
        fs::read_dir("tests/data/seeds").unwrap().map(|file| file.unwrap().path()).collect();
    assert!(files.len() >= 5);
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
fn a_hundred_seeds_give_distinct_mazes_whose_proven_par_takes_thought() {
    for difficulty in Difficulty::ALL {
        let mut seen = HashSet::new();
        for seed in 0..100 {
            let maze = generate(difficulty, seed);
            assert!(seen.insert(maze.map.to_string()));
            let puzzle = Puzzle::new(maze.map, TrapRule::Coins);
            assert_eq!(proven_par(&puzzle), maze.par);
            assert!(
                habits::shortest_route(&puzzle).max(habits::nearest_coin(&puzzle)) < Some(maze.par)
            );
        }
    }
}
