//! Freeing the store, by the player's choice and when it is full.

use snake_labyrinth::{
    TrapRule,
    app::{
        editor,
        editor::{shelf, shelf::Item},
        home,
        home::Home,
        own_maps, play,
        play::Move,
        storage::Usage,
    },
    formats::link::Purpose,
    saves::{
        BestRoute, CURRENT, Document, Explained, Maze, OwnMap, Report, Topic, Versions, log::Log,
    },
};

use super::{desk::*, tab::*};
use crate::common::puzzle;

fn test_play(desk: &mut Desk, moves: &str) {
    let Some(editor::Event::GoTo(href)) = desk.act(editor::Action::Play).pop() else { panic!() };
    let mut play = desk.tab.visit(&href);
    desk.tab.answer_searches(&mut play);
    desk.tab.key_in(&mut play, moves);
}

fn delete_for_good(desk: &mut Desk, id: &str) {
    desk.shelve(shelf::Action::Bin(Item::Map(id.into()), true));
    desk.shelve(shelf::Action::DeleteForGood(Item::Map(id.into())));
}

/// A browser with many generated mazes that were never played.
fn with_spare_mazes(count: usize) -> Tab {
    let tab = Tab::new();
    tab.visit("#/endless/easy/0");
    let maze: Maze = tab.saves.load("endless/easy/0").unwrap();
    for seed in 1..count {
        tab.saves.save(&format!("endless/easy/{seed}"), &maze);
    }
    tab
}

#[test]
fn a_deleted_map_leaves_nothing_behind_even_of_versions_that_were_thinned() {
    let mut desk = Desk::with_text("o._");
    for round in 2..70 {
        desk.edit(&format!("o{}_", ".".repeat(round)));
        test_play(&mut desk, "E");
    }
    assert_eq!(desk.tab.with(Home::open).half_way.len(), 1);
    let id = desk.id();
    delete_for_good(&mut desk, &id);
    let untouched = Tab::new();
    untouched.saves.save(CURRENT, &Explained { topics: vec![Topic::Aim] });
    assert_eq!(desk.tab.saves.export(), untouched.saves.export());
}

#[test]
fn a_deleted_map_s_games_stay_if_it_is_also_a_level_a_daily_or_another_map() {
    for href in [LEVEL, DAILY, &link_to(DETOUR, Purpose::Play)] {
        let tab = Tab::new();
        let mut play = tab.solve(href);
        tab.act(&mut play, play::Action::Edit);
        let mut desk = Desk::in_tab(tab);
        let id = desk.id();
        if play.opened.par.is_none() {
            desk.act(editor::Action::Duplicate);
        }
        delete_for_good(&mut desk, &id);
        assert_eq!(desk.tab.visit(href).saved_game.scores(), play.saved_game.scores(), "{href}");
    }
}

#[test]
fn a_large_map_and_a_game_on_it_are_stored_compactly() {
    let row = ".".repeat(256);
    let text = format!("o{}\n{}{}_", &row[1..], format!("{row}\n").repeat(254), &row[1..]);
    let mut desk = Desk::with_text(&text);
    test_play(&mut desk, &"E".repeat(255));
    assert!(desk.tab.memory.used() < 3000, "{}", desk.tab.memory.used());
    assert_eq!(desk.texts(), [text]);
    assert_eq!(desk.tab.with(Home::open).lead.game.steps(), 255);
}

#[test]
fn settings_counts_every_character_and_removes_only_the_other_games() {
    let mut desk = Desk::with_text(DETOUR);
    test_play(&mut desk, "EEEEE");
    let tab = desk.tab;
    for href in [LEVEL, DAILY, "#/endless/easy/1"] {
        tab.solve(href);
    }
    let mut home = tab.with(Home::open);
    tab.act(&mut home, home::Action::ShowSettings(true));
    let before = home.settings.unwrap();
    assert_eq!((before.total(), before.other_game_count), (tab.memory.used(), 2));
    assert!(before.rest < 100, "only the rules that were explained are left over");

    tab.act(&mut home, home::Action::DeleteOtherGames);
    assert_eq!(home.settings, Some(Usage { other_games: 0, other_game_count: 0, ..before }));
    assert_eq!((home.stars, home.streak, home.dailies[0].1.has_crown), (3, 1, true));
}

