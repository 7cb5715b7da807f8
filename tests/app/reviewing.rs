//! Reviews, their better lines, and the keys of a replay.

use snake_labyrinth::{
    analysis::review::Cost,
    app::{
        address::Mode,
        input::keys::{Key, Response},
        play::{Action, Event, NextStep, Phase, Play, Progress, ReplayAction, StatusLine, keymap},
    },
    formats::link::Purpose,
};

use super::tab::*;

/// Two separate mistakes on the first level, of 2 points each.
const TWO_SLIPS: &str = "EOEENEOEEEESEE";

fn costs(play: &Play) -> Vec<(usize, Cost)> {
    play.viewer.mistakes().iter().map(|mistake| (mistake.after, mistake.cost)).collect()
}

#[test]
fn a_review_leaves_the_result_alone_and_marks_a_retry() {
    let tab = Tab::new();
    let mut play = tab.visit(LEVEL);
    tab.key_in(&mut play, TWO_SLIPS);
    let finish = finish_of(&play);
    assert!(NextStep::offered(&play).contains(&NextStep::Review));

    tab.review(&mut play);
    assert_eq!(costs(&play), [(1, Cost::Exactly(2)), (6, Cost::Exactly(2))]);
    assert_eq!(finish_of(&tab.another().visit(LEVEL)), finish);
    assert_eq!(play.viewer.shown_mistake().unwrap().after, 1);

    for step in [4, 7] {
        tab.act(&mut play, Action::Replay(ReplayAction::GoTo(step)));
        assert_eq!(NextStep::offered(&play)[0], NextStep::GoOn);
    }
    tab.take(&mut play, NextStep::GoOn);
    assert_eq!(play.saved_game.game().route().to_string(), TWO_SLIPS[..6]);
    assert!(play.has_help() && play.viewer.review.is_none());
    assert_eq!(StatusLine::of(&play, None), StatusLine::Practice(Progress::Asking(1008)));
}

#[test]
fn a_review_that_never_came_is_no_help() {
    let tab = Tab::new();
    let mut play = tab.visit(DAILY);
    let best = best_moves(&play);
    tab.key_in(&mut play, &format!("EO{best}"));
    tab.take(&mut play, NextStep::Review);
    tab.agree(&mut play);
    tab.take(&mut play, NextStep::PlayAgain);
    tab.answer_searches(&mut play);
    assert!(!play.has_help());
}

#[test]
fn going_on_from_a_watched_route_keeps_one_s_own_game_and_says_so() {
    let map = link_to(DETOUR, Purpose::Play);
    for href in [format!("{map}/clockwise"), link_to(DETOUR, Purpose::Watch(route("EEEEE")))] {
        let tab = Tab::new();
        tab.key_in(&mut tab.visit(&map), "SE");
        let mut play = tab.visit(&href);
        tab.review(&mut play);
        let mut events = tab.take(&mut play, NextStep::GoOn);
        assert_eq!(events.remove(0), Event::GoTo(map.clone()));
        if play.opened.shared.is_some() {
            play = tab.visit(&map);
        }
        assert_eq!(play.saved_game.game().route().to_string(), "E");
        assert_eq!(StatusLine::of(&play, events.last()), StatusLine::GamePutAside);
        assert_eq!(play.practice_progress(), Some(Progress::Asking(1033)));
        assert!(play.has_help() && play.saved_game.log().given_up().eq([&*route("SE")]));
    }
}

fn reviewed_slips(tab: &Tab) -> Play {
    let mut play = tab.visit(LEVEL);
    tab.key_in(&mut play, TWO_SLIPS);
    tab.review(&mut play);
    play
}

/// Returns the move that is then shown.
fn press(tab: &Tab, play: &mut Play, name: &str, is_repeat: bool) -> Option<usize> {
    let key = Key { name: name.into(), is_repeat, ..Key::default() };
    if let Response::Act(action) = keymap::respond(play, &key) {
        tab.act(play, action);
    }
    play.viewer.shown_replay().map(|replay| replay.playback.step)
}

