mod common;

use common::*;
use proptest::prelude::*;
use snake_labyrinth::{
    Direction::{self, East, North, South, West},
    classic::{Ending, Field, Game},
    grid::Position,
};

/// A circuit of the whole field: to and fro along the rows, then back up the first column.
fn circuit(at: Position, side: u16) -> Direction {
    match (at.x, at.y) {
        (1, 2..) => North,
        (x, y) if y % 2 == 1 => {
            if x < side {
                East
            } else {
                South
            }
        }
        (2, y) if y < side => South,
        _ => West,
    }
}

fn follow_circuit(game: &mut Game, field: Field, until: impl Fn(&Game) -> bool) {
    while !until(game) {
        assert_eq!(game.ending(), None);
        let mouse = game.mouse().unwrap();
        assert!(game.body().segment_at(mouse).is_none() && !field.size().is_on_border(mouse));
        game.steer(circuit(game.body().head(), field.side()));
        game.tick();
    }
}

fn headings(game: &mut Game, ticks: usize) -> Vec<Direction> {
    let tick = |_| {
        game.tick();
        game.body().heading()
    };
    (0..ticks).map(tick).collect()
}

#[test]
fn a_whole_game_keeps_the_mouse_off_the_body_and_ends_in_a_win() {
    for field in Field::ALL {
        let mut game = Game::new(field, 3);
        follow_circuit(&mut game, field, |game| game.ending().is_some());
        assert_eq!((game.ending(), game.mouse()), (Some(Ending::FilledTheBoard), None));
        assert_eq!(game.score(), usize::from(field.side()).pow(2) - 2);
    }
}

#[test]
fn the_snake_waits_and_can_set_off_any_way() {
    for direction in Direction::ALL {
        let mut game = Game::new(Field::Small, 1);
        game.tick();
        assert_eq!((game.body().head(), game.body().tail_len()), (Position::new(5, 5), 1));
        game.steer(direction);
        assert_eq!(headings(&mut game, 2), [direction; 2]);
        assert_eq!(game.ending(), None);
    }
}

#[test]
fn quick_turns_queue_and_repeats_and_reversals_do_not() {
    let cases: [(&[Direction], _); 4] = [
        (&[North, West], [North, West, West]),
        (&[West], [East, East, East]),
        (&[North, South], [North, North, North]),
        (&[East, East, North, North, West], [North, West, West]),
    ];
    for (presses, expected) in cases {
        let mut game = Game::new(Field::Medium, 1);
        game.steer(East);
        presses.iter().for_each(|&direction| game.steer(direction));
        assert_eq!(headings(&mut game, 3), expected, "{presses:?}");
    }
}

#[test]
fn a_tight_circle_is_safe_at_length_four_and_fatal_at_five() {
    for (score, is_fatal) in [(2, false), (3, true)] {
        let mut game = Game::new(Field::Large, 1);
        let is_mid_row =
            |game: &Game| game.body().heading() == East && (10..20).contains(&game.body().head().x);
        follow_circuit(&mut game, Field::Large, |game| game.score() == score && is_mid_row(game));
        let neck = game.body().segments().nth(1).unwrap();
        [South, West, North].into_iter().for_each(|direction| game.steer(direction));
        headings(&mut game, 3);
        assert_eq!(game.ending(), is_fatal.then_some(Ending::HitBody(neck)));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_seed_and_the_turns_decide_the_game(seed in any::<u64>(), turns in directions(60)) {
        let mut twins = [Game::new(Field::Small, seed), Game::new(Field::Small, seed)];
        for direction in turns {
            for game in &mut twins {
                game.steer(direction);
                game.tick();
                prop_assert!(game.body().segment_at(game.mouse().unwrap()).is_none());
            }
            let [one, other] = &twins;
            prop_assert_eq!((one.body(), one.mouse(), one.ending()), (other.body(), other.mouse(), other.ending()));
        }
    }
}
