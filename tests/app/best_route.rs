//! One best route for each puzzle, which every search and try improves and every screen reads.

use snake_labyrinth::{
    Game, TrapRule,
    app::{
        best_route::{Known, Par},
        editor,
        jobs::task,
        play::{Action, TaskKind},
    },
    formats::link::Purpose,
    saves::BestRoute,
};

use super::{desk::*, tab::*};
use crate::common::puzzle;

fn start() -> Game {
    Game::new(&puzzle(DETOUR, TrapRule::Coins))
}

fn give_up_in_editor(desk: &mut Desk, moves: &str) {
    let job = desk.editor.search.as_ref().unwrap().task.order().unwrap().job;
    desk.act(editor::Action::Search(unproven(job, &start(), moves)));
}

/// A game on a map whose search has ended with a poor route.
fn with_a_poor_par() -> (Tab, snake_labyrinth::app::play::Play) {
    let tab = Tab::new();
    let mut play = tab.visit(&link_to(DETOUR, Purpose::Play));
    let job = play.task(TaskKind::Par).unwrap().order().unwrap().job;
    tab.act(&mut play, Action::Task(TaskKind::Par, unproven(job, &start(), "EEEEE")));
    assert_eq!(play.advisor.par(), Par::Found(995));
    (tab, play)
}

#[test]
fn a_longer_search_in_the_editor_is_the_par_of_the_game_and_of_my_maps() {
    let mut desk = Desk::with_text(DETOUR);
    give_up_in_editor(&mut desk, "EEEEE");
    desk.act(editor::Action::Search(task::Action::SearchLonger));
    give_up_in_editor(&mut desk, "SEENEEE");
    desk.edit("o$_");
    desk.act(editor::Action::Undo);
    let par = Par::Found(1013);
    assert_eq!(desk.reloaded().editor.search.unwrap().par(), par);
    assert_eq!(desk.shelf().list.maps[0].par, Some(par));
    assert_eq!(desk.tab.visit(&link_to(DETOUR, Purpose::Play)).advisor.par(), par);
}

#[test]
fn a_try_a_review_and_a_friend_s_route_each_raise_the_par_and_the_best_route() {
    let (tab, mut play) = with_a_poor_par();
    tab.key_in(&mut play, "SEENEEE");
    assert_eq!((play.advisor.par(), play.advisor.beaten_par), (Par::Found(1013), Some(995)));

    tab.visit(&link_to(DETOUR, Purpose::Beat(route("SEEENEE"))));
    tab.refresh(&mut play);
    assert_eq!(play.advisor.par(), Par::Found(1023));

    tab.review(&mut play);
    assert_eq!(play.advisor.par(), Par::Proven(1033));
    let best = tab.another().visit(&format!("{}/best", link_to(DETOUR, Purpose::Play)));
    assert_eq!(best.shown_game().unwrap().score(), 1033);
}

#[test]
fn a_failed_search_does_not_make_a_poor_try_the_par() {
    let tab = Tab::new();
    let mut play = tab.visit(&link_to(DETOUR, Purpose::Play));
    let job = play.task(TaskKind::Par).unwrap().order().unwrap().job;
    tab.act(&mut play, Action::Task(TaskKind::Par, task::Action::Reply(job, None)));
    tab.key_in(&mut play, "EEEEE");
    assert_eq!(play.advisor.par(), Par::Failed);
}

#[test]
fn a_record_with_an_illegal_route_proves_nothing() {
    let (tab, mut play) = with_a_poor_par();
    tab.key_in(&mut play, "E");
    tab.hint(&mut play);
    let other = puzzle("o#._\n....", TrapRule::Coins);
    let record: BestRoute = tab.saves.load(&start().puzzle().id()).unwrap();
    tab.saves.save(&other.id(), &record);
    assert_eq!(Known::of(&other, &tab.saves), Known::default());
}

#[test]
fn puzzles_that_an_edit_only_passes_through_leave_nothing_behind() {
    let mut desk = Desk::with_text("o$_");
    for coins in 2..20 {
        desk.edit(&format!("o{}_", "$".repeat(coins)));
        desk.solve();
    }
    assert_eq!(desk.tab.saves.ids::<BestRoute>().len(), 1);
}
