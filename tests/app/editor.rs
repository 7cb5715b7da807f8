//! Every map is a document that saves itself.

use snake_labyrinth::{
    TrapRule,
    app::{
        address::{self, EditorPage},
        editor::{
            Action, Event, Place,
            shelf::{Action as OnShelf, Item},
            tools,
        },
        play,
        viewport::{Intent, Part, Stroke},
    },
    grid::{Cell, Position},
    labyrinth::link::Purpose,
};

use super::{desk::*, tab::*};

const MINE: &str = "My maze\no$$._";

#[test]
fn whatever_brings_another_text_leaves_the_map_as_it_was() {
    let link = format!("https://example.org/{}", link_to(DETOUR, Purpose::Play));
    let typed = |text: &str, replaces_all| Action::Type { text: text.into(), replaces_all };
    let ways = [
        typed(&link, true),
        typed(&link, false),
        typed("My maze\no$.._", true),
        typed("#", true),
        typed("", false),
        Action::OpenFile("o_".into()),
        Action::OpenEmptyRoom,
        Action::OpenStandardMap,
        Action::Duplicate,
    ];
    for way in ways {
        let mut desk = Desk::with_text(MINE);
        let id = desk.id();
        let events = desk.act(way.clone());
        assert!(matches!(events.last(), Some(Event::At { is_new_step: true, .. })), "{way:?}");
        assert!(!desk.editor.open.can_undo());
        desk.act(Action::Undo);
        let longer = format!("{}#", desk.text());
        desk.edit(&longer);
        assert_eq!(desk.texts(), [&longer, MINE], "{way:?}");
        desk.act(Action::Show(EditorPage::Map(id)));
        assert_eq!(desk.text(), MINE);
    }
}

#[test]
fn an_untouched_or_identical_map_is_stored_once_and_a_blank_one_never() {
    let mut desk = Desk::in_tab(Tab::new());
    assert_eq!((desk.editor.href(), desk.editor.place), ("#/editor/new".into(), Place::Unwritten));
    for _ in 0..2 {
        desk.act(Action::OpenEmptyRoom);
        desk.act(Action::OpenFile(MINE.replace('\n', "\r\n")));
        desk.paste("");
        desk.tab.act(&mut desk.tab.visit(LEVEL), play::Action::Edit);
    }
    desk.edit("o");
    desk.edit("");
    assert_eq!(desk.texts().len(), 3);
}

#[test]
fn a_file_without_a_rule_does_not_inherit_one() {
    for way in
        [Action::OpenFile("o$!_".into()), Action::Type { text: "o$!_".into(), replaces_all: true }]
    {
        let mut desk = Desk::with_text("Traps: score\no!._");
        assert_eq!(desk.editor.open.map().trap_rule, TrapRule::Score);
        desk.act(way);
        assert_eq!(desk.editor.open.map().trap_rule, TrapRule::Coins);
    }
}

#[test]
fn playing_a_map_leads_back_to_it_with_its_undo() {
    let mut desk = Desk::with_text(MINE);
    desk.edit("My maze\no$$$._");
    let (own, [Event::GoTo(href)]) = (desk.editor.href(), &desk.act(Action::Play)[..]) else {
        panic!()
    };
    let mut game = desk.tab.visit(href);
    assert_eq!(game.frame.back, own);
    assert_eq!(desk.tab.act(&mut game, play::Action::Edit), [play::Event::GoTo(own)]);
    assert_eq!(desk.tab.visit(&link_to(DETOUR, Purpose::Play)).frame.back, address::HOME);
    let mut desk = Desk::in_tab(desk.tab);
    desk.act(Action::Undo);
    assert_eq!(desk.texts(), [MINE]);
}

