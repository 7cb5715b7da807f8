//! Tests of the prover alone, against brute force. In the whole solver the annealer usually has the
//! best route already, which would hide a prover that prunes too much.

use proptest::prelude::*;

use super::{Method, Pace, Prover};
use crate::{
    Game,
    common::{brute_force::*, directions, maps, seeded, under_either_rule},
    solver::{Best, maze::Maze},
};

const METHODS: [Method; 5] = [
    Method::Lookahead,
    Method::Tree { wall_toll: 0 },
    Method::Tree { wall_toll: 1 },
    Method::Tree { wall_toll: 3 },
    Method::Count,
];
const MOST_STEPS: usize = 1_000_000;

/// Checks that the prover keeps a sound bound and finds the best route, when it starts from a score
/// that is `behind` points short of the truth.
fn proves(prover: &mut Prover, game: &Game, truth: i32, behind: i32) -> Result<(), TestCaseError> {
    let maze = Maze::of(game);
    let mut best = truth - behind;
    for _ in 0..MOST_STEPS {
        let (_, path) = prover.step(best);
        let found = path.and_then(|path| Best::replayed(game, maze.moves(&path)));
        best = best.max(found.map_or(best, |found| found.score));
        prop_assert!(
            prover.bound().is_none_or(|bound| bound >= truth),
            "{:?} under {truth}",
            prover.bound()
        );
        if prover.bound() == Some(best) {
            return Ok(());
        }
    }
    Err(TestCaseError::fail("no proof"))
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn each_method_proves_the_truth_from_a_poor_incumbent(game in small_games(), behind in 0..40) {
        let Some(truth) = best_score(&game).filter(|_| !game.escaped()) else { return Ok(()) };
        for method in METHODS {
            let mut prover =
                Prover::with_method(&Maze::of(&game), truth - behind, Some(method), Pace::THRIFTY);
            proves(&mut prover, &game, truth, behind)?;
        }
    }

    /// Counting is the loosest of the tours' methods, and so leaves the pruning to the footprint.
    #[test]
    fn the_footprint_proves_the_truth_from_a_poor_incumbent(
        game in drilling_games(),
        behind in 0..40,
    ) {
        let Some(truth) = best_score(&game) else { return Ok(()) };
        for method in [Method::Count, Method::Lookahead] {
            let mut prover =
                Prover::with_method(&Maze::of(&game), truth - behind, Some(method), Pace::EAGER);
            proves(&mut prover, &game, truth, behind)?;
        }
    }

    #[test]
    fn its_tables_stay_true_for_later_positions(
        first in prop_oneof![small_games(), drilling_games()],
        pace in prop::sample::select(&[Pace::THRIFTY, Pace::EAGER]),
        method in prop::sample::select(&METHODS),
        walks in prop::collection::vec(directions(12), 3),
    ) {
        let maze = Maze::of(&first);
        let mut prover = Prover::with_method(&maze, 0, Some(method), pace);
        for tries in walks {
            let mut game = first.clone();
            for direction in tries {
                _ = game.step(direction);
            }
            if let Some(truth) = best_score(&game).filter(|_| !game.escaped()) {
                prover.return_to_first_position();
                prover.go_on(&game.route()[first.steps()..]);
                proves(&mut prover, &game, truth, 30)?;
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    /// These maps are too large for brute force. They have enough coins to sharpen bounds, and
    /// enough walls to share bits.
    #[test]
    fn the_methods_agree_on_larger_maps(game in middling_games()) {
        let proven = |method, pace| {
            let maze = Maze::of(&game);
            let mut best = 0;
            let mut prover = Prover::with_method(&maze, 0, Some(method), pace);
            (0..3_000).find_map(|_| {
                let (_, path) = prover.step(best);
                let found = path.and_then(|path| Best::replayed(&game, maze.moves(&path)));
                best = best.max(found.map_or(best, |found| found.score));
                prover.bound().filter(|&bound| bound <= best).map(|bound| (best, bound))
            })
        };
        let mut results =
            Vec::from_iter(METHODS.into_iter().filter_map(|method| proven(method, Pace::THRIFTY)));
        results.extend(proven(Method::Lookahead, Pace::EAGER));
        let highest = results.iter().map(|&(best, _)| best).max();
        prop_assert!(
            results.iter().all(|&(_, bound)| Some(bound) == highest || highest == Some(0)),
            "{results:?}"
        );
    }
}

/// Generates games that are beyond brute force. Rock above and below makes more walls than the
/// prover has bits for.
fn middling_games() -> impl Strategy<Value = Game> {
    let buried = maps(9, 6, "..............#########$$$$$$$$$!T").prop_map(|map| {
        let rock = format!("{}\n", "#".repeat(map.grid().size().width.into())).repeat(15);
        format!("{rock}{map}{rock}").parse().unwrap()
    });
    under_either_rule(buried).prop_map(|puzzle| Game::new(&puzzle))
}