#[test]
fn the_mistake_that_is_shown_follows_the_slider() {
    let tab = Tab::new();
    let mut play = reviewed_slips(&tab);
    for (step, current) in [(0, 1), (2, 1), (4, 1), (7, 6), (9, 6)] {
        tab.act(&mut play, Action::Replay(ReplayAction::GoTo(step)));
        assert_eq!(play.viewer.current_mistake().unwrap().after, current);
    }
}

#[test]
fn mistakes_come_largest_first_and_each_keeps_its_answer_until_asked() {
    let tab = Tab::new();
    let mut play = tab.visit(&link_to("o.$$$._", Purpose::Play));
    tab.key_in(&mut play, "EOEEEEOEEE");
    tab.review(&mut play);
    let shown = |play: &Play| {
        (play.viewer.shown_mistake().unwrap().cost.points(), play.viewer.shows_answer())
    };
    assert_eq!(shown(&play), (22, false));
    assert_eq!(NextStep::offered(&play)[..2], [NextStep::GoOn, NextStep::Answer]);
    tab.take(&mut play, NextStep::Answer);
    assert_eq!(shown(&play), (22, true));
    for _ in 0..2 {
        tab.act(&mut play, Action::TurnToMistake(1));
        assert_eq!(shown(&play), (2, false));
    }
}

#[test]
fn practice_says_when_a_move_loses_and_when_the_mistake_is_past() {
    let tab = Tab::new();
    let mut play = tab.visit(&link_to(DETOUR, Purpose::Play));
    tab.key_in(&mut play, "EEEEE");
    tab.review(&mut play);
    tab.take(&mut play, NextStep::GoOn);
    assert_eq!(play.practice_progress(), Some(Progress::Asking(1033)));

    tab.key_in(&mut play, "E");
    assert_eq!(play.practice_progress(), Some(Progress::Checking));
    tab.answer_searches(&mut play);
    assert_eq!(play.practice_progress(), Some(Progress::Losing(Cost::Exactly(2))));
    tab.act(&mut play, Action::ShowAnswer);
    assert_eq!(
        (play.practice_progress(), play.saved_game.game().steps()),
        (Some(Progress::Answered), 1)
    );
    tab.key_in(&mut play, "S");
    assert_eq!(play.practice_progress(), Some(Progress::Past(1033)));
    tab.key_in(&mut play, "E");
    assert_eq!(play.practice_progress(), None);
}

#[test]
fn a_better_line_runs_from_its_mistake_to_the_exit_and_leads_back_there() {
    let tab = Tab::new();
    let mut play = reviewed_slips(&tab);
    tab.act(&mut play, Action::Replay(ReplayAction::GoTo(9)));
    tab.take(&mut play, NextStep::BetterLine);
    assert!(play.viewer.shown_replay().unwrap().playback.is_playing);
    for (key, step) in [("ArrowLeft", 6), ("ArrowRight", 7), ("Home", 6), ("End", 12)] {
        assert_eq!(press(&tab, &mut play, key, false), Some(step), "{key}");
    }
    let end = &play.viewer.shown_replay().unwrap().shown;
    assert_eq!((end.escaped(), end.score()), (true, 1008));

    assert_eq!(press(&tab, &mut play, "Escape", false), Some(6));
    assert!(play.viewer.variation.is_none() && play.viewer.review.is_some());
    assert_eq!(press(&tab, &mut play, "Escape", false), Some(TWO_SLIPS.len()));
    assert_eq!(finish_of(&play).game.route().to_string(), TWO_SLIPS);
}

#[test]
fn keys_step_a_replay() {
    let tab = Tab::new();
    let mut play = tab.visit(LEVEL);
    tab.key_in(&mut play, LEVEL_AT_PAR);
    tab.watch(&mut play, Mode::Best);
    assert_eq!(press(&tab, &mut play, "ArrowRight", false), Some(1));
    press(&tab, &mut play, "Escape", false);
    assert_eq!(play.phase(), Phase::Finished);
}
