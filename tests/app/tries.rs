//! One log of tries for each puzzle, however it is opened, and what is worked out from it.

use snake_labyrinth::{
    app::{
        address::{Mode, Source},
        best_route::Par,
        home,
        home::Home,
        play::{Action, Move, NextStep, Phase, Play, ReplayAction, TaskKind, Timing, Watched},
    },
    formats::link::{Link, Purpose},
};

use super::tab::*;

fn shared_tries(play: &Play) -> usize {
    play.daily_status.unwrap().report.unwrap().tries
}

fn half_way(tab: &Tab) -> Vec<String> {
    tab.with(Home::open).half_way.iter().map(|it| it.maze.href(Mode::Manual)).collect()
}

fn link_from(play: &Play, purpose: Purpose) -> String {
    format!(
        "#{}",
        Link { puzzle: play.opened.puzzle.clone(), purpose }.labelled(&play.opened.label())
    )
}

#[test]
fn neither_a_restart_nor_the_same_moves_again_are_a_try() {
    let tab = Tab::new();
    let mut play = tab.visit(DAILY);
    let best = best_moves(&play);
    for _ in 0..2 {
        tab.key_in(&mut play, "E");
        tab.make(&mut play, Move::Restart);
    }
    tab.key_in(&mut play, &best);
    assert_eq!(shared_tries(&play), 1);
    tab.make(&mut play, Move::Undo);
    tab.make(&mut play, Move::Redo);
    let again = tab.solve(DAILY);
    assert_eq!((shared_tries(&again), again.saved_game.scores().tries.len()), (1, 1));
}

#[test]
fn a_challenge_on_today_s_maze_says_so_and_is_the_daily() {
    let friend = Tab::new().visit(DAILY);
    let beat = || Purpose::Beat(route(&with_a_slip(&best_moves(&friend))));
    let bare = link_to(&friend.opened.puzzle.map.to_string(), Purpose::Play);
    let unlabelled = link_to(&friend.opened.puzzle.map.to_string(), beat());
    for (href, has_peeked) in [
        (link_from(&friend, beat()), false),
        (unlabelled.clone(), false),
        (unlabelled, true),
        (bare, false),
    ] {
        let tab = Tab::new();
        if has_peeked {
            let mut daily = tab.visit(DAILY);
            tab.key_in(&mut daily, "E");
            tab.make(&mut daily, Move::Undo);
        }
        assert_eq!(tab.solve(&href).daily_status.unwrap().timing, Timing::Today);
        let home = tab.with(Home::open);
        assert_eq!((home.dailies[0].1.stars, home.streak), (3, 1));
        let daily = tab.visit(DAILY);
        assert_eq!((daily.stars(), shared_tries(&daily)), (Some(3), 1));
    }
}

#[test]
fn a_maze_keeps_its_name_in_a_link_unless_the_link_lies() {
    let named = Source::named(snake_labyrinth::formats::PackedMap::new(
        "Mine",
        "East!",
        Tab::new().visit(LEVEL).opened.puzzle.clone(),
    ));
    for href in [LEVEL, "#/endless/easy/1", "#/daily-expert/2026-01-05", &named.href(Mode::Manual)]
    {
        let play = Tab::new().solve(href);
        let moves = play.saved_game.best().unwrap().game.route().clone();
        for purpose in [Purpose::Play, Purpose::Watch(moves.clone()), Purpose::Beat(moves)] {
            assert_eq!(Tab::new().visit(&link_from(&play, purpose)).opened.maze, play.opened.maze);
        }
    }
    let [one, other] =
        [1, 2].map(|seed| Tab::new().visit(&format!("#/endless/easy/{seed}")).opened);
    let forged =
        Link { puzzle: one.puzzle.clone(), purpose: Purpose::Play }.labelled(&other.label());
    let opened = Tab::new().visit(&format!("#{forged}")).opened;
    assert_eq!((&opened.puzzle, opened.par), (&one.puzzle, None));
}

