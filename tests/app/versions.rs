//! A map keeps its earlier versions.

use snake_labyrinth::{
    TrapRule,
    app::{
        editor::{Action, tools},
        viewport::Part,
    },
    grid::{Cell, Dice},
    saves::Versions,
};

use super::{desk::*, tab::*};

const ROOM: &str = "#####\no $ _\n#####";

#[test]
fn a_mended_map_that_was_played_is_the_latest_version_after_it_is_emptied() {
    let mut desk = Desk::with_text("#####\no x _\n#####");
    let id = desk.id();
    desk.edit("#####\no  _\n#####");
    let mended = desk.text().to_owned();
    desk.act(Action::Play);
    let mut desk = Desk::in_tab(desk.tab);
    desk.edit("");
    desk.paste("o$_");
    desk.act(Action::Open(id));
    assert!(desk.editor.was_emptied);
    let latest = desk.versions().remove(0);
    assert_eq!((&*latest.text, latest.was_used), (&*mended, true));
    assert_eq!(desk.texts(), ["o$_", ""]);
}

#[test]
fn a_map_that_is_typed_and_erased_without_a_pause_is_kept_whole() {
    for keys_at_once in [1, 5] {
        let mut desk = Desk::in_tab(Tab::new());
        desk.type_by_hand(ROOM);
        while !desk.text().is_empty() {
            desk.edit(&ROOM[..desk.text().len().saturating_sub(keys_at_once)]);
        }
        assert_eq!(desk.reloaded().version_texts(), [ROOM]);
    }
}

#[test]
fn what_undo_took_back_outlives_a_reload() {
    let mut desk = Desk::in_tab(Tab::new());
    desk.type_by_hand("o$$_");
    desk.act(Action::Undo);
    assert_eq!(desk.texts(), [""]);
    assert_eq!(desk.reloaded().version_texts(), ["o$$_"]);
}

#[test]
fn a_pause_of_five_seconds_keeps_a_version_and_a_shorter_one_does_not() {
    let mut desk = Desk::with_text("o...._");
    for (x, pause) in [(1, 0), (2, 3_999), (3, 4_000), (4, 0)] {
        wait(pause);
        desk.draw([at(Part::Tap, (x, 0))]);
    }
    assert_eq!(desk.version_texts(), ["o##  _", "o...._"]);
}

#[test]
fn restoring_is_an_edit_that_keeps_the_name_and_what_was_there() {
    let mut desk = Desk::with_text("o$!_");
    desk.act(Action::SetTrapRule(TrapRule::Score));
    desk.edit("o$$!_");
    desk.act(Action::Rename("Mine".into()));
    let first = desk.versions().pop().unwrap();
    desk.act(Action::RestoreVersion(first));
    let map = maps_of(&desk.tab.another()).remove(0);
    assert_eq!((&*map.text, map.trap_rule, &*map.name), ("o$!_", TrapRule::Coins, "Mine"));
    assert_eq!(desk.reloaded().version_texts(), ["o$$!_"]);
    desk.act(Action::Undo);
    assert_eq!((desk.text(), desk.editor.open.map().trap_rule), ("o$$!_", TrapRule::Score));
}

#[test]
fn versions_travel_in_a_backup_and_join_those_that_are_there() {
    let mut here = Desk::with_text("o_");
    let mut there = Desk::in_tab(here.tab.copy());
    for text in ["o._", "o.._"] {
        wait(5_000);
        there.edit(text);
    }
    let backup = there.tab.saves.export();
    here.tab.saves.import(&backup).unwrap();
    assert_eq!(here.version_texts(), ["o._", "o_"]);
    assert_eq!(here.tab.saves.import(&backup).unwrap().added, 0);
}

#[test]
fn thinning_keeps_the_first_the_last_played_and_more_of_the_recent_than_of_the_old() {
    let mut desk = Desk::with_text("o_\n0");
    for number in 1..=300 {
        wait(5_000);
        desk.edit(&format!("o_\nNote {number}"));
        if number == 7 {
            desk.act(Action::ShowShare);
        }
    }
    let texts = reachable_texts(&desk.id(), &desk.tab.saves);
    let numbers =
        texts.iter().map(|text| text.rsplit([' ', '\n']).next().unwrap().parse().unwrap());
    let numbers: Vec<u32> = numbers.collect();
    assert_eq!(numbers.len(), 51);
    assert_eq!(numbers[..5], [300, 299, 298, 297, 296]);
    assert!(numbers.contains(&0) && numbers.contains(&7));
    assert!(numbers.windows(2).all(|pair| pair[0] - pair[1] < 60), "{numbers:?}");
}

#[test]
fn an_hour_of_drawing_on_the_largest_map_stays_within_300_000_characters() {
    // Cells at random are the hardest to compress.
    let mut dice = Dice::new(1);
    let mut row = |_| String::from_iter((0..256).map(|_| ['.', '#', '$', '!', 'T'][dice.below(5)]));
    let mut text = Vec::from_iter((0..256).map(&mut row)).join("\n");
    text.replace_range(..2, "o_");
    let mut desk = Desk::with_text(&text);
    desk.act(Action::Play);
    let mut most = 0;
    for stroke in 0..120 {
        wait(28_000);
        let brush = tools::Action::Brush([Cell::Coin, Cell::Wall][stroke as usize % 2]);
        desk.draw([vec![brush], drag(&[(9, stroke), (10, stroke)])].concat());
        most = most.max(desk.tab.memory.used());
    }
    assert!(most < 300_000, "{most}");
    let versions: Versions = desk.tab.saves.load(&desk.id()).unwrap();
    assert!(versions.newest_first().count() >= 5);
    assert!(reachable_texts(&desk.id(), &desk.tab.saves).contains(&text));
}

#[test]
fn restoring_a_version_keeps_the_name_that_the_map_has_now() {
    let mut desk = Desk::with_text("Name: First\no$_");
    desk.act(Action::Play);
    desk.edit("Name: First\no$$_");
    desk.act(Action::Rename("Second".into()));
    let played = desk.versions().pop().unwrap();
    desk.act(Action::RestoreVersion(played));
    assert_eq!((&*desk.editor.open.map().name, desk.text()), ("Second", "Name: Second\no$_"));
}
