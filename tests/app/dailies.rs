use snake_labyrinth::app::{
    address::{self, Address},
    calendar::Month,
    daily::{self, Statistics, Tier, Timing},
    play::{Move, Play},
};

use super::tab::*;

fn solve(tab: &Tab, href: &str) -> Play {
    let mut play = tab.visit(href);
    let moves = best_moves(&play);
    tab.key_in(&mut play, &moves);
    play
}

#[test]
fn either_maze_keeps_the_streak() {
    let tab = Tab::new();
    for (today, href) in [("2026-12-24", "#/daily"), ("2026-12-25", "#/daily-expert")] {
        tab.today.set(day(today));
        solve(&tab, href);
    }
    assert_eq!(tab.with(daily::streak), 2);
    tab.today.set(day("2026-12-28"));
    solve(&tab, "#/daily");
    assert_eq!(
        tab.with(|context| Statistics::of(Tier::Regular, context)),
        Statistics { solved: 2, perfect: 2, streak: 1, longest_streak: 2 }
    );
}

#[test]
fn another_day_s_maze_earns_its_stars_but_no_streak() {
    for (date, timing) in
        [("2026-12-23", Timing::Late), ("2026-11-01", Timing::Late), ("2026-12-25", Timing::Early)]
    {
        let (tab, href) = (Tab::new(), format!("#/daily/{date}"));
        assert_eq!(tab.visit(&href).records.timing, Some(timing));
        solve(&tab, &href);
        let report = tab.another().load(&href).records.daily.unwrap();
        assert_eq!((report.stars, report.streak), (3, None), "{date}");
        assert_eq!(Tier::Regular.on(day(date)).stars(&tab.saves), 3);
        assert!(!daily::is_kept(day(date), &tab.saves));
    }
}

#[test]
fn the_tries_are_those_that_the_shared_result_took() {
    let tab = Tab::new();
    let mut play = tab.visit(DAILY);
    let best = best_moves(&play);
    let mut tries_after = |moves: &str| {
        tab.key_in(&mut play, moves);
        tab.make(&mut play, Move::Restart);
        tab.another().load(DAILY).records.daily.map(|report| report.tries)
    };
    assert_eq!(tries_after("E"), None);
    assert_eq!(tries_after(&format!("EO{best}")), Some(2));
    assert_eq!(tries_after(&format!("EOEO{best}")), Some(2));
    assert_eq!(tries_after(&best), Some(4));
    assert_eq!(tries_after(&best), Some(4));
}

#[test]
fn a_restart_that_is_undone_is_no_try() {
    let tab = Tab::new();
    let mut play = tab.visit(DAILY);
    let best = best_moves(&play);
    tab.key_in(&mut play, &best[..5]);
    for action in [Move::Restart, Move::Undo, Move::Restart, Move::Undo] {
        tab.make(&mut play, action);
    }
    tab.key_in(&mut play, &best[5..]);
    assert_eq!(play.records.daily.unwrap().tries, 1);
}

#[test]
fn months_have_their_days_and_their_addresses() {
    for (text, lead_in, days, next) in
        [("2026-12", 1, 31, "2027-01"), ("2028-02", 1, 29, "2028-03")]
    {
        let month = Month::parse(text).unwrap();
        assert_eq!((month.lead_in(), month.days().count()), (lead_in, days));
        assert_eq!(month.next(), Month::parse(next));
        assert_eq!(month.next().and_then(Month::previous), Some(month));
        let href = address::calendar(Tier::Expert, month);
        assert_eq!(
            Address::parse(&href[1..], day("2026-12-24")),
            Address::Calendar(Tier::Expert, month)
        );
    }
    assert_eq!(Month::parse("0000-01").unwrap().previous(), None);
    assert_eq!(Month::parse("9999-12").unwrap().next(), None);
}
