use proptest::prelude::*;
use snake_labyrinth::{
    Game, TrapRule,
    analysis::review::{Cost, Part::*, Reviewer},
    solver::SLICE,
};

use crate::common::{brute_force::*, *};

fn reviewed(game: &Game) -> Reviewer {
    let mut reviewer = Reviewer::new(game);
    (0..10_000).for_each(|_| reviewer.advance(SLICE));
    assert!(reviewer.is_final());
    reviewer
}

fn game(map: &str, moves: &str) -> Game {
    Game::replay(&puzzle(map, TrapRule::Coins), &moves.parse().unwrap()).unwrap()
}

#[test]
fn a_run_of_losing_moves_is_one_mistake_with_both_sides_of_its_trade() {
    let cases: [(_, _, _, &[_]); 7] = [
        ("o...._\n.$$$$.", "EEEEE", (1, 4, 38), &[(CoinsPickedUp, -40), (Steps, 2)]),
        ("o.$._", "EOEEEE", (1, 1, 2), &[(Steps, -2)]),
        ("o$$$._", "EEEOEEE", (3, 1, 22), &[(PointsLostToBites, -20), (Steps, -2)]),
        (
            "o$$$._\n###$##",
            "EEESNEE",
            (3, 1, 22),
            &[(PointsLostToBites, -30), (Steps, -2), (CoinsPickedUp, 10)],
        ),
        ("o$$$$!_\n####...", "EEEEEE", (4, 1, 18), &[(PointsLostToTraps, -20), (Steps, 2)]),
        ("oT#$#$#_\n##......", "ESEEEEEEN", (1, 1, 2), &[(Steps, -2)]),
        ("oT._\n####\n##$#", "EEE", (2, 1, 6), &[(CoinsPickedUp, -10), (Steps, 4)]),
    ];
    for (map, moves, run, parts) in cases {
        let first = reviewed(&game(map, moves)).review().mistakes.remove(0);
        let found = Vec::from_iter(first.differences().iter().map(|it| (it.part, it.points())));
        assert_eq!((first.after, first.moves, first.cost.points()), run, "{map}");
        assert_eq!(found, parts, "{map}");
    }
}

#[test]
fn a_move_that_leaves_no_way_out_is_named() {
    let review = reviewed(&game("oT###_\n######", "ES")).review();
    assert_eq!((review.par(), review.shut_in_by), (Some(995), Some(2)));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_loss_is_the_true_one_and_its_better_move_loses_nothing(game in small_games()) {
        let truth: Vec<_> = (0..=game.steps()).map(|steps| best_score(&game.rewound(steps))).collect();
        let lost = |number: usize| Some((number, Cost::Exactly(truth[number - 1]? - truth[number]?)));
        let expected: Vec<_> = (1..=game.steps()).filter_map(lost).filter(|(_, cost)| cost.points() > 0).collect();

        let reviewer = reviewed(&game);
        prop_assert_eq!(reviewer.losses().map(|loss| (loss.number, loss.cost)).collect::<Vec<_>>(), expected.clone());
        let review = reviewer.review();
        prop_assert_eq!(review.par(), truth[0]);
        prop_assert_eq!(
            review.mistakes.iter().map(|mistake| mistake.cost.points()).sum::<i32>(),
            expected.iter().map(|(_, cost)| cost.points()).sum::<i32>()
        );
        for mistake in &review.mistakes {
            for (steps, way) in [(mistake.after, &mistake.better), (mistake.after + mistake.moves, &mistake.then)] {
                let ended = game.rewound(steps).continued(&way.moves).unwrap();
                prop_assert!(ended.escaped());
                prop_assert_eq!((Some(ended.score()), Some(way.ending.score)), (truth[steps], truth[steps]));
            }
            prop_assert_eq!(mistake.differences().iter().map(|it| it.points()).sum::<i32>(), -mistake.cost.points());
        }
    }

    #[test]
    fn one_reviewer_can_follow_a_game_as_it_is_played(
        mut game in small_games(),
        changes in prop::collection::vec((0..4usize, directions(6), 0..30), 4),
    ) {
        let mut reviewer = Reviewer::new(&game);
        for (taken_back, tries, slices) in changes {
            (0..slices).for_each(|_| reviewer.advance(20_000));
            game = game.rewound(game.steps().saturating_sub(taken_back));
            tries.into_iter().for_each(|direction| _ = game.step(direction));
            reviewer.turn_to_game(&game);
        }
        (0..10_000).for_each(|_| reviewer.advance(SLICE));
        let facts = |reviewer: Reviewer| {
            let review = reviewer.review();
            let mistakes = Vec::from_iter(review.mistakes.iter().map(|it| (it.after, it.moves, it.cost, it.then.ending.score)));
            (review.par(), review.is_proven, review.reviewed, review.shut_in_by, mistakes)
        };
        prop_assert_eq!(facts(reviewer), facts(reviewed(&game)));
    }

    #[test]
    fn an_unfinished_review_claims_no_more_than_is_true(game in small_games(), slices in 0..60) {
        let mut reviewer = Reviewer::new(&game);
        (0..slices).for_each(|_| reviewer.advance(2_000));
        for loss in reviewer.losses() {
            let [before, after] = [1, 0].map(|back| best_score(&game.rewound(loss.number - back)).unwrap());
            match loss.cost {
                Cost::Exactly(points) => prop_assert_eq!(points, before - after),
                Cost::AtLeast(points) => prop_assert!(points <= before - after),
                Cost::About(points) => prop_assert!(points > 0),
            }
        }
    }
}
