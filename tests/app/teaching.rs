//! Next steps, cues and the line under the board.

use snake_labyrinth::{
    Direction, Refusal,
    app::{
        cues,
        cues::Cue,
        input::keys::{Key, Response},
        play::{Action, Move, NextStep, Phase, Play, ReplayAction, StatusLine, keymap},
    },
    formats::link::Purpose,
};

use super::tab::*;

#[test]
fn enter_takes_the_obvious_step() {
    let enter = Key { name: "Enter".into(), ..Key::default() };
    let cases = [
        (LEVEL, "", NextStep::Onwards),
        (LEVEL, "EO", NextStep::PlayAgain),
        (DAILY, "", NextStep::Share),
        (DAILY, "EO", NextStep::PlayAgain),
        ("#/standard/coins", "", NextStep::PlayAgain),
    ];
    for (href, slip, step) in cases {
        let tab = Tab::new();
        let mut play = tab.visit(href);
        assert!(matches!(keymap::respond(&play, &enter), Response::LeaveToBrowser));
        let best = best_moves(&play);
        tab.key_in(&mut play, &format!("{slip}{best}"));
        assert!(
            matches!(keymap::respond(&play, &enter), Response::Act(Action::Take(taken)) if taken == step),
            "{href} {slip}"
        );
    }
}

#[test]
fn the_replay_shows_the_game_of_its_move() {
    let tab = Tab::new();
    let mut play = tab.visit(&link_to(DETOUR, Purpose::Watch(route("SEEEEEN"))));
    (0..3).for_each(|_| drop(tab.act(&mut play, Action::Replay(ReplayAction::Tick))));
    let replay = play.viewer.replay.as_ref().unwrap();
    assert_eq!((replay.shown.score(), replay.shown.coins()), (1017, 2));
    assert!(matches!(play.phase(), Phase::Watching(_)));
}

#[test]
fn each_action_has_one_cue_until_sound_is_muted() {
    let tab = Tab::new();
    let mut play = tab.visit(&link_to("o$$!T#_", Purpose::Play));
    tab.answer_searches(&mut play);
    let cues_of = |play: &mut Play, moves: &str| {
        let cue = |&way| cues::due::<Play>(&tab.make(play, Move::Step(way)), &tab.saves);
        route(moves).iter().filter_map(cue).collect::<Vec<_>>()
    };
    use Cue::*;
    assert_eq!(cues_of(&mut play, "NEEEEEE"), [Bump, Gain, Gain, Loss, Tool, Drilling, Triumph]);
    tab.make(&mut play, Move::Restart);
    tab.act(&mut play, Action::Mute(true));
    assert_eq!(cues_of(&mut play, "NE"), []);
    assert!(tab.another().visit(LEVEL).surroundings.is_muted);
}

#[test]
fn a_refusal_and_a_hint_take_turns_under_the_board() {
    let tab = Tab::new();
    let mut play = tab.visit(LEVEL);
    assert_eq!(StatusLine::of(&play, None), StatusLine::Tip);
    tab.hint(&mut play);
    let refused = tab.make(&mut play, Move::Step(Direction::North));
    assert_eq!(
        StatusLine::of(&play, refused.last()),
        StatusLine::Refused(Direction::North, Refusal::Wall)
    );
    let asked = tab.act(&mut play, Action::Hint);
    assert!(matches!(StatusLine::of(&play, asked.last()), StatusLine::Hint(_)));
    tab.key_in(&mut play, "E");
    assert_eq!(StatusLine::of(&tab.another().visit(LEVEL), None), StatusLine::Resumed);
}
