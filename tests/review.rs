use crate::common::{brute_force::*, *};
use proptest::prelude::*;
use snake_labyrinth::{
    Game, TrapRule,
    labyrinth::{
        review::{Cause, Cost, Reviewer},
        solver::SLICE,
    },
};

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
fn a_run_of_losing_moves_is_one_mistake_with_a_cause() {
    let cases = [
        ("o...._\n.$$$$.", "EEEEE", (1, 4, 38, Cause::CoinsLeft(4))),
        ("o.$._", "EOEEEE", (1, 1, 2, Cause::ExtraSteps(2))),
        ("o$$$._", "EEEOEEE", (3, 1, 22, Cause::Bite)),
        ("o$$$._\n###$##", "EEESNEE", (3, 1, 22, Cause::BiteAhead)),
        ("o$$$$!_\n####...", "EEEEEE", (4, 1, 18, Cause::Trap)),
        ("oT#$#$#_\n##......", "ESEEEEEEN", (1, 1, 2, Cause::WastedDrill)),
    ];
    for (map, moves, expected) in cases {
        let first = reviewed(&game(map, moves)).review().mistakes.remove(0);
        assert_eq!((first.after, first.moves, first.cost.points(), first.cause), expected, "{map}");
    }
}

#[test]
fn a_move_that_leaves_no_way_out_is_named() {
    let review = reviewed(&game("oT###_\n######", "ES")).review();
    assert_eq!((review.par, review.shut_in_by), (Some(995), Some(2)));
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
        prop_assert_eq!(review.par, truth[0]);
        prop_assert_eq!(
            review.mistakes.iter().map(|mistake| mistake.cost.points()).sum::<i32>(),
            expected.iter().map(|(_, cost)| cost.points()).sum::<i32>()
        );
        for mistake in review.mistakes {
            let better = game.rewound(mistake.after).continued(&mistake.better).unwrap();
            prop_assert_eq!(best_score(&better), truth[mistake.after]);
        }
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