#[test]
fn a_challenger_who_opens_the_reply_can_see_both_routes() {
    for reply in [Purpose::Beat, Purpose::Watch] {
        let tab = Tab::new();
        let mut play = tab.visit(LEVEL);
        tab.key_in(&mut play, LEVEL_SHORT);
        assert!(NextStep::offered(&play).contains(&NextStep::Share));
        tab.take(&mut play, NextStep::PlayAgain);
        let mut opened = tab.visit(&link_from(&play, reply(route(LEVEL_AT_PAR))));
        tab.take(&mut opened, NextStep::TheirRoute);
        assert_eq!(
            opened.comparison().unwrap().map(|game| game.route().to_string()),
            [LEVEL_SHORT, LEVEL_AT_PAR]
        );
    }
}

#[test]
fn an_import_numbers_the_tries_in_order_and_leaves_the_newer_game_on_the_board() {
    let (one, other) = (Tab::new(), Tab::new());
    let mut plays = [one.visit(LEVEL), other.visit(LEVEL)];
    let routes = [with_a_slip(LEVEL_SHORT), LEVEL_SHORT.into(), LEVEL_AT_PAR.into(), "EEN".into()];
    for (turn, moves) in routes.iter().enumerate() {
        let (tab, play) = ([&one, &other][turn % 2], &mut plays[turn % 2]);
        tab.make(play, Move::Restart);
        tab.key_in(play, moves);
    }
    let backups = [other.saves.export(), one.saves.export()];
    for (tab, backup) in [one, other].iter().zip(backups) {
        tab.saves.import(&backup).unwrap();
        assert_eq!(tab.visit(LEVEL).saved_game.game().route().to_string(), "EEN");
        for (index, moves) in routes[..3].iter().enumerate() {
            let mut play = tab.visit(LEVEL);
            tab.watch(&mut play, Mode::own_try(&route(moves)));
            let Phase::Watching(Watched::Own { number, .. }) = play.phase() else { panic!() };
            assert_eq!(*number, Some(index + 1));
        }
    }
}

#[test]
fn a_finished_game_opens_on_its_result_until_another_is_begun() {
    for href in [LEVEL, DAILY, "#/endless/easy/1", &link_to(DETOUR, Purpose::Beat(route("EEEEE")))]
    {
        let tab = Tab::new();
        let mut play = tab.solve(href);
        let finish = finish_of(&play);
        assert_eq!(finish_of(&tab.visit(href)), finish);
        tab.take(&mut play, NextStep::PlayAgain);
        assert_eq!(finish_of(&tab.another().visit(href)), finish);
        tab.refresh(&mut play);
        tab.key_in(&mut play, &finish.game.route().to_string()[..1]);
        assert_eq!(tab.visit(href).saved_game.game().steps(), 1);
    }
}

/// A search that ends without a proof, on these moves.
fn give_up_with(
    tab: &Tab,
    play: &mut Play,
    kind: TaskKind,
    from: &snake_labyrinth::Game,
    moves: &str,
) {
    let job = play.task(kind).unwrap().order().unwrap().job;
    tab.act(play, Action::Task(kind, unproven(job, from, moves)));
}

#[test]
fn a_reload_keeps_an_unproven_par_and_a_hint_s_promise() {
    let (tab, href) = (Tab::new(), link_to(DETOUR, Purpose::Play));
    let mut play = tab.visit(&href);
    let start = play.saved_game.game().clone();
    give_up_with(&tab, &mut play, TaskKind::Par, &start, "EEEEE");
    let reloaded = tab.another().visit(&href);
    assert_eq!(
        (reloaded.advisor.par(), reloaded.task(TaskKind::Par).unwrap().order()),
        (Par::Found(995), None)
    );

    for (moves, hinted, promised) in [("S", "SEEEEEN", 1033), ("EEE", "EEESEEN", 1013)] {
        tab.make(&mut play, Move::Restart);
        tab.key_in(&mut play, moves);
        tab.ask_for_goal(&mut play);
        let from = play.saved_game.game().clone();
        give_up_with(&tab, &mut play, TaskKind::Hint, &from, hinted);
        let later = tab.another();
        let mut reloaded = later.visit(&href);
        later.ask_for_goal(&mut reloaded);
        assert!(promise(&reloaded).score() >= Some(promised));
        assert_eq!(reloaded.advisor.par().score(), Some(1033));
    }
}