#[test]
fn a_full_store_gives_up_what_would_be_missed_least_and_never_a_star() {
    let mut desk = Desk::in_tab(with_spare_mazes(3));
    for coins in 1..8 {
        wait(5000);
        desk.edit(&format!("o{}_", "$".repeat(coins)));
    }
    let (id, tab) = (desk.id(), desk.tab);
    let mut daily = tab.solve(DAILY);
    for slips in 1..8 {
        tab.make(&mut daily, Move::Restart);
        tab.key_in(&mut daily, &"EO".repeat(slips));
    }
    let spares = || {
        let log: Log = tab.memory.saves().load(&daily.opened.puzzle.id()).unwrap();
        let versions = reachable_texts(&id, &tab.saves).len() - 1;
        [tab.saves.ids::<Maze>().len() - 1, versions, log.given_up().count()]
    };
    assert_eq!(spares(), [3, 6, 6]);
    for left in [[0, 6, 6], [0, 1, 6], [0, 1, 0]] {
        tab.memory.leave_room(Some(0));
        tab.with(|context| own_maps::add(OwnMap::default(), context));
        assert_eq!((spares(), tab.saves.is_behind()), (left, false));
    }
    assert_eq!(tab.saves.take_reports(), [Report::MadeRoom; 2]);
    let home = tab.another().with(Home::open);
    assert_eq!((home.dailies[0].1.stars, home.streak), (3, 1));
}

#[test]
fn nothing_is_given_up_in_vain() {
    let mut desk = Desk::in_tab(with_spare_mazes(2));
    for text in ["o_", "o$_", "o$$_", "o$$$_"] {
        wait(5000);
        desk.edit(text);
    }
    let stored = desk.tab.memory.items.borrow().clone();
    desk.tab.memory.leave_room(Some(0));
    let large = OwnMap { text: "#".repeat(1500), ..OwnMap::default() };
    desk.tab.with(|context| own_maps::add(large, context));
    assert!(desk.tab.saves.is_behind());
    assert_eq!(*desk.tab.memory.items.borrow(), stored);
}

#[test]
fn a_daily_whose_maze_went_while_it_was_open_still_earns_its_stars() {
    let tab = Tab::new();
    let mut play = tab.visit(DAILY);
    tab.saves.delete::<Maze>(&DAILY[2..]);
    let moves = best_moves(&play);
    tab.key_in(&mut play, &moves);
    assert_eq!(tab.another().with(Home::open).dailies[0].1.stars, 3);
}

#[test]
fn an_import_that_does_not_fit_keeps_the_maps_and_the_stars() {
    let mut desk = Desk::in_tab(with_spare_mazes(500));
    desk.open_file(DETOUR);
    desk.tab.solve(DAILY);
    let tab = Tab::new();
    tab.memory.leave_room(Some(5000));
    let imported = tab.saves.import(&desk.tab.saves.export()).unwrap();
    assert_eq!((imported.waiting, imported.left_out), (0, 500));
    assert_eq!(maps_of(&tab.another()), maps_of(&desk.tab));
    assert_eq!(tab.another().with(Home::open).streak, 1);
}

#[test]
fn a_solver_s_route_that_finds_no_room_is_no_cause_for_alarm() {
    let tab = Tab::new();
    tab.memory.leave_room(Some(0));
    tab.answer_searches(&mut tab.visit(&link_to(DETOUR, Purpose::Play)));
    assert!(tab.saves.is_waiting::<BestRoute>(&puzzle(DETOUR, TrapRule::Coins).id()));
    assert!(!tab.saves.is_behind());
}

#[test]
fn a_map_from_an_older_release_can_be_deleted_from_a_full_store() {
    let tab = Tab::new();
    for name in ["a", "b", "c"] {
        let old = format!(r#"{{"version":1,"data":{{"text":"{name}","trap_rule":"coins"}}}}"#);
        tab.memory.items.borrow_mut().insert(format!("snake-labyrinth/map/{name}"), old);
    }
    tab.memory.leave_room(Some(0));
    let mut desk = Desk::in_tab(tab.another());
    let ids = desk.tab.saves.ids::<Document<OwnMap>>();
    for (deleted, id) in ids.iter().enumerate() {
        delete_for_good(&mut desk, id);
        assert_eq!(desk.texts().len(), 2 - deleted);
    }
    assert!(desk.tab.saves.ids::<Versions>().is_empty() && !desk.tab.saves.is_behind());
}
