//! Games across tabs, reloads and days.

use snake_labyrinth::{
    TrapRule,
    app::{
        address::{Address, Mode},
        daily::Tier,
        editor::Editor,
        home::{self, Home},
        play::{Event, Move, NextStep},
        progress,
    },
    labyrinth::{Difficulty, cpu::Walker, link::Purpose},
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
        assert_eq!(one.another().load(STANDARD).session.game().steps(), 20);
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
    assert_eq!(first.session.game().route().to_string(), "SEEE");
}

#[test]
fn a_visit_starts_a_finished_level_again_without_touching_the_saved_game() {
    let tab = Tab::new();
    tab.key_in(&mut tab.visit(LEVEL), LEVEL_AT_PAR);
    let mut again = tab.visit(LEVEL);
    tab.hint(&mut again);
    tab.refresh(&mut again);
    assert_eq!((again.session.game().steps(), again.session.is_assisted()), (0, true));
    assert_eq!(tab.another().load(LEVEL).stars(), Some(3));
}

#[test]
fn a_finished_daily_or_challenge_reopens_on_its_result() {
    for href in [DAILY.to_owned(), link_to(DETOUR, Purpose::Beat(route("EEEEE")))] {
        let tab = Tab::new();
        let mut play = tab.visit(&href);
        let moves = best_moves(&play);
        tab.key_in(&mut play, &moves);
        let finish = finish_of(&play).clone();
        assert_eq!(*finish_of(&tab.visit(&href)), finish);
        tab.make(&mut play, Move::Restart);
        assert_eq!(*finish_of(&tab.visit(&href)), finish);
    }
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
    tab.key_in(&mut tab.load(&href), &moves[5..]);
    let home = tab.with(Home::open);
    assert_eq!((home.daily_to_finish, home.dailies[0].1 > 0, home.streak), (None, false, 1));
}

#[test]
fn an_opening_screen_left_overnight_moves_on() {
    let tab = Tab::new();
    let mut play = tab.visit(DAILY);
    let moves = best_moves(&play);
    tab.key_in(&mut play, &moves);
    let mut home = tab.with(Home::open);
    for (today, is_done, streak) in
        [("2026-12-24", true, 1), ("2026-12-25", false, 1), ("2026-12-26", false, 0)]
    {
        tab.today.set(day(today));
        tab.refresh(&mut home);
        assert_eq!((home.dailies[0].1 > 0, home.streak), (is_done, streak), "{today}");
    }
}

#[test]
fn an_endless_maze_is_listed_until_it_is_finished() {
    let tab = Tab::new();
    let mut play = tab.visit("#/endless/easy/1");
    let moves = best_moves(&play);
    assert_eq!(tab.with(progress::unfinished_endless), []);
    tab.key_in(&mut play, &moves[..1]);
    assert_eq!(tab.another().with(progress::unfinished_endless), [(Difficulty::Easy, 1)]);
    tab.key_in(&mut play, &moves[1..]);
    assert_eq!(tab.with(progress::unfinished_endless), []);
}

#[test]
fn the_opening_screen_remembers_the_trap_rule() {
    let tab = Tab::new();
    tab.act(&mut tab.with(Home::open), home::Action::ChooseTrapRule(TrapRule::Score));
    assert_eq!(tab.another().with(Home::open).play_href(), "#/standard/score");
    tab.key_in(&mut tab.visit(STANDARD), "E");
    assert_eq!(tab.with(Home::open).play_href(), STANDARD);
}

#[test]
fn the_comparison_uses_the_seed_of_the_last_random_run() {
    let tab = Tab::new();
    let mut play = tab.visit("#/standard/coins/random/77");
    tab.take(&mut play, NextStep::PlayYourself);
    assert_eq!(play.random_seed, 77);
}

#[test]
fn a_map_with_no_route_has_no_game_to_show() {
    let tab = Tab::new();
    let mut play = tab.visit(&link_to("o#_", Purpose::Play));
    tab.watch(&mut play, Mode::Best);
    assert_eq!(play.shown_game(), None);
}

/// Exported from the first release after playing it. Never change it.
#[test]
fn all_that_the_first_release_stored_opens_whole() {
    let tab = Tab::new();
    tab.memory.restore(include_str!("../data/backup-v1-played.json"));
    let home = tab.with(Home::open);
    assert_eq!((home.stars, home.dailies[0].1 > 0, home.streak), (5, true, 1));
    assert_eq!(tab.load(LEVEL).stars(), Some(3));
    assert_eq!(tab.visit("#/endless/easy/1").session.game().steps(), 4);

    let mut restarted = tab.visit("#/levels/scenic-route");
    assert_eq!((restarted.session.game().steps(), restarted.session.is_assisted()), (3, false));
    for _ in 0..4 {
        tab.make(&mut restarted, Move::Undo);
    }
    assert!(finish_of(&restarted).is_assisted);

    let daily = tab.visit(DAILY).records.daily.unwrap();
    assert_eq!((daily.stars, daily.is_assisted), (3, false));
    let challenge = tab.visit("#m10008r6hoLbW8X1Fg51TVkk0WjeGBSp7oG8Rep7Rl0ufI2TbjzU");
    assert_eq!(challenge.challenge(), Some(&finish_of(&challenge).game));
    assert_eq!(&**tab.with(Editor::open).document.text(), "o half done");
}
