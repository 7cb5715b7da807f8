//! What counts as help, and what it does to a result.

use snake_labyrinth::{
    Solver,
    app::{
        address::Mode,
        best_route::Par,
        home::Home,
        jobs::{Answer, Progress, task},
        play,
        play::{Action, Event, Move, NextStep, Panel, Phase, Play},
        progress,
    },
    formats::link::Purpose,
    grid::Position,
    labyrinth::cpu::Walker,
    puzzles::levels,
};

use super::tab::*;

fn level_stars(tab: &Tab) -> u8 {
    progress::level_stars(levels::all().next().unwrap(), &tab.saves)
}

fn paste(tab: &Tab, play: &mut Play, moves: &str) {
    tab.act(play, Action::Open(Panel::TypeMoves));
    tab.act(play, Action::Type(Some(moves.into())));
    tab.make(play, Move::PlayTyped { from_start: false });
}

fn level_link(purpose: Purpose) -> String {
    link_to(include_str!("../../static/levels/first-steps.txt"), purpose)
}

#[test]
fn only_help_is_noted_as_help() {
    type Sight = fn(&Tab, &mut Play);
    let sights: [(&str, Sight, bool); 8] = [
        ("a hint", |tab, play| tab.hint(play), true),
        ("the best route", |tab, play| tab.watch(play, Mode::Best), true),
        ("pasted moves", |tab, play| paste(tab, play, "E"), true),
        ("pasted moves that were refused", |tab, play| paste(tab, play, "NNNN"), false),
        ("a wall follower", |tab, play| tab.watch(play, Mode::Walker(Walker::Clockwise)), false),
        ("one's own best", |tab, play| tab.watch(play, Mode::OwnBest), false),
        (
            "one's own link",
            |tab, _| drop(tab.visit(&level_link(Purpose::Watch(route(LEVEL_SHORT))))),
            false,
        ),
        (
            "a friend's link",
            |tab, _| drop(tab.visit(&level_link(Purpose::Watch(route(LEVEL_AT_PAR))))),
            true,
        ),
    ];
    for (name, see, is_help) in sights {
        let tab = Tab::new();
        let mut play = tab.visit(LEVEL);
        tab.key_in(&mut play, LEVEL_SHORT);
        tab.make(&mut play, Move::Restart);
        tab.key_in(&mut play, "E");
        see(&tab, &mut play);
        assert_eq!(tab.another().visit(LEVEL).has_help(), is_help, "{name}");
    }
}

#[test]
fn the_best_route_seen_afterwards_changes_no_result() {
    let tab = Tab::new();
    let mut play = tab.visit(LEVEL);
    tab.key_in(&mut play, LEVEL_AT_PAR);
    let finish = finish_of(&play);
    assert_eq!((play.stars(), finish.had_help), (Some(3), false));

    tab.watch(&mut play, Mode::Best);
    assert_eq!(finish_of(&tab.another().visit(LEVEL)), finish);
    tab.take(&mut play, NextStep::PlayYourself);
    assert_eq!(play.saved_game.game().steps(), 0);

    tab.key_in(&mut play, LEVEL_AT_PAR);
    assert_eq!(finish_of(&play), finish);
    tab.make(&mut play, Move::Undo);
    tab.make(&mut play, Move::Redo);
    assert_eq!((play.stars(), play.saved_game.scores().tries.len()), (Some(3), 1), "the same try");
    assert_eq!(level_stars(&tab), 3);
}

#[test]
fn help_costs_no_star_and_only_a_daily_s_crown() {
    for href in [LEVEL, "#/endless/easy/1", DAILY] {
        for uses_help in [false, true] {
            let tab = Tab::new();
            let mut play = tab.visit(href);
            if uses_help {
                tab.hint(&mut play);
            }
            let play = tab.solve(href);
            let has_crown = href == DAILY && !uses_help;
            assert_eq!((play.stars(), play.has_crown()), (Some(3), has_crown), "{href}");
            assert_eq!(tab.with(Home::open).dailies[0].1.has_crown, has_crown);
        }
    }
}

#[test]
fn a_daily_shares_its_best_try_with_its_label() {
    let tab = Tab::new();
    let mut play = tab.visit(DAILY);
    let best = best_moves(&play);
    tab.key_in(&mut play, &with_a_slip(&best));
    tab.review(&mut play);
    tab.solve("#/endless/medium/20261224");
    let report = tab.visit(DAILY).daily_status.unwrap().report.unwrap();
    assert_eq!((report.score, report.stars, report.tries), (report.par, 3, 2));
    assert!(report.had_help && !report.has_crown);
}

#[test]
fn no_cpu_s_route_is_offered_as_a_challenge() {
    let tab = Tab::new();
    let mut play = tab.visit(&link_to(DETOUR, Purpose::Play));
    for mode in [Mode::Best, Mode::Walker(Walker::Clockwise)] {
        tab.watch(&mut play, mode);
        assert!(play.shown_game().unwrap().escaped() && play.saved_game.best().is_none());
    }
}

