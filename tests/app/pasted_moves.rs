//! The moves that a program printed.

use snake_labyrinth::{
    Refusal,
    app::{
        address::EditorPage,
        editor,
        editor::Editor,
        play::{Action, Move, Panel, Phase, Play, StatusLine},
    },
    formats::link::Purpose,
};

use super::tab::*;

fn paste(
    tab: &Tab,
    play: &mut Play,
    text: &str,
    from_start: bool,
) -> (String, Option<(usize, Refusal)>) {
    tab.act(play, Action::Open(Panel::TypeMoves));
    tab.act(play, Action::Type(Some(text.into())));
    tab.make(play, Move::PlayTyped { from_start });
    let refused = play.mover.typing.refused.as_ref().map(|it| it.misstep.illegal);
    (play.saved_game.game().route().to_string(), refused.map(|it| (it.number, it.refusal)))
}

#[test]
fn illegal_moves_are_played_up_to_the_refusal() {
    let tab = Tab::new();
    let mut play = tab.visit(&link_to(DETOUR, Purpose::Play));
    tab.key_in(&mut play, "S");
    assert_eq!(paste(&tab, &mut play, "EESE", false), ("SEE".into(), Some((3, Refusal::Edge))));
    assert_eq!(
        (play.surroundings.panel, StatusLine::of(&play, None)),
        (None, StatusLine::TypedRefused)
    );
    assert!(play.has_help());
    assert_eq!(paste(&tab, &mut play, "SSE", true), ("S".into(), Some((2, Refusal::Edge))));
    assert_eq!(
        paste(&tab, &mut play, "EEEEENN", false),
        ("SEEEEEN".into(), Some((7, Refusal::Escaped)))
    );
    tab.make(&mut play, Move::Undo);
    assert_eq!(play.mover.typing.refused, None);
}

#[test]
fn letters_that_are_not_moves_play_nothing_and_stay_in_their_dialog() {
    let tab = Tab::new();
    let mut play = tab.visit(&link_to(DETOUR, Purpose::Play));
    assert_eq!(paste(&tab, &mut play, "EEX", false), (String::new(), None));
    assert_eq!(
        (play.surroundings.panel, &*play.mover.typing.text),
        (Some(Panel::TypeMoves), "EEX")
    );
}

#[test]
fn moves_under_a_pasted_map_are_replayed_once_and_lose_no_game_in_progress() {
    for (moves, shown, is_out) in [
        ("SEEE\nEEN", "SEEEEEN", true),
        ("e, e, n", "EE", false),
        ("Mosse: SEN\nPunti: 3", "SEN", false),
    ] {
        let tab = Tab::new();
        tab.key_in(&mut tab.visit(&link_to(DETOUR, Purpose::Play)), "ES");
        let mut editor = tab.with(|context| Editor::open(&EditorPage::Blank, context));
        tab.act(&mut editor, editor::Action::Type(format!("6\n2\n{DETOUR}\n{moves}\n")));
        let Some(editor::Event::GoTo(href)) =
            tab.act(&mut editor, editor::Action::ReplayMoves).pop()
        else {
            panic!("{moves} leads nowhere")
        };
        let mut play = tab.visit(&href);
        assert_eq!(play.saved_game.game().route().to_string(), shown);
        assert_eq!(play.phase() == Phase::Finished, is_out);
        assert_eq!(play.viewer.replay.as_ref().is_some_and(|it| it.playback.is_playing), is_out);
        assert!(play.has_help() && play.saved_game.log().contains(&route("ES")));

        tab.make(&mut play, Move::Undo);
        assert_eq!(tab.visit(&href).saved_game.game().steps(), shown.len() - 1);
    }
}