#[test]
fn two_tabs_show_one_map_the_same_and_keep_two_apart() {
    let mut one = Desk::with_text(MINE);
    let mut other = one.reloaded();
    one.edit("My maze\no$$.._");
    other.tab.refresh(&mut other.editor);
    assert_eq!(other.text(), one.text());

    // It types before it has heard of the other tab's key.
    one.edit("My maze\no$$..._");
    other.edit("My maze\no$$.._#");
    one.edit("My maze\no$$...._");
    other.tab.refresh(&mut other.editor);
    assert_eq!(other.texts(), ["My maze\no$$...._", other.text()]);
}

#[test]
fn an_import_keeps_the_later_copy_of_a_map_or_else_both() {
    let mut here = Desk::with_text("o_");
    let (old, mut there) = (here.tab.saves.export(), Desk::in_tab(here.tab.copy()));
    there.edit("o._");
    for backup in [there.tab.saves.export(), old] {
        here.tab.saves.import(&backup).unwrap();
        assert_eq!(here.texts(), ["o._"]);
    }
    here.tab.refresh(&mut here.editor);
    here.edit("o.$_");
    there.edit("o.T_");
    for added in [1, 0] {
        assert_eq!(here.tab.saves.import(&there.tab.saves.export()).unwrap().added, added);
        assert_eq!(here.texts(), ["o.T_", "o.$_"]);
    }
}

#[test]
fn a_deleted_map_waits_in_the_bin_and_no_import_takes_it_out() {
    let mut desk = Desk::with_text("o_");
    desk.paste(MINE);
    let (item, backup) = (Item::Map(desk.id()), desk.tab.saves.export());
    desk.shelve(OnShelf::DeleteForGood(item.clone()));
    desk.shelve(OnShelf::Bin(item.clone(), true));
    desk.tab.saves.import(&backup).unwrap();
    assert_eq!((desk.text(), desk.texts().len()), ("o_", 1));

    let mut desk = desk.reloaded();
    desk.shelve(OnShelf::Bin(item.clone(), false));
    assert_eq!(desk.texts(), [MINE, "o_"]);
    desk.shelve(OnShelf::Bin(item.clone(), true));
    desk.shelve(OnShelf::DeleteForGood(item));
    assert!(desk.shelf().bin.is_empty() && !desk.tab.saves.export().contains("My maze"));
}

#[test]
fn a_map_with_no_room_says_so_until_there_is_some() {
    let mut desk = Desk::with_text(&"#".repeat(200));
    let large = Item::Map(desk.id());
    desk.tab.memory.leave_room(Some(0));
    desk.paste("o_");
    assert_eq!((desk.editor.place, desk.shelf().maps[0].is_stored), (Place::Waiting, false));
    desk.shelve(OnShelf::Bin(large.clone(), true));
    desk.shelve(OnShelf::DeleteForGood(large));
    assert_eq!((desk.editor.place, desk.texts()), (Place::Stored, vec!["o_".into()]));
}

#[test]
fn two_tabs_that_both_waited_for_room_keep_both_texts() {
    let mut one = Desk::with_text("o...._");
    let mut two = one.reloaded();
    one.tab.memory.leave_room(Some(0));
    one.edit("o...._\n$");
    two.edit("o...._\n!");
    one.tab.memory.leave_room(None);
    one.tab.refresh(&mut one.editor);
    two.tab.refresh(&mut two.editor);
    assert_eq!(two.texts(), ["o...._\n!", "o...._\n$"]);
}

#[test]
fn two_tabs_that_write_at_the_same_moment_keep_both_texts() {
    let mut one = Desk::with_text("o...._");
    let mut unaware = Desk::in_tab(one.tab.copy());
    one.edit("o...._\n$");
    unaware.edit("o...._\n!");
    one.tab.memory.items.replace(unaware.tab.memory.items.borrow().clone());
    one.tab.refresh(&mut one.editor);
    assert_eq!(one.texts(), ["o...._\n!", "o...._\n$"]);
}

