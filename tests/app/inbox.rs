//! Pastes and files: the ways in which a map arrives from outside.

use snake_labyrinth::{
    TrapRule,
    app::{editor::Action, inbox::Event, play},
    formats::link::Purpose,
};

use super::{desk::*, tab::*};

const MINE: &str = "Name: Mine\no$$._";

#[test]
fn a_paste_begins_a_new_map_only_if_it_is_a_whole_map_or_pack() {
    let link = format!("https://example.org/{}", link_to(DETOUR, Purpose::Play));
    for (text, is_new) in
        [("o_", true), (&link, true), ("o_\n\no?_\n\no$_", true), ("o?_", false), ("###", false)]
    {
        let mut desk = Desk::with_text(MINE);
        let events = desk.paste(text);
        assert_eq!(desk.texts(), [text, MINE][..1 + usize::from(is_new)]);
        assert_eq!(events.contains(&Event::AddedBesideOthers), is_new);
    }
}

#[test]
fn a_map_that_is_there_already_is_opened_unless_the_paste_says_more() {
    let link = link_to("o$$._", Purpose::Play);
    for (text, is_same) in [
        ("Name: Mine\r\no$$._\r\n", true),
        ("5 1\n@$$ _", true),
        (&link, true),
        ("Name: Yours\no$$._", false),
        ("Traps: score\no$$._", false),
        ("o$$._\nEEEE", false),
    ] {
        let mut desk = Desk::with_text(MINE);
        let id = desk.id();
        desk.act(Action::NewMap);
        let events = desk.paste(text);
        assert_eq!(
            (desk.id() == id, events == [Event::AlreadyThere]),
            (is_same, is_same),
            "{text}"
        );
    }
}

#[test]
fn editing_a_level_twice_makes_one_map() {
    let tab = Tab::new();
    for _ in 0..2 {
        tab.act(&mut tab.visit(LEVEL), play::Action::Edit);
    }
    assert_eq!(maps_of(&tab).len(), 1);
}

#[test]
fn a_map_without_a_rule_does_not_inherit_one() {
    let mut desk = Desk::with_text("Traps: score\no!._");
    assert_eq!(desk.editor.open.map().trap_rule, TrapRule::Score);
    desk.paste("o$!_");
    assert_eq!(desk.editor.open.map().trap_rule, TrapRule::Coins);
}

#[test]
fn several_files_are_all_opened_and_one_that_is_not_text_is_refused() {
    let mut desk = Desk::in_tab(Tab::new());
    let events = desk.open_files(&[
        ("photo.png", "\u{fffd}PNG\r\n\x1a\n\0\0\0\rIHDR"),
        ("first.map.txt", "o_"),
        ("nothing.txt", "\n"),
        ("second.txt", "Name: Named\no?_"),
    ]);
    let expected = [
        Event::NotText("photo.png".into()),
        Event::EmptyFile("nothing.txt".into()),
        Event::AddedSeveral(2),
    ];
    assert_eq!((&events[..], desk.text()), (&expected[..], "o_"));
    let mut names = Vec::from_iter(maps_of(&desk.tab).into_iter().map(|map| map.name));
    names.sort();
    assert_eq!(names, ["Named", "first.map"]);
}
