//! A selection floats, and can be copied, cut and pasted.

use snake_labyrinth::{
    Direction,
    Direction::*,
    app::{
        drawing::Turn,
        editor::{Action, Event, tools, tools::Tool},
        input::keys::{Key, Response},
        viewport::{Intent, Part},
    },
};

use super::desk::*;

const ROOM: &str = "#######/o$T!..#/#!...$#/#$...._/#######";

fn selecting(rows: &str, corners: [(u16, u16); 2]) -> Desk {
    let mut desk = Desk::with_text(&rows.replace('/', "\n"));
    desk.draw([tools::Action::Tool(Tool::Select)]);
    desk.draw(drag(&corners));
    desk
}

fn nudge(way: Direction) -> tools::Action {
    tools::Action::Use(Intent::Nudge(way))
}

fn press(desk: &mut Desk, name: &str) -> bool {
    let Response::Act(action) = desk.editor.respond(&Key { name: name.into(), ..Key::default() })
    else {
        return false;
    };
    desk.act(action);
    true
}

#[test]
fn four_quarter_turns_change_nothing_even_at_the_edge() {
    for corners in [[(1, 1), (3, 1)], [(3, 3), (5, 3)], [(0, 0), (4, 1)]] {
        let mut desk = selecting(ROOM, corners);
        desk.draw(vec![tools::Action::Turn(Turn::Clockwise); 4]);
        assert_eq!(desk.rows(), ROOM);
    }
}

#[test]
fn the_start_can_be_dragged_over_the_exit_and_both_are_always_there() {
    let mut desk = selecting("###/o$#/._./.$./###", [(0, 1), (0, 1)]);
    for step in drag(&[(0, 1), (1, 1), (1, 2), (2, 2)]) {
        desk.draw([step]);
        assert!(desk.editor.open.puzzle().is_some(), "{}", desk.rows());
    }
    assert_eq!(desk.rows(), "###/#$#/._o/.$./###");
}

#[test]
fn undo_brings_the_selection_back_and_it_still_floats() {
    let mut desk = selecting(ROOM, [(1, 1), (1, 1)]);
    desk.draw([nudge(East), nudge(East), tools::Action::Tool(Tool::Pen)]);
    assert_eq!(desk.rows(), ROOM.replace("$T!", ".T$"));
    desk.act(Action::Undo);
    assert_eq!((desk.rows(), desk.editor.tools.tool), (ROOM.replace("$T!", ".$!"), Tool::Select));
    desk.draw([nudge(South)]);
    assert_eq!(desk.rows(), "#######/o.T!..#/#!$..$#/#$...._/#######");
}

#[test]
fn a_reload_finds_floating_cells_where_they_were_shown() {
    let mut desk = selecting(ROOM, [(1, 1), (2, 1)]);
    desk.draw([nudge(South), nudge(East)]);
    assert_eq!(desk.reloaded().rows(), "#######/o..!..#/#!$T.$#/#$...._/#######");
}

#[test]
fn escape_puts_a_selection_back_or_forgets_a_first_corner_and_delete_clears() {
    let mut desk = selecting(ROOM, [(1, 1), (2, 1)]);
    desk.draw([nudge(South), tools::Action::Turn(Turn::FlipAcross)]);
    assert!(press(&mut desk, "Escape"));
    assert_eq!((desk.rows(), desk.editor.has_selection()), (ROOM.into(), false));
    assert!(!press(&mut desk, "Escape") && !press(&mut desk, "Delete"));

    desk.draw([tools::Action::Tool(Tool::Rectangle), at(Part::Key, (2, 2))]);
    assert!(press(&mut desk, "Escape"));
    desk.draw([at(Part::Key, (4, 3))]);
    assert_eq!(desk.rows(), ROOM);

    desk.draw([vec![tools::Action::Tool(Tool::Select)], drag(&[(1, 0), (3, 2)])].concat());
    assert!(press(&mut desk, "Delete"));
    assert_eq!(desk.rows(), "#######/o.....#/#....$#/#$...._/#######");
}

