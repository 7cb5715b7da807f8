use snake_labyrinth::{
    app::{
        address,
        address::Address,
        daily,
        daily::Statistics,
        home::Home,
        play::{Event, Move, NextStep, Timing},
    },
    puzzles::{
        calendar::{Month, Weekday},
        daily::Tier,
    },
};

use super::tab::*;

#[test]
fn either_maze_keeps_the_streak() {
    let tab = Tab::new();
    for (today, href) in [("2026-12-24", "#/daily"), ("2026-12-25", "#/daily-expert")] {
        tab.today.set(day(today));
        tab.solve(href);
    }
    assert_eq!(tab.with(daily::streak), 2);
    tab.today.set(day("2026-12-28"));
    tab.solve("#/daily");
    assert_eq!(
        tab.with(|context| Statistics::of(Tier::Regular, context)),
        Statistics { solved: 2, perfect: 2, streak: 1, longest_streak: 2 }
    );
}

#[test]
fn a_maze_keeps_the_streak_until_the_end_of_the_next_day() {
    let cases = [
        ("2026-12-30", Timing::Early),
        ("2026-12-25", Timing::Early),
        ("2026-12-24", Timing::Today),
        ("2026-12-23", Timing::InTime),
        ("2026-12-22", Timing::Late),
    ];
    for (date, timing) in cases {
        let (tab, href) = (Tab::new(), format!("#/daily/{date}"));
        assert_eq!(tab.solve(&href).daily_status.unwrap().timing, timing);
        assert_eq!(Tier::Regular.on(day(date)).earned(&tab.saves).stars, 3);
        assert_eq!(daily::is_kept(day(date), &tab.saves), timing != Timing::Late, "{date}");
    }
}

#[test]
fn a_maze_solved_early_counts_on_its_day() {
    let tab = Tab::new();
    tab.solve("#/daily");
    tab.solve("#/daily/2026-12-25");
    assert_eq!(tab.with(daily::streak), 1);
    tab.today.set(day("2026-12-25"));
    let home = tab.with(Home::open);
    assert_eq!((home.dailies[0].1.stars, home.streak), (3, 2));
}

#[test]
fn a_day_lost_at_the_date_line_can_be_made_up() {
    let tab = Tab::new();
    tab.solve("#/daily");
    tab.today.set(day("2026-12-26"));
    tab.solve("#/daily");
    let home = tab.with(Home::open);
    assert_eq!((home.streak, home.daily_to_finish), (1, Some(Tier::Regular.on(day("2026-12-25")))));
    tab.solve("#/daily/2026-12-25");
    tab.today.set(day("2026-12-27"));
    let home = tab.with(Home::open);
    assert_eq!((home.streak, home.daily_to_finish), (3, None));
}

#[test]
fn a_skipped_day_breaks_the_streak_until_it_is_made_up_and_the_longest_never_falls() {
    for makes_it_up in [false, true] {
        let tab = Tab::new();
        let streaks = || {
            let statistics = tab.with(|context| Statistics::of(Tier::Regular, context));
            (statistics.streak, statistics.longest_streak)
        };
        for date in 2..=6 {
            tab.today.set(day(&format!("2026-12-0{date}")));
            tab.solve("#/daily");
        }
        tab.today.set(day("2026-12-08"));
        assert_eq!(streaks(), (5, 5));
        let daily_status = tab.solve("#/daily").daily_status.unwrap();
        assert_eq!(streaks(), (1, 5));
        assert_eq!(daily_status.next, Some(Tier::Regular.on(day("2026-12-07"))));
        assert_eq!([daily_status.joined_streak, tab.with(Home::open).joined_streak], [Some(7); 2]);
        if makes_it_up {
            tab.solve("#/daily/2026-12-07");
        }
        tab.today.set(day("2026-12-09"));
        assert_eq!(streaks(), if makes_it_up { (7, 7) } else { (1, 5) });
    }
}

#[test]
fn yesterday_s_result_leads_to_today_s_maze() {
    for slip in ["", "EO"] {
        let tab = Tab::new();
        let mut play = tab.visit(DAILY);
        let best = best_moves(&play);
        tab.key_in(&mut play, &format!("{slip}{best}"));
        tab.today.set(day("2026-12-25"));
        tab.refresh(&mut play);
        let step = NextStep::OtherDaily;
        let steps =
            if slip.is_empty() { NextStep::offered(&play) } else { NextStep::in_menu(&play) };
        assert!(steps.contains(&step));
        assert_eq!(tab.take(&mut play, step), [Event::GoTo("#/daily/2026-12-25".into())]);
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
        tab.another().visit(DAILY).daily_status.and_then(|it| it.report).map(|report| report.tries)
    };
    assert_eq!(tries_after("E"), None);
    assert_eq!(tries_after(&format!("EO{best}")), Some(1));
    assert_eq!(tries_after(&format!("EOEO{best}")), Some(1));
    assert_eq!(tries_after(&best), Some(3));
    assert_eq!(tries_after(&best), Some(3));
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
    assert_eq!(play.daily_status.and_then(|it| it.report).unwrap().tries, 1);
}

#[test]
fn months_have_their_days_and_their_addresses() {
    for (text, lead_in, days, next) in
        [("2026-12", 1, 31, "2027-01"), ("2028-02", 1, 29, "2028-03")]
    {
        let month = Month::parse(text).unwrap();
        assert_eq!((month.lead_in(Weekday::Monday), month.days().count()), (lead_in, days));
        assert_eq!([Weekday::Sunday, Weekday::Wednesday].map(|day| month.lead_in(day)), [2, 6]);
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
