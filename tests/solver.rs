use proptest::prelude::*;
use snake_labyrinth::{
    Game, Map, Puzzle, Route, TrapRule,
    grid::{Cell, Dice, Grid, Position, Size},
    puzzles::MapSpec,
    solver::{Findings, Role, Solver},
};

use crate::common::{brute_force::*, *};

fn after(work: u64, game: &Game) -> Findings {
    let mut solver = Solver::new(game);
    solver.advance(work);
    solver.findings().clone()
}

/// Holds the solver to the truth after every slice, not only at the end.
fn agrees_with_brute_force(solver: &mut Solver, game: &Game) -> Result<(), TestCaseError> {
    let truth = best_score(game);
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

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn score_bound_and_proof_match_brute_force(game in prop_oneof![small_games(), drilling_games()]) {
        agrees_with_brute_force(&mut Solver::new(&game), &game)?;
    }

    #[test]
    fn so_they_do_as_one_solver_moves_about_a_puzzle(
        mut game in small_games(),
        changes in prop::collection::vec((0..4usize, directions(6), 0..20_000u64), 4),
    ) {
        let mut solver = Solver::new(&game);
        for (taken_back, tries, head_start) in changes {
            solver.advance(head_start);
            game = game.rewound(game.steps().saturating_sub(taken_back));
            tries.into_iter().for_each(|direction| _ = game.step(direction));
            solver.move_to(&game);
            if head_start % 2 == 0 {
                agrees_with_brute_force(&mut solver, &game)?;
            }
        }
    }

    #[test]
    fn no_route_is_told_from_a_hard_one(puzzle in under_either_rule(maps(9, 2, "#########.T"))) {
        let game = Game::new(&puzzle);
        agrees_with_brute_force(&mut Solver::new(&game), &game)?;
    }
}

#[test]
fn drills_that_only_seem_enough_are_no_route() {
    // Fetching the second drill uses two walls, and four are left for five.
    let game = Game::new(&puzzle("T###oT#####_", TrapRule::Coins));
    assert!(!game.exit_is_cut_off() && !after(0, &game).is_final());
    assert!(matches!(after(100_000, &game), Findings { best: None, bound: None, .. }));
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
    let standard = Puzzle::new(snake_labyrinth::puzzles::standard_map(), TrapRule::Coins);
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

#[test]
fn a_solver_that_moves_on_keeps_its_tables_and_its_route() {
    let start =
        Game::new(&puzzle(include_str!("../static/levels/two-vaults.txt"), TrapRule::Coins));
    let mut solver = Solver::new(&start);
    solver.advance(2_000_000_000);
    let best = solver.findings().best.clone().unwrap();
    solver.move_to(&start.clone().continued(&best.moves[..2]).unwrap());
    assert_eq!(solver.findings().proven_score(), Some(best.score));

    let strayed = start.continued(&"EOE".parse::<Route>().unwrap()).unwrap();
    let mut fresh = Solver::new(&strayed);
    solver.move_to(&strayed);
    assert_eq!(solver.findings().score(), Some(best.score - 2));
    for solver in [&mut solver, &mut fresh] {
        solver.advance(2_000_000_000);
    }
    assert_eq!(solver.findings().proven_score(), fresh.findings().proven_score());
    assert!(10 * solver.work_done() < fresh.work_done());
}

#[test]
fn a_floor_full_of_coins_is_swept() {
    for (start, exit) in [((0, 0), (99, 99)), ((40, 60), (0, 50)), ((0, 30), (50, 50))] {
        let mut grid = Grid::filled(Size::new(100, 100), Cell::Coin);
        grid[Position::new(start.0, start.1)] = Cell::Start;
        grid[Position::new(exit.0, exit.1)] = Cell::Exit;
        let game = Game::new(&Puzzle::new(Map::new(grid).unwrap(), TrapRule::Coins));
        let score = after(3_000_000, &game).score().unwrap();
        assert!(score > 1000 + 9 * 9_500, "{score} from {start:?} to {exit:?}");
    }
}

#[test]
fn a_maze_without_loops_is_proven_however_many_coins_its_dead_ends_hold() {
    let teeth = format!("#{}\n", "$#".repeat(100)).repeat(4);
    let comb = format!("o{}_\n{teeth}", ".".repeat(199));
    assert_eq!(proven_par(&puzzle(&comb, TrapRule::Coins)), 1000 - 200 - 2 + 10);
}

/// Depth first: always the nearest coin over cells that it has never entered, and back out of dead ends.
/// Returns the best score with which it passes the exit.
fn simple_walk(map: &Map) -> i32 {
    let (grid, size) = (map.grid(), map.grid().size());
    let mut is_seen = vec![false; size.area()];
    let (mut stack, mut best) = (vec![(map.start(), 1000)], i32::MIN);
    while let Some((at, score)) = stack.pop() {
        if std::mem::replace(&mut is_seen[size.index(at)], true) {
            continue;
        }
        let first = stack.len();
        for (_, next) in size.neighbours(at) {
            match grid[next] {
                Cell::Exit => best = best.max(score - 1),
                Cell::Coin => stack.push((next, score + 9)),
                Cell::Floor => stack.insert(first, (next, score - 1)),
                _ => {}
            }
        }
    }
    best
}

#[test]
fn a_rich_maze_is_never_solved_worse_than_by_a_simple_walk() {
    for (side, coins, traps, least) in
        [(256, 40_000, 0, 180_831), (128, 5_000, 100, 8_000), (64, 1_500, 0, 8_000)]
    {
        let map =
            MapSpec { size: Size::new(side, side), coins, traps, drills: 0 }.generate(1).unwrap();
        let game = Game::new(&Puzzle::new(map.clone(), TrapRule::Coins));
        let score = after(500 * u64::from(side).pow(2), &game).score().unwrap();
        assert!(score > simple_walk(&map).max(least), "{score} on {side}");
    }
}

#[test]
fn a_leader_takes_what_its_assistant_finds_and_believes_no_bad_route() {
    let game = Game::new(&puzzle(include_str!("../bench/maps/loops-080.txt"), TrapRule::Coins));
    let (mut leader, mut assistant) =
        (Solver::new(&game), Solver::member(&game, Role::Assistant, 1));
    leader.advance(100_000);
    assistant.advance(10_000_000);
    let mut news = assistant.take_news().unwrap();
    assert!(!news.tours.is_empty() && assistant.take_news().is_none());
    assert!(leader.findings().score() < assistant.findings().score());
    leader.hear(&news);
    assert_eq!(leader.findings().best, assistant.findings().best);

    (news.best, news.tours) = ("NNNN".parse().ok(), vec!["OOOO".parse().unwrap()]);
    leader.hear(&news);
    leader.advance(10_000_000);
    assert!(leader.findings().score() >= assistant.findings().score());
}

#[test]
fn a_game_and_a_solver_can_move_to_another_thread() {
    let game = Game::new(&puzzle("o._\n.$.", TrapRule::Coins));
    let mut solver = Solver::new(&game);
    let finished = std::thread::spawn(move || {
        solver.advance(10_000_000);
        game.continued(&solver.findings().best.as_ref().unwrap().moves).unwrap()
    });
    assert_eq!(finished.join().unwrap().score(), 1006);
}