#[test]
fn the_last_copy_of_a_map_that_another_tab_deleted_can_be_restored() {
    let mut one = Desk::with_text("o$_");
    let mut two = one.reloaded();
    two.shelve(OnShelf::Bin(Item::Map(one.id()), true));
    two.shelve(OnShelf::DeleteForGood(Item::Map(one.id())));
    one.tab.refresh(&mut one.editor);
    assert_eq!(one.editor.place, Place::Deleted);
    one.act(Action::Restore);
    assert_eq!(one.texts(), ["o$_"]);
}

#[test]
fn a_pack_with_no_room_would_be_lost_with_the_tab() {
    let mut desk = Desk::with_text("o_");
    desk.tab.memory.leave_room(Some(0));
    assert!(!desk.tab.saves.has_waiting_documents());
    desk.shelve(OnShelf::Include(desk.id(), true));
    assert!(desk.tab.saves.has_waiting_documents());
}

#[test]
fn a_map_that_is_erased_key_by_key_stays_whole() {
    let mut desk = Desk::in_tab(Tab::new());
    for length in (1..=4).chain((0..4).rev()) {
        desk.edit(&"o$._"[..length]);
    }
    assert_eq!((desk.text(), desk.texts()), ("", vec!["o$._".into()]));
}

#[test]
fn a_text_that_is_split_leaves_its_maps_in_its_pack() {
    let mut desk = Desk::with_text("Name: A\no$._");
    desk.shelve(OnShelf::Include(desk.id(), true));
    desk.shelve(OnShelf::Title("Mine".into()));
    let pack = desk.shelf().packs[0].0.clone();
    desk.edit("Name: A\no$._\n\nName: B\no_");
    desk.act(Action::KeepEntries);
    desk.shelve(OnShelf::ChoosePack(pack));
    let maps = &desk.shelf().pack.as_ref().unwrap().maps;
    assert_eq!(Vec::from_iter(maps.iter().map(|it| &it.map.name)), ["A", "B"]);
}

#[test]
fn a_download_has_the_notes_and_the_name_tip_and_rule_of_now() {
    let mut desk = Desk::with_text("Pack: Solo\n\nName: Old\nTip: Stale.\n@$!_\nDrawn on a train");
    desk.shelve(OnShelf::Rename(desk.id(), "New".into()));
    desk.shelve(OnShelf::Tip(desk.id(), String::new()));
    desk.act(Action::SetTrapRule(TrapRule::Score));
    assert_eq!(
        desk.reloaded().editor.open.file(),
        "Traps: score\nPack: Solo\n\nName: New\no$!_\nDrawn on a train"
    );
    desk.edit(&desk.text().replace("New", "Newer"));
    assert_eq!(desk.editor.open.map().name, "Newer");
}

#[test]
fn a_note_does_not_rename_a_map_and_a_namesake_keeps_its_tip() {
    let mut desk = Desk::with_text("o$_");
    desk.shelve(OnShelf::Rename(desk.id(), "Mine".into()));
    desk.shelve(OnShelf::Tip(desk.id(), "First.".into()));
    desk.act(Action::Duplicate);
    assert_eq!(desk.editor.open.map().name, "Mine 2");
    desk.shelve(OnShelf::Tip(desk.id(), "Second.".into()));
    desk.shelve(OnShelf::Rename(desk.id(), "Mine\u{202e}".into()));
    desk.edit("Add a drill\no$_");
    let labels =
        Vec::from_iter(maps_of(&desk.tab).into_iter().map(|map| map.name + " " + &map.tip));
    assert_eq!(labels, ["Mine Second.", "Mine First."]);
}

#[test]
fn drawing_on_source_code_leaves_the_code_but_a_link_is_only_its_map() {
    let link = link_to("o$_", Purpose::Play);
    for (source, left) in [("char *maze[] = { \"o$_\" };", 2), (&link, 1)] {
        let mut desk = Desk::with_text(source);
        let stroke = Stroke { cells: vec![Position::new(1, 0)], part: Part::First, with: None };
        desk.act(Action::Draw(tools::Action::Use(Intent::Erase(stroke))));
        assert_eq!(desk.texts(), ["o _\n", source][..left]);
    }
}

