//! The two ways in, with a map or with a link, and the result that they lead to.

use snake_labyrinth::{
    app::{
        address::Mode,
        home,
        home::Home,
        inbox,
        inbox::Inbox,
        input::keys::{Key, Response},
        play::{Action, ModeScore, Move, NextStep, Phase, Play, StatusLine, StoryMark, keymap},
    },
    formats::link::Purpose,
    grid::Position,
    labyrinth::cpu::Walker,
    saves::{Theme, Topic},
};

use super::{desk::maps_of, tab::*};

const ROOM: &str = "######\no $  _\n#    #\n######";

fn paste(tab: &Tab, text: &str) -> Vec<inbox::Event> {
    tab.act(&mut Inbox::Board, inbox::Action::Paste(text.into()))
}

fn address_after_pasting(tab: &Tab, text: &str) -> String {
    match paste(tab, text).remove(0) {
        inbox::Event::GoTo(href) => href,
        event => panic!("{text:?} gave {event:?}"),
    }
}

fn type_in(tab: &Tab, play: &mut Play, text: &str) {
    tab.act(play, Action::Type(Some(text.into())));
    tab.make(play, Move::PlayTyped { from_start: true });
}

#[test]
fn a_pasted_map_opens_on_the_board_and_is_kept_once() {
    let tab = Tab::new();
    for _ in 0..2 {
        let play = tab.visit(&address_after_pasting(&tab, ROOM));
        assert_eq!(play.opened.puzzle.map, ROOM.parse().unwrap());
        assert_eq!(maps_of(&tab).len(), 1);
    }
}

#[test]
fn a_pasted_text_with_errors_opens_in_the_editor() {
    let (tab, text) = (Tab::new(), ROOM.replace('_', "?"));
    assert!(address_after_pasting(&tab, &text).starts_with("#/editor/"));
    assert_eq!(maps_of(&tab)[0].text, text);
}

#[test]
fn a_pasted_link_is_followed_among_other_words() {
    let tab = Tab::new();
    let link = link_to(ROOM, Purpose::Play);
    for (text, href) in [
        (format!("https://example.org/snake/{link}"), &*link),
        (format!("Try this: {link}\nIt is hard"), &link),
        (
            "Snake Labyrinth #9 · Saturday\n🟩\nhttps://example.org/#/daily/2027-01-09".into(),
            "#/daily/2027-01-09",
        ),
    ] {
        assert_eq!(address_after_pasting(&tab, &text), href);
    }
    for text in ["EESS\n", "Hi,\nsee you at five"] {
        assert_eq!(paste(&tab, text), [inbox::Event::NotAMap]);
    }
    assert_eq!(maps_of(&tab), []);
}

#[test]
fn every_mode_plays_the_run_whose_score_is_listed() {
    let tab = Tab::new();
    let mut play = tab.visit("#/standard/coins/random/77");
    tab.answer_searches(&mut play);
    assert_eq!(play.mode_scores()[1].0, Mode::Walker(Walker::Random { seed: 77 }));
    tab.take(&mut play, NextStep::RollAgain);
    assert_ne!(play.mode_scores()[1].0, Mode::Walker(Walker::Random { seed: 77 }));
    let listed = play.mode_scores();
    assert_eq!((listed.len(), listed[0]), (5, (Mode::Manual, ModeScore::Unknown)));
    for &(mode, score) in &listed[1..] {
        tab.watch(&mut play, mode);
        let game = play.shown_game().unwrap();
        let shown =
            if game.escaped() { ModeScore::Points(game.score()) } else { ModeScore::NoWayOut };
        assert_eq!(score, shown, "{mode:?}");
    }
    assert_eq!(play.mode_scores(), listed);
}

#[test]
fn levels_and_dailies_list_no_walkers_but_keep_their_addresses() {
    for href in [LEVEL, DAILY] {
        let play = Tab::new().visit(&format!("{href}/clockwise"));
        assert!(matches!(play.phase(), Phase::Watching(_)));
        let modes = Vec::from_iter(play.mode_scores().into_iter().map(|(mode, _)| mode));
        assert_eq!(modes, [Mode::Manual, Mode::Best]);
    }
}

