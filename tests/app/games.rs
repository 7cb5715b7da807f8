//! Games across tabs, reloads and days.

use snake_labyrinth::{
    TrapRule,
    app::{
        address::{Address, Mode},
        home,
        home::Home,
        play::{Event, Move},
    },
    formats::link::Purpose,
    labyrinth::cpu::Walker,
    puzzles::daily::Tier,
};

use super::tab::*;

const STANDARD: &str = "#/standard/coins";

#[test]
fn watching_in_a_second_tab_leaves_the_first_its_moves() {
    for mode in [Mode::Walker(Walker::Clockwise), Mode::Best] {
        let one = Tab::new();
        let mut first = one.visit(STANDARD);
        let other = one.another();
        let mut second = other.visit(STANDARD);
        one.key_in(&mut first, &"EO".repeat(10));
        other.watch(&mut second, mode);
        assert_eq!(one.another().visit(STANDARD).saved_game.game().steps(), 20);
    }
}

#[test]
fn a_tab_that_has_fallen_behind_catches_up_instead_of_moving() {
    let (one, href) = (Tab::new(), link_to(DETOUR, Purpose::Play));
    let other = one.another();
    let (mut first, mut second) = (one.visit(&href), other.visit(&href));
    one.key_in(&mut first, "SEE");
    assert_eq!(other.make(&mut second, Move::Restart), [Event::FollowedAnotherTab]);
    other.key_in(&mut second, "E");
    one.refresh(&mut first);
    assert_eq!(first.saved_game.game().route().to_string(), "SEEE");
}

#[test]
fn a_daily_begun_before_midnight_is_still_there_and_still_counts() {
    let tab = Tab::new();
    let href = Address::parse("/daily", tab.today.get()).canonical().unwrap();
    let mut play = tab.visit(&href);
    let moves = best_moves(&play);
    tab.key_in(&mut play, &moves[..5]);

    tab.today.set(day("2026-12-25"));
    assert_eq!(tab.with(Home::open).daily_to_finish, Some(Tier::Regular.on(day("2026-12-24"))));
    tab.key_in(&mut tab.visit(&href), &moves[5..]);
    let home = tab.with(Home::open);
    assert_eq!((home.daily_to_finish, home.dailies[0].1.stars > 0, home.streak), (None, false, 1));
}

#[test]
fn an_opening_screen_left_overnight_moves_on() {
    let tab = Tab::new();
    let mut play = tab.visit(DAILY);
    let moves = best_moves(&play);
    tab.key_in(&mut play, &moves);
    let mut home = tab.with(Home::open);
    for (today, is_done, streak) in [
        ("2026-12-24", true, 1),
        ("2026-12-25", false, 1),
        ("2026-12-26", false, 1),
        ("2026-12-27", false, 0),
    ] {
        tab.today.set(day(today));
        tab.refresh(&mut home);
        assert_eq!((home.dailies[0].1.stars > 0, home.streak), (is_done, streak), "{today}");
    }
}

#[test]
fn the_opening_screen_remembers_the_trap_rule() {
    let tab = Tab::new();
    tab.act(&mut tab.with(Home::open), home::Action::ChooseTrapRule(TrapRule::Score));
    assert_eq!(tab.another().with(Home::open).play_href(), "#/standard/score");
    tab.key_in(&mut tab.visit(STANDARD), "E");
    assert_eq!(tab.with(Home::open).play_href(), "#/standard/score", "a game is no setting");
}

#[test]
fn a_map_with_no_route_has_no_game_to_show() {
    let tab = Tab::new();
    let mut play = tab.visit(&link_to("o#_", Purpose::Play));
    tab.watch(&mut play, Mode::Best);
    assert_eq!(play.shown_game(), None);
}
