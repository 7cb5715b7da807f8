//! Nothing that was drawn or typed is lost.

use snake_labyrinth::{
    TrapRule,
    app::{
        address,
        editor::{Action, Editor, Event, Panel, shelf},
        play,
        viewport::{Intent, Stroke},
    },
    grid::{Cell, Position},
    labyrinth::link::Purpose,
    saves::{Filed, OwnMap},
};

use super::tab::*;

const MINE: &str = "My maze\no$$._";

fn editing(tab: &Tab, text: &str) -> Editor {
    let mut editor = tab.with(Editor::open);
    tab.act(&mut editor, Action::Type(text.into()));
    editor
}

fn text(editor: &Editor) -> &str {
    editor.document.text()
}

fn kept(tab: &Tab) -> Vec<(String, String)> {
    let saves = tab.memory.saves();
    let with_text = |name: String| saves.load::<OwnMap>(&name).map(|map| (name, map.text));
    saves.ids::<OwnMap>().into_iter().filter_map(with_text).collect()
}

fn keeps(tab: &Tab, text: &str) -> bool {
    kept(tab).iter().any(|(_, kept)| kept == text)
}

fn earlier_draft(is_stored: bool) -> Filed {
    Filed { name: "Earlier draft".into(), is_stored }
}

fn keep(tab: &Tab, editor: &mut Editor, name: &str) {
    tab.act(editor, Action::Open(Panel::Shelf));
    for action in [shelf::Action::Name(name.into()), shelf::Action::Keep] {
        tab.act(editor, Action::Shelf(action));
    }
}

#[test]
fn a_map_that_was_played_and_edited_again_survives_a_friend_s() {
    for is_a_kept_map_changed in [false, true] {
        let tab = Tab::new();
        let mut editor = editing(&tab, "o_");
        if is_a_kept_map_changed {
            keep(&tab, &mut editor, "First");
            tab.act(&mut editor, Action::OpenKept("First".into()));
        }
        tab.act(&mut editor, Action::Type(MINE.into()));
        let Some(Event::GoTo(href)) = tab.act(&mut editor, Action::Play).pop() else { panic!() };
        let mut game = tab.visit(&href);
        assert_eq!(game.frame.back, address::EDITOR);
        tab.act(&mut game, play::Action::Edit);
        assert_eq!(text(&tab.with(Editor::open)), MINE);

        let mut friend_s = tab.visit(&link_to(DETOUR, Purpose::Play));
        assert_eq!(friend_s.frame.back, address::HOME);
        let events = tab.act(&mut friend_s, play::Action::Edit);
        assert_eq!(events[0], play::Event::DraftFiled(earlier_draft(true)));
        assert!(keeps(&tab, MINE));
    }
}

#[test]
fn every_deleted_or_replaced_map_can_be_brought_back() {
    let tab = Tab::new();
    let mut editor = editing(&tab, "o_");
    for name in ["A", "B", "C"] {
        keep(&tab, &mut editor, name);
    }
    for name in ["A", "B"] {
        tab.act(&mut editor, Action::Shelf(shelf::Action::Delete(name.into())));
    }
    tab.act(&mut editor, Action::Type("o._".into()));
    keep(&tab, &mut editor, "C");
    for removed in editor.shelf.removed.clone() {
        tab.act(&mut editor, Action::Shelf(shelf::Action::BringBack(removed)));
    }
    let expected = [("A", "o_"), ("B", "o_"), ("C", "o._"), ("C 2", "o_")];
    assert_eq!(kept(&tab), expected.map(|(name, text)| (name.into(), text.into())));
    assert!(editor.shelf.removed.is_empty());
}

#[test]
fn a_second_tab_s_editor_replaces_nothing_of_the_first_s() {
    let one = Tab::new();
    let mut first = editing(&one, MINE);
    let other = one.another();
    let mut second = editing(&other, "oT#_");
    assert_eq!(one.refresh(&mut first), [Event::Displaced(earlier_draft(true))]);
    assert_eq!(one.refresh(&mut first), []);
    assert!(text(&first) == MINE && keeps(&one, MINE));

    one.act(&mut first, Action::Type(format!("{MINE}#")));
    other.refresh(&mut second);
    assert!(text(&second) == "oT#_" && keeps(&one, "oT#_"));
}

