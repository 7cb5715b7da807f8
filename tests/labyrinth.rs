use proptest::prelude::*;
use snake_labyrinth::{
    Direction, Game, Puzzle, Route, TrapRule,
    formats::{RouteError, text},
    labyrinth::{
        MAX_MOVES, Refusal,
        cpu::{GaveUp, STEP_LIMIT, Walker},
    },
};

use crate::common::*;

fn play(map: &str, moves: &str) -> Game {
    Game::replay(&puzzle(map, TrapRule::Coins), &moves.parse().unwrap()).unwrap()
}

#[test]
fn each_refusal_has_its_own_reason() {
    assert_eq!(play("o#_", "").effect(Direction::East), Err(Refusal::Wall));
    assert_eq!(play("o#_", "").effect(Direction::North), Err(Refusal::Edge));
    assert_eq!(play("o_.", "E").effect(Direction::East), Err(Refusal::Escaped));
    let longest = play("o._", &"EO".repeat(MAX_MOVES / 2));
    assert_eq!(longest.effect(Direction::East), Err(Refusal::TooLong));
}

#[test]
fn typed_routes_name_what_is_wrong() {
    assert_eq!(
        "e, e\nx".parse::<Route>(),
        Err(RouteError::UnknownLetter { number: 3, symbol: 'x' })
    );
    assert_eq!("E".repeat(MAX_MOVES + 1).parse::<Route>(), Err(RouteError::TooLong));
}

#[test]
fn the_exit_is_cut_off_once_the_drills_are_wasted() {
    let map = "#####\noT##_\n#####";
    assert!(!play(map, "EN").exit_is_cut_off());
    assert!(play(map, "ENOSS").exit_is_cut_off());
}

#[test]
fn the_route_picture_keeps_start_and_exit_and_shows_a_snake_still_inside() {
    assert_eq!(text::route_picture(&play("o $ _\n# $ #", "EEEE")), "o..._\n# $ #\n");
    assert_eq!(text::route_picture(&play("o $ _\n# $ #", "EEE")), "o.*@_\n# $ #\n");
}

#[test]
fn walkers_say_why_they_give_up() {
    let outcome = |walker: Walker, map| walker.play(&puzzle(map, TrapRule::Coins));
    let island = "#######\no.....#\n#.....#\n#.._..#\n#.....#\n#.....#\n#######";
    assert_eq!(outcome(Walker::Clockwise, island).1, Some(GaveUp::Circling));
    assert_eq!(outcome(Walker::Anticlockwise, "o#_").1, Some(GaveUp::WalledIn));
    let (game, reason) = outcome(Walker::Random { seed: 1 }, "o.#_");
    assert_eq!((game.steps(), reason), (STEP_LIMIT, Some(GaveUp::StepLimit)));
}

#[test]
fn from_open_floor_a_follower_walks_straight_then_turns() {
    let room = puzzle("###_##\n#....#\n#.o..#\n#....#\n######", TrapRule::Coins);
    assert_eq!(Walker::Anticlockwise.play(&room).0.route().to_string(), "EENON");
    assert_eq!(Walker::Clockwise.play(&room).0.route().to_string(), "EESOOONNEEN");
}

#[test]
fn a_random_seed_always_gives_the_same_run() {
    let room = puzzle("o..\n...\n.._", TrapRule::Coins);
    assert_eq!(Walker::Random { seed: 7 }.play(&room).0.route().to_string(), "SNEESNOOSSNENESNSS");
}

#[test]
fn both_followers_leave_the_standard_map_by_different_routes() {
    let standard = Puzzle::new(snake_labyrinth::puzzles::standard_map(), TrapRule::Coins);
    let [left, right] = [Walker::Clockwise, Walker::Anticlockwise].map(|w| w.play(&standard).0);
    assert!(left.escaped() && right.escaped());
    assert_ne!(left.route(), right.route());
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn typed_moves_are_read_whole_or_refused(text in "[NSEOWnsew, \n]{0,30}\\PC{0,2}") {
        let letters: String = text.to_ascii_uppercase().replace('W', "O").split(|c: char| c == ',' || c.is_whitespace()).collect();
        let expected = Some(letters).filter(|letters| letters.chars().all(|c| "NSEO".contains(c)));
        prop_assert_eq!(text.parse::<Route>().ok().map(|route| route.to_string()), expected);
    }

    #[test]
    fn the_score_follows_the_formula(game in games()) {
        if game.puzzle().trap_rule == TrapRule::Coins || game.traps() == 0 {
            prop_assert_eq!(game.score(), 1000 + 10 * game.coins() as i32 - game.steps() as i32);
        }
    }

    #[test]
    fn a_move_is_worth_what_its_effect_says(mut game in games(), tries in directions(8)) {
        for direction in tries {
            let before = game.clone();
            match game.step(direction) {
                Ok(effect) => prop_assert_eq!(game.score(), before.score() - 1 + effect.points),
                Err(_) => prop_assert_eq!(&game, &before),
            }
        }
    }

    #[test]
    fn no_game_that_gets_out_was_ever_cut_off(game in games()) {
        for steps in (0..game.steps()).filter(|_| game.escaped()) {
            prop_assert!(!game.rewound(steps).exit_is_cut_off());
        }
    }

    #[test]
    fn rewinding_restores_the_whole_game(game in games(), tries in directions(20)) {
        let mut later = game.clone();
        for direction in tries {
            later.step(direction).ok();
        }
        prop_assert_eq!(later.rewound(game.steps()), game);
    }
}