#[test]
fn cells_are_cut_and_pasted_at_the_selection() {
    let mut desk = selecting(ROOM, [(0, 1), (2, 1)]);
    assert_eq!(desk.act(Action::Cut), [Event::Copied("o$T".into())]);
    desk.draw([at(Part::Tap, (2, 3))]);
    desk.act(Action::Paste(None));
    assert_eq!(desk.rows(), "#######/#..!..#/#!...$#/#$o$T._/#######");
}

#[test]
fn cells_go_from_one_map_to_another_which_grows_to_hold_them_and_keeps_its_doors() {
    let mut desk = selecting(ROOM, [(0, 1), (3, 2)]);
    desk.act(Action::Copy);
    desk.paste("...\no._");
    desk.act(Action::Paste(None));
    assert_eq!(desk.rows(), ".$T!/o!_");
    desk.act(Action::Undo);
    assert_eq!(desk.rows(), ".../o._");
}

#[test]
fn a_pasted_text_is_cells_unless_it_is_a_whole_map_from_elsewhere() {
    let mut desk = selecting("o._/...", [(0, 0), (2, 0)]);
    assert!(desk.editor.action_for_paste("o._".into()).is_none());
    desk.act(Action::Copy);
    assert!(desk.editor.action_for_paste("o._\r\n".into()).is_some());

    desk.draw([at(Part::Tap, (1, 1))]);
    desk.act(desk.editor.action_for_paste("$!".into()).unwrap());
    assert_eq!(desk.rows(), "o._/.$!");
    let refused = desk.act(desk.editor.action_for_paste("$?".into()).unwrap());
    assert_eq!((refused, &*desk.rows()), (vec![Event::NothingToPaste], "o._/.$!"));
}

#[test]
fn a_stroke_that_turns_into_a_pinch_draws_nothing_and_costs_no_redo() {
    let retract = tools::Action::Use(Intent::Retract);
    let mut desk = Desk::with_text("o...._");
    desk.draw([at(Part::Tap, (1, 0)), at(Part::Tap, (2, 0))]);
    desk.act(Action::Undo);
    // The second stroke changes no cell, so there is nothing of it to take back.
    for stroke in [&[(3, 0), (4, 0)][..], &[(1, 0)]] {
        desk.draw([drag(stroke), vec![retract.clone()]].concat());
        assert_eq!(desk.texts(), ["o#   _"]);
    }
    desk.act(Action::Redo);
    assert_eq!(desk.rows(), "o##.._");
}

#[test]
fn what_floating_cells_cover_outlives_a_reload() {
    let mut desk = Desk::with_text("o$..._");
    desk.draw([at(Part::Tap, (3, 0)), tools::Action::Tool(Tool::Select)]);
    let drawn = desk.text().to_owned();
    desk.draw(drag(&[(1, 0)]));
    desk.draw(drag(&[(1, 0), (3, 0)]));
    assert_eq!(desk.rows(), "o..$._");
    assert!(desk.reloaded().version_texts().contains(&drawn));
}

#[test]
fn a_double_tap_on_paste_floats_one_copy() {
    let mut desk = selecting("o$#.._", [(1, 0), (1, 0)]);
    desk.act(Action::Copy);
    desk.draw(drag(&[(2, 0)]));
    desk.act(Action::Paste(None));
    desk.act(Action::Paste(None));
    desk.draw(drag(&[(2, 0), (4, 0)]));
    assert_eq!(desk.rows(), "o$#.$_");
}

#[test]
fn a_pasted_start_that_is_not_doubled_is_mentioned() {
    let mut desk = selecting("o$.._", [(0, 0), (1, 0)]);
    desk.act(Action::Copy);
    desk.draw(drag(&[(2, 0)]));
    assert_eq!(desk.act(Action::Paste(None)), [Event::DoorsKept]);
}