#[test]
fn each_rule_is_explained_until_a_move_is_made_beside_it() {
    let tab = Tab::new();
    let topics = |map: &str| tab.visit(&link_to(map, Purpose::Play)).surroundings.introduction;
    for _ in 0..2 {
        assert_eq!(topics(ROOM), [Topic::Aim, Topic::Coin]);
    }
    let mut play = tab.visit(&link_to(ROOM, Purpose::Play));
    tab.key_in(&mut play, "N");
    assert_eq!(play.surroundings.introduction.len(), 2, "a refused move is no move");
    tab.key_in(&mut play, "E");
    assert_eq!(play.surroundings.introduction, []);
    assert_eq!(topics("o $ _"), []);
    assert_eq!(topics("o$T!_"), [Topic::Trap, Topic::Drill]);
}

#[test]
fn a_result_has_one_next_step_beside_share_and_review() {
    use NextStep::*;
    for (href, slip, on_card) in [
        (LEVEL, "", [Onwards, Share, Review]),
        (LEVEL, "EO", [PlayAgain, Share, Review]),
        (DAILY, "", [Share, OtherDaily, Review]),
        (DAILY, "EO", [PlayAgain, Share, Review]),
    ] {
        let tab = Tab::new();
        let mut play = tab.visit(href);
        let moves = format!("{slip}{}", best_moves(&play));
        tab.key_in(&mut play, &moves);
        assert_eq!(NextStep::offered(&play), on_card, "{href} {slip}");
        assert!(NextStep::in_menu(&play).contains(&Replay));
    }
}

#[test]
fn an_arrow_rewinds_a_result_only_once_its_replay_is_open() {
    let tab = Tab::new();
    let mut play = tab.solve(LEVEL);
    let left = Key { name: "ArrowLeft".into(), code: "ArrowLeft".into(), ..Key::default() };
    assert!(matches!(keymap::respond(&play, &left), Response::Swallow));
    tab.take(&mut play, NextStep::Replay);
    assert!(matches!(keymap::respond(&play, &left), Response::Act(Action::Replay(_))));
}

#[test]
fn a_daily_s_story_has_a_mark_for_each_try_and_one_where_help_came() {
    let tab = Tab::new();
    let mut play = tab.visit(DAILY);
    let best = best_moves(&play);
    tab.key_in(&mut play, &format!("EO{best}"));
    tab.take(&mut play, NextStep::PlayAgain);
    tab.hint(&mut play);
    tab.key_in(&mut play, &best);
    assert_eq!(
        StoryMark::story(play.saved_game.scores(), play.opened.par.unwrap()),
        [
            StoryMark::Try { stars: 2, short_of_par: 2 },
            StoryMark::Help,
            StoryMark::Try { stars: 3, short_of_par: 0 }
        ]
    );
    let week = play.daily_status.unwrap().week;
    assert_eq!(week[0].0, day("2026-12-21"));
    assert_eq!(week.map(|(_, is_kept)| is_kept), [false, false, false, true, false, false, false]);
}

#[test]
fn moves_are_found_in_a_program_s_output_and_played_from_any_result() {
    let tab = Tab::new();
    let mut play = tab.visit(&format!("{}/clockwise", link_to(ROOM, Purpose::Play)));
    for (output, score) in [("Thinking...\nMoves: EEEEE\nScore: 1005", 1005), ("ESEENEE", 993)] {
        type_in(&tab, &mut play, output);
        assert_eq!((play.phase(), play.saved_game.game().score()), (Phase::Finished, score));
    }
}

#[test]
fn a_hover_does_not_replace_the_refusal_of_typed_moves() {
    let tab = Tab::new();
    let mut play = tab.visit(&link_to(ROOM, Purpose::Play));
    type_in(&tab, &mut play, "EN");
    tab.act(&mut play, Action::Point(Some(Position::new(3, 2))));
    assert_eq!(StatusLine::of(&play, None), StatusLine::TypedRefused);
}

#[test]
fn a_map_that_never_had_a_way_out_does_not_advise_undo() {
    let tab = Tab::new();
    let mut play = tab.visit(&link_to("o  #_", Purpose::Play));
    tab.key_in(&mut play, "E");
    assert_eq!(StatusLine::of(&play, None), StatusLine::NeverAWayOut);
    tab.hint(&mut play);
    assert_eq!(StatusLine::of(&play, None), StatusLine::NeverAWayOut);
}

#[test]
fn the_choice_of_colours_is_kept() {
    let tab = Tab::new();
    tab.act(&mut tab.with(Home::open), home::Action::ChooseTheme(Theme::Dark));
    assert_eq!(tab.another().with(Home::open).theme, Theme::Dark);
}