#[test]
fn a_map_kept_with_no_room_is_listed_as_unsaved_until_there_is_some() {
    let tab = Tab::new();
    let mut editor = editing(&tab, MINE);
    keep(&tab, &mut editor, &"Old".repeat(20));
    tab.memory.leave_room(Some(0));
    keep(&tab, &mut editor, "New");
    let stored = |editor: &Editor| {
        editor.shelf.entries.iter().map(|entry| entry.is_stored).collect::<Vec<_>>()
    };
    assert_eq!(stored(&editor), [true, false]);
    tab.act(&mut editor, Action::Shelf(shelf::Action::Delete("Old".repeat(20))));
    tab.refresh(&mut editor);
    assert_eq!((stored(&editor), kept(&tab)), (vec![true], vec![("New".into(), MINE.into())]));
}

#[test]
fn a_dragged_start_leaves_what_it_crosses() {
    let tab = Tab::new();
    let mut editor = editing(&tab, "o$#!T._");
    tab.act(&mut editor, Action::ChooseBrush(Cell::Start));
    for (columns, is_new) in [(0..2, true), (2..4, false), (4..7, false), (5..6, false)] {
        let cells = columns.map(|x| Position::new(x, 0)).collect();
        tab.act(&mut editor, Action::Draw(Intent::Paint(Stroke { cells, is_new, with: None })));
    }
    assert_eq!(text(&editor), ".$#!To_");
    tab.act(&mut editor, Action::Undo);
    assert_eq!(text(&editor), "o$#!T._");
}

#[test]
fn undo_brings_a_map_back_under_its_own_trap_rule() {
    let tab = Tab::new();
    tab.saves.save("Other", &OwnMap { text: "o!_".into(), trap_rule: TrapRule::Score });
    let mut editor = editing(&tab, MINE);
    tab.act(&mut editor, Action::OpenKept("Other".into()));
    tab.act(&mut editor, Action::Undo);
    assert_eq!((text(&editor), editor.document.trap_rule()), (MINE, TrapRule::Coins));
}

#[test]
fn shrinking_says_what_it_moved_and_cut_off() {
    let tab = Tab::new();
    let mut editor = editing(&tab, "####\no  #\n#  #\n#$ _\n####");
    let events = tab.act(&mut editor, Action::SetRows(4));
    assert_eq!(events, [Event::Shrunk { moved_doors: vec![Cell::Exit], lost_items: 1 }]);
    assert!(editor.document.puzzle().is_some());
    assert_eq!(tab.act(&mut editor, Action::SetColumns(9)), []);
    assert_eq!(tab.act(&mut editor, Action::SetColumns(8)), [], "the exit only follows its wall");
}

#[test]
fn a_text_of_too_many_lines_is_refused() {
    let tab = Tab::new();
    let mut editor = editing(&tab, MINE);
    assert_eq!(tab.act(&mut editor, Action::Type("#\n".repeat(450_000))), [Event::TooManyLines]);
    assert_eq!(text(&tab.with(Editor::open)), MINE);
}

#[test]
fn undo_outlasts_trying_the_map_out() {
    let tab = Tab::new();
    let mut editor = editing(&tab, MINE);
    tab.act(&mut editor, Action::Type("o_".into()));
    tab.act(&mut editor, Action::Play);
    let mut editor = tab.with(Editor::open);
    tab.act(&mut editor, Action::Undo);
    assert_eq!(text(&editor), MINE);
}

#[test]
fn a_draft_filed_with_no_room_is_not_called_safe() {
    let tab = Tab::new();
    let mut editor = editing(&tab, MINE);
    tab.memory.leave_room(Some(0));
    assert_eq!(
        tab.act(&mut editor, Action::OpenEmptyRoom),
        [Event::DraftFiled(earlier_draft(false))]
    );
}