#[test]
fn any_try_can_be_replayed_and_gone_on_from() {
    let tab = Tab::new();
    let mut play = tab.visit(LEVEL);
    for moves in [LEVEL_SHORT, "EEN", "EO"] {
        tab.make(&mut play, Move::Restart);
        tab.key_in(&mut play, moves);
    }
    let mut play = tab.visit(&play.opened.href(Mode::own_try(&route(LEVEL_SHORT))));
    assert_eq!(play.shown_game().unwrap().route().to_string(), LEVEL_SHORT);
    tab.act(&mut play, Action::Replay(ReplayAction::GoTo(2)));
    tab.take(&mut play, NextStep::GoOn);
    assert_eq!(play.phase(), Phase::Playing);
    tab.key_in(&mut play, &LEVEL_AT_PAR[2..]);
    assert_eq!((play.stars(), play.route_count()), (Some(3), 4));
}

#[test]
fn every_maze_left_half_way_is_listed_until_it_is_finished_or_dismissed() {
    let (tab, link) = (Tab::new(), link_to(DETOUR, Purpose::Play));
    let hrefs = [LEVEL, DAILY, "#/endless/easy/1", "#/standard/score", &link];
    hrefs.iter().rev().for_each(|href| tab.key_in(&mut tab.visit(href), "E"));
    assert_eq!(half_way(&tab), hrefs);

    let backup = tab.saves.export();
    tab.solve(DAILY);
    let mut home = tab.with(Home::open);
    let first = home.half_way[0].clone();
    tab.act(&mut home, home::Action::Dismiss(first));
    tab.saves.import(&backup).unwrap();
    assert_eq!(half_way(&tab), hrefs[2..]);
    assert_eq!(tab.visit(LEVEL).saved_game.game().steps(), 1);
}

#[test]
fn a_challenge_is_still_listed_after_a_move_made_on_its_maze() {
    let (tab, challenge) = (Tab::new(), link_to(DETOUR, Purpose::Beat(route("EEEEE"))));
    tab.key_in(&mut tab.visit(&challenge), "S");
    tab.key_in(&mut tab.visit(&link_to(DETOUR, Purpose::Play)), "E");
    assert_eq!(tab.with(Home::open).half_way[0].source.href(Mode::Manual), challenge);
}

#[test]
fn a_log_keeps_the_longest_route_that_was_given_up_and_the_latest_ones() {
    let tab = Tab::new();
    let mut play = tab.visit(LEVEL);
    for slips in [60].into_iter().chain(1..=40) {
        tab.key_in(&mut play, &"EO".repeat(slips));
        tab.make(&mut play, Move::Restart);
    }
    tab.key_in(&mut play, "E");
    let kept = Vec::from_iter(play.saved_game.log().given_up().map(|moves| moves.len() / 2));
    assert_eq!(kept, Vec::from_iter([60].into_iter().chain(22..=40)));
}

#[test]
fn no_try_is_forgotten_so_no_number_changes() {
    let tab = Tab::new();
    let mut play = tab.visit(DAILY);
    let best = best_moves(&play);
    for slips in (0..105).rev() {
        tab.make(&mut play, Move::Restart);
        tab.key_in(&mut play, &("EO".repeat(slips) + &best));
    }
    assert_eq!(shared_tries(&tab.another().visit(DAILY)), 105);
}
