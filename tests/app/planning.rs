//! Pointing at a cell, and walking to it.

use proptest::prelude::*;
use snake_labyrinth::{
    Direction, Position,
    app::play::{Action, Move, Play, Preview, StatusLine},
    formats::link::Purpose,
    labyrinth::Event,
};

use super::tab::*;
use crate::common::{brute_force::small_games, seeded};

fn moves_of(play: &Play) -> String {
    play.saved_game.game().route().to_string()
}

#[test]
fn a_preview_drills_and_meets_a_trap_only_where_it_is_asked_to() {
    let cases = [
        ("o!._\n....", "", (2, 0), Some(("SEEN", 996, 0))),
        ("o!._\n....", "", (1, 0), Some(("E", 999, 0))),
        ("o!._", "", (2, 0), None),
        ("o_.", "", (2, 0), None),
        ("oT#._", "E", (3, 0), None),
        ("oT#._", "E", (2, 0), Some(("E", 998, 0))),
        ("o.#._", "", (2, 0), None),
        ("o$$$._", "EEE", (1, 0), Some(("OO", 1005, -20))),
        ("o$$$._\n......", "EEE", (0, 0), Some(("SONOO", 1022, 0))),
    ];
    for (map, played, (x, y), expected) in cases {
        let tab = Tab::new();
        let mut play = tab.visit(&link_to(map, Purpose::Play));
        tab.key_in(&mut play, played);
        tab.act(&mut play, Action::Point(Some(Position::new(x, y))));
        let found = play.preview().map(|it| (it.moves, it.arrival.score, it.arrival.bite_points));
        let expected = expected.map(|(moves, score, bite)| (route(moves).to_vec(), score, bite));
        assert_eq!(found, expected, "{map}");
        assert_eq!(StatusLine::of(&play, None) == StatusLine::NoWayThere, expected.is_none());
        assert!(!play.saved_game.log().has_seen_help);
    }
}

#[test]
fn a_first_tap_points_and_a_second_on_the_same_cell_walks() {
    let tab = Tab::new();
    let mut play = tab.visit(&link_to(DETOUR, Purpose::Play));
    for (x, y) in [(3, 0), (2, 0)] {
        tab.make(&mut play, Move::Tap(Position::new(x, y)));
    }
    assert_eq!(moves_of(&play), "");
    tab.make(&mut play, Move::Tap(Position::new(2, 0)));
    assert_eq!((moves_of(&play), play.preview()), ("E".to_owned(), None));
    tab.make(&mut play, Move::WalkOn);
    assert_eq!((moves_of(&play), play.mover.is_walking()), ("EE".to_owned(), false));

    tab.make(&mut play, Move::Tap(Position::new(4, 0)));
    tab.make(&mut play, Move::Step(Direction::South));
    assert_eq!(play.preview(), None);
}

#[test]
fn a_level_says_how_to_turn_back_where_that_is_free() {
    let tab = Tab::new();
    let mut play = tab.visit("#/levels/one-for-free");
    tab.key_in(&mut play, "EEEES");
    assert_ne!(StatusLine::of(&play, None), StatusLine::FreeTurn);
    tab.key_in(&mut play, "S");
    assert_eq!(StatusLine::of(&play, None), StatusLine::FreeTurn);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_preview_is_what_walking_it_does(game in small_games(), index in 0..1000usize) {
        let size = game.grid().size();
        let target = size.position(index % size.area());
        let Some(preview) = Preview::of(&game, target) else { return Ok(()) };
        let mut walked = game.clone();
        let met = Vec::from_iter(preview.moves.iter().map(|&way| walked.step(way).unwrap().event));
        prop_assert!(!met[..met.len() - 1].iter().any(|it| matches!(it, Event::Wall | Event::Trap)));
        prop_assert_eq!((walked.body().head(), walked.score()), (target, preview.arrival.score));
        prop_assert_eq!(met.contains(&Event::Bite), preview.arrival.bite_points < 0);
    }
}