#[test]
fn play_it_yourself_never_opens_an_old_result() {
    let tab = Tab::new();
    tab.solve(LEVEL);
    for href in [format!("{LEVEL}/best"), level_link(Purpose::Watch(route(LEVEL_SHORT)))] {
        tab.take(&mut tab.visit(&href), NextStep::PlayYourself);
        let play = tab.solve(LEVEL);
        tab.take(&mut tab.visit(&href), NextStep::PlayYourself);
        assert_eq!(tab.visit(LEVEL).phase(), Phase::Playing);
        assert_eq!(tab.visit(LEVEL).saved_game.scores(), play.saved_game.scores());
    }
}

#[test]
fn a_hint_after_a_restart_leaves_undo_alone() {
    let tab = Tab::new();
    let mut play = tab.visit(LEVEL);
    tab.key_in(&mut play, "EEN");
    tab.make(&mut play, Move::Restart);
    tab.hint(&mut play);
    tab.make(&mut play, Move::Undo);
    assert_eq!(play.saved_game.game().steps(), 3);
}

#[test]
fn watching_a_route_on_a_level_leads_back_to_the_level() {
    let tab = Tab::new();
    tab.key_in(&mut tab.visit(LEVEL), LEVEL_SHORT);
    for href in [format!("{LEVEL}/yours"), level_link(Purpose::Watch(route(LEVEL_SHORT)))] {
        let mut play = tab.visit(&href);
        assert!(matches!(play.phase(), Phase::Watching(_)));
        assert_eq!(
            tab.take(&mut play, NextStep::PlayYourself).pop(),
            Some(Event::GoTo(LEVEL.into()))
        );
    }
    tab.solve(LEVEL);
    assert_eq!(level_stars(&tab), 3);
}

#[test]
fn a_hint_that_never_came_is_no_help() {
    let tab = Tab::new();
    let mut play = tab.visit(LEVEL);
    tab.act(&mut play, Action::Hint);
    tab.key_in(&mut play, "E");
    tab.answer_searches(&mut play);
    assert!(!play.has_help());
}

#[test]
fn a_hint_shows_no_less_than_is_known_to_be_within_reach() {
    let tab = Tab::new();
    let mut play = tab.visit(&link_to(DETOUR, Purpose::Play));
    tab.answer_searches(&mut play);
    tab.key_in(&mut play, "EO");
    tab.ask_for_goal(&mut play);
    assert_eq!(promise(&play), Par::SoFar(1031));

    // A worker that has only just begun knows less.
    let mut beginner = Solver::new(play.saved_game.game());
    beginner.advance(1);
    assert!(beginner.findings().score() < Some(1031));
    let progress = Progress {
        answer: Some(Answer::BestRoute(beginner.findings().clone())),
        is_working: false,
        ..Progress::STARTED
    };
    let job = play.task(play::TaskKind::Hint).unwrap().order().unwrap().job;
    tab.act(
        &mut play,
        Action::Task(play::TaskKind::Hint, task::Action::Reply(job, Some(progress))),
    );
    assert_eq!(promise(&play), Par::Found(1031));
}

fn walking() -> (Tab, Play) {
    let tab = Tab::new();
    let mut play = tab.visit(&link_to("o....\n####_", Purpose::Play));
    tab.act(&mut play, Action::Point(Some(Position::new(4, 0))));
    tab.make(&mut play, Move::Tap(Position::new(4, 0)));
    tab.make(&mut play, Move::WalkOn);
    (tab, play)
}

#[test]
fn a_hint_or_an_undo_stops_a_walk() {
    let (tab, mut play) = walking();
    tab.hint(&mut play);
    assert_eq!((play.saved_game.game().steps(), play.mover.is_walking()), (2, false));
    assert!(play.hinted_cell().is_some());

    let (tab, mut play) = walking();
    tab.make(&mut play, Move::Undo);
    assert_eq!((play.saved_game.game().steps(), play.mover.is_walking()), (1, false));
}

#[test]
fn typed_moves_start_where_a_walk_ends() {
    let (tab, mut play) = walking();
    paste(&tab, &mut play, "E");
    let refused = play.mover.typing.refused.as_ref().unwrap();
    assert_eq!((play.saved_game.game().steps(), refused.misstep.illegal.number), (4, 1));
    assert!(!play.has_help());
}

/// A link to today's maze, and its best moves.
fn daily_link(purpose: impl Fn(&str) -> Purpose) -> (String, String) {
    let daily = Tab::new().visit(DAILY);
    let best = best_moves(&daily);
    (link_to(&daily.opened.puzzle.map.to_string(), purpose(&best)), best)
}

fn worse(best: &str) -> Purpose {
    Purpose::Beat(route(&format!("EO{best}")))
}

#[test]
fn a_daily_finished_from_a_friend_s_link_counts() {
    for (href, best) in [daily_link(|_| Purpose::Play), daily_link(worse)] {
        let tab = Tab::new();
        tab.key_in(&mut tab.visit(&href), &best);
        let daily = tab.visit(DAILY).daily_status.and_then(|it| it.report).unwrap();
        assert_eq!((daily.stars, daily.had_help, daily.streak), (3, false, Some(1)));
    }
}

#[test]
fn help_carries_between_a_daily_and_a_challenge_on_it() {
    let (href, _) = daily_link(worse);
    let tab = Tab::new();
    tab.watch(&mut tab.visit(DAILY), Mode::Best);
    assert!(tab.visit(&href).has_help());
}
