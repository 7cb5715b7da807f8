mod common;

use std::collections::{HashMap, VecDeque};

use common::*;
use proptest::prelude::*;
use snake_labyrinth::{
    Direction, Game, Map, Puzzle, TrapRule,
    grid::{Cell, Dice, Grid, Position, Size},
    labyrinth::solver::{Findings, Solver},
};

/// The best score over every state that the real rules can reach; `None` if none gets out.
fn brute_force(start: &Game) -> Option<i32> {
    let state = |game: &Game| {
        (game.grid().clone(), game.body().segments().collect::<Vec<_>>(), game.drills())
    };
    let (mut best, mut seen) = (None, HashMap::new());
    let mut queue = VecDeque::from([start.clone()]);
    while let Some(game) = queue.pop_front() {
        if game.escaped() {
            best = best.max(Some(game.score()));
        }
        for direction in Direction::ALL.into_iter().filter(|&way| game.effect(way).is_ok()) {
            let next = game.clone().continued(&[direction]).unwrap();
            let known = seen.entry(state(&next)).or_insert(i32::MIN);
            if next.score() > *known {
                *known = next.score();
                queue.push_back(next);
            }
        }
    }
    best
}

fn after(work: u64, game: &Game) -> Findings {
    let mut solver = Solver::new(game);
    solver.advance(work);
    solver.findings().clone()
}

/// Holds the solver to the truth after every slice, not only at the end.
fn agrees_with_brute_force(game: &Game) -> Result<(), TestCaseError> {
    let truth = brute_force(game);
    let mut solver = Solver::new(game);
    for _ in 0..100_000 {
        let findings = solver.findings();
        prop_assert!(
            findings.score() <= truth && truth <= findings.bound,
            "{findings:?} against {truth:?}"
        );
        if let Some(best) = &findings.best {
            let ending = game.clone().continued(&best.moves).unwrap();
            prop_assert!(ending.escaped() && ending.score() == best.score);
        }
        if findings.is_final() {
            return Ok(());
        }
        solver.advance(2_000);
    }
    Err(TestCaseError::fail("no proof"))
}

fn small_puzzles() -> impl Strategy<Value = Puzzle> {
    let few_drills = |map: &Map| map.grid().find(Cell::Drill).count() < 2;
    under_either_rule(prop_oneof![
        maps(4, 3, "..$$$$!"),
        maps(5, 3, "..#$$$"),
        maps(6, 4, ".....#####$$$!"),
        maps(4, 4, "..###$$$!T").prop_filter("brute force must stay quick", few_drills),
    ])
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn score_bound_and_proof_match_brute_force(puzzle in small_puzzles()) {
        agrees_with_brute_force(&Game::new(&puzzle))?;
    }

    #[test]
    fn so_they_do_from_the_middle_of_a_game(puzzle in small_puzzles(), tries in directions(24)) {
        let mut game = Game::new(&puzzle);
        for direction in tries {
            game.step(direction).ok();
        }
        agrees_with_brute_force(&game)?;
    }

    #[test]
    fn no_route_is_told_from_a_hard_one(puzzle in under_either_rule(maps(9, 2, "#########.T"))) {
        agrees_with_brute_force(&Game::new(&puzzle))?;
    }
}

#[test]
fn drills_that_only_seem_enough_are_no_route() {
    // Fetching the second drill uses two walls, and four are left for five.
    let game = Game::new(&puzzle("T###oT#####_", TrapRule::Coins));
    assert!(!game.exit_is_cut_off() && !after(0, &game).is_final());
    assert_eq!(after(100_000, &game), Findings { best: None, bound: None });
}

#[test]
fn slicing_changes_nothing() {
    let game = Game::new(&puzzle(include_str!("../bench/maps/loops-080.txt"), TrapRule::Coins));
    let mut sliced = Solver::new(&game);
    (0..3_000).for_each(|_| sliced.advance(1_000));
    assert_eq!(sliced.findings(), &after(3_000_000, &game));
    assert!(!sliced.findings().is_final());
}

#[test]
fn the_standard_map_s_best_route_is_not_its_shortest() {
    let standard = Puzzle::new(Map::standard(), TrapRule::Coins);
    let bare = standard.map.to_string().replace(['$', '!'], " ");
    let [best, shortest] = [standard, puzzle(&bare, TrapRule::Coins)]
        .map(|puzzle| after(100_000_000, &Game::new(&puzzle)));
    assert!(best.is_final() && shortest.is_final());
    assert!(best.best.unwrap().moves.len() > shortest.best.unwrap().moves.len());
}

#[test]
fn the_largest_map_gets_most_of_its_coins() {
    let mut dice = Dice::new(1);
    let mut grid = Grid::from_fn(Size::new(256, 256), |_| match dice.below(100) {
        0..5 => Cell::Coin,
        5..15 => Cell::Wall,
        _ => Cell::Floor,
    });
    (grid[Position::new(0, 0)], grid[Position::new(255, 255)]) = (Cell::Start, Cell::Exit);
    let coins = grid.find(Cell::Coin).count();
    let game = Game::new(&Puzzle::new(Map::new(grid).unwrap(), TrapRule::Coins));
    let ending = game.clone().continued(&after(100_000_000, &game).best.unwrap().moves).unwrap();
    assert!(
        ending.coins() > coins * 3 / 4 && ending.score() > 10_000,
        "{} of {coins}",
        ending.coins()
    );
}

#[test]
fn a_corridor_of_coins_is_proven_by_each_kind_of_bound() {
    for coins in [10, 100, 254] {
        let row = "$".repeat(coins);
        assert_eq!(
            proven_par(&puzzle(&format!("o{row}_"), TrapRule::Coins)),
            999 + 9 * coins as i32
        );
        let there_and_back = puzzle(&format!("o{row}\n_{row}"), TrapRule::Coins);
        assert_eq!(proven_par(&there_and_back), 999 + 18 * coins as i32);
    }
}

#[test]
fn a_far_drill_is_fetched_when_it_cuts_a_long_way_short() {
    // The drill is at the top of a shaft, above a corridor that winds to and fro.
    let row = |first: &str, fill: &str, last: &str| format!("{first}{}{last}\n", fill.repeat(248));
    let shaft = row("T", "#", "#") + &row(".", "#", "#").repeat(150);
    let winding =
        [row(".", ".", "."), row("#", "#", "."), row(".", ".", "."), row(".", "#", "#")].concat();
    let coins = [row("$", "$", "$"), row("#", "#", "$"), row("_", "$", "$")].concat();
    let game = Game::new(&puzzle(
        &[shaft, row("o", "#", "#"), winding.repeat(4), coins].concat(),
        TrapRule::Coins,
    ));
    let ending = game.clone().continued(&after(20_000_000, &game).best.unwrap().moves).unwrap();
    assert_eq!(ending.tally().walls_drilled, 3);
}