#[test]
fn an_unknown_symbol_is_replaced_in_the_rows_alone() {
    let mut desk = Desk::with_text("An XL maze\nXXX\no _");
    desk.act(Action::ReplaceSymbol('X', Cell::Wall));
    assert_eq!(desk.texts(), ["An XL maze\n###\no _"]);
}

#[test]
fn shrinking_says_what_it_moved_and_cut_off() {
    let mut desk = Desk::with_text("####\no  #\n#  #\n#$ _\n####");
    assert_eq!(
        desk.act(Action::SetRows(4)),
        [Event::Shrunk { moved_doors: vec![Cell::Exit], lost_items: 1 }]
    );
    assert!(desk.editor.open.puzzle().is_some());
    assert_eq!(desk.act(Action::SetColumns(9)), []);
    assert_eq!(desk.act(Action::SetColumns(8)), [], "the exit only follows its wall");
}

#[test]
fn a_text_of_too_many_lines_is_refused() {
    let mut desk = Desk::with_text(MINE);
    assert_eq!(desk.paste(&"#\n".repeat(450_000)), [Event::TooManyLines]);
    assert_eq!(desk.texts(), [MINE]);
}

#[test]
fn the_best_route_in_the_editor_is_help_only_once_it_is_shown() {
    for is_shown in [false, true] {
        let tab = Tab::new();
        tab.act(&mut tab.visit(DAILY), play::Action::Edit);
        let mut desk = Desk::in_tab(tab);
        desk.act(Action::ShowPlan(is_shown.then_some(0)));
        desk.solve();
        assert_eq!(desk.tab.visit(DAILY).session.log().has_seen_help(), is_shown);
    }
}

#[test]
fn a_designer_steps_through_the_plans_and_an_edit_takes_them_away() {
    let mut desk = Desk::with_text("......$\no#####_\n......$");
    desk.solve();
    let job = desk.editor.analysis_task.as_ref().unwrap().order().unwrap().job;
    desk.act(Action::Analyze(answer(job)));
    let mut routes = [0, 1].map(|index| {
        desk.act(Action::ShowPlan(Some(index)));
        desk.editor.shown_route().unwrap().route().to_string()
    });
    routes.sort();
    assert_eq!(routes, ["NEEEEEES", "SEEEEEEN"]);

    desk.edit("......$\no#####_\n.......");
    assert_eq!((desk.editor.analysis(), desk.editor.shown_route()), (None, None));
    desk.solve();
    assert_eq!(desk.editor.shown_route().unwrap().route().to_string(), "NEEEEEES");
}

#[test]
fn a_pack_is_ordered_by_difficulty_once_its_maps_have_estimates() {
    let level = |slug| std::fs::read_to_string(format!("static/levels/{slug}.txt")).unwrap();
    let slugs = ["windmill", "first-steps", "empty-pockets"];
    let mut desk =
        Desk::with_text(&slugs.map(|slug| format!("Name: {slug}\n{}", level(slug))).join("\n"));
    desk.act(Action::KeepEntries);
    while !desk.shelf().has_estimates() {
        let shelf = desk.shelf();
        let rate = shelf.rater.task().map(|task| OnShelf::Rate(answer(task.order().unwrap().job)));
        let model =
            shelf.modelling.as_ref().map(|task| OnShelf::Model(answer(task.order().unwrap().job)));
        desk.shelve(rate.or(model).unwrap());
    }
    desk.shelve(OnShelf::OrderByDifficulty);
    let names = desk.shelf().pack.iter().flat_map(|pack| &pack.maps).map(|it| it.map.name.clone());
    assert_eq!(Vec::from_iter(names), ["first-steps", "empty-pockets", "windmill"]);
}
