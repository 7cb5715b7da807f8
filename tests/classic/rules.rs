use std::collections::{HashMap, HashSet};

use proptest::prelude::*;
use snake_labyrinth::{
    Direction::{self, East, North, South, West},
    classic::{Ending, Field, Game, Variant},
    grid::{Cell, Position},
};

use crate::common::*;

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
        let mouse = game.mice()[0];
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
        let mut game = Game::new(field, Variant::Plain, 3);
        follow_circuit(&mut game, field, |game| game.ending().is_some());
        assert_eq!((game.ending(), game.mice()), (Some(Ending::FilledTheBoard), &[][..]));
        assert_eq!(game.score(), usize::from(field.side()).pow(2) - 2);
    }
}

#[test]
fn the_snake_waits_and_can_set_off_any_way() {
    for direction in Direction::ALL {
        let mut game = Game::new(Field::Small, Variant::Plain, 1);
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
        let mut game = Game::new(Field::Medium, Variant::Plain, 1);
        game.steer(East);
        presses.iter().for_each(|&direction| game.steer(direction));
        assert_eq!(headings(&mut game, 3), expected, "{presses:?}");
    }
}

#[test]
fn a_tight_circle_is_safe_at_length_four_and_fatal_at_five() {
    for (score, is_fatal) in [(2, false), (3, true)] {
        let mut game = Game::new(Field::Large, Variant::Plain, 1);
        let is_mid_row =
            |game: &Game| game.body().heading() == East && (10..20).contains(&game.body().head().x);
        follow_circuit(&mut game, Field::Large, |game| game.score() == score && is_mid_row(game));
        let neck = game.body().segments().nth(1).unwrap();
        [South, West, North].into_iter().for_each(|direction| game.steer(direction));
        headings(&mut game, 3);
        assert_eq!(game.ending(), is_fatal.then_some(Ending::HitBody(neck)));
    }
}

#[test]
fn a_seed_decides_the_mice() {
    let mut game = Game::new(Field::Small, Variant::Plain, 2026);
    let next_mouse = |score| {
        follow_circuit(&mut game, Field::Small, |game| game.score() == score);
        (game.mice()[0].x, game.mice()[0].y)
    };
    assert_eq!(
        Vec::from_iter((0..8).map(next_mouse)),
        [(9, 1), (5, 8), (4, 10), (7, 9), (1, 6), (8, 3), (6, 5), (3, 10)]
    );
}

#[test]
fn three_mice_run_out_only_with_the_floor() {
    let mut game = Game::new(Field::Small, Variant::ThreeMice, 5);
    for (score, mice) in [(0, 3), (95, 3), (96, 2), (97, 1), (98, 0)] {
        follow_circuit(&mut game, Field::Small, |game| game.score() == score);
        assert_eq!((game.mice().len(), game.ending().is_some()), (mice, mice == 0));
    }
}

#[test]
fn wrapping_leads_round_in_every_direction() {
    for direction in [North, East, South] {
        let mut game = Game::new(Field::Small, Variant::Wrap, 1);
        let start = game.body().head();
        game.steer(direction);
        headings(&mut game, 10);
        assert_eq!((game.body().head(), game.ending()), (start, None));
    }
}

#[test]
fn each_size_has_three_layouts_of_walls_with_all_their_floor_in_reach() {
    for field in Field::ALL {
        let games = (0..30).map(|seed| Game::new(field, Variant::Walls, seed));
        let layouts: HashMap<_, _> =
            games.map(|game| (game.grid().cells().to_vec(), game)).collect();
        assert_eq!(layouts.len(), 3);
        for mut game in layouts.into_values() {
            let (grid, mut reached) = (game.grid().clone(), vec![game.body().head()]);
            for index in 0.. {
                let Some(&at) = reached.get(index) else { break };
                for (_, next) in grid.size().neighbours(at) {
                    if grid[next] == Cell::Floor && !reached.contains(&next) {
                        reached.push(next);
                    }
                }
            }
            assert_eq!(reached.len(), grid.find(Cell::Floor).count());
            assert!(reached.len() < usize::from(field.side()).pow(2));
            game.steer(East);
            headings(&mut game, 3);
            assert_eq!(game.ending(), None, "there is room to set off");
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_snake_and_the_mice_keep_to_the_floor_and_apart(
        variant in prop::sample::select(&Variant::ALL),
        seed in any::<u64>(),
        turns in directions(60),
    ) {
        let mut game = Game::new(Field::Small, variant, seed);
        for direction in turns {
            game.steer(direction);
            game.tick();
            let taken: Vec<Position> = game.body().segments().chain(game.mice().iter().copied()).collect();
            prop_assert!(taken.iter().all(|&at| game.grid()[at] == Cell::Floor));
            prop_assert_eq!(taken.iter().collect::<HashSet<_>>().len(), taken.len());
        }
    }
}
