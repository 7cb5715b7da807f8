//! The ladder of hints.

use snake_labyrinth::{
    app::{
        best_route::Par,
        play::{Action, Hint, Move, Phase},
    },
    formats::link::Purpose,
    grid::Position,
};

use super::tab::*;

#[test]
fn each_press_gives_a_little_more_and_counts_as_help() {
    let tab = Tab::new();
    let mut play = tab.visit(&link_to(DETOUR, Purpose::Play));
    tab.hint(&mut play);
    let Some(Hint::Outline { ending, is_proven: true }) = play.hint() else { panic!() };
    assert_eq!((ending.tally.coins_taken, play.hinted_cell(), play.has_help()), (4, None, true));
    tab.hint(&mut play);
    assert_eq!((play.hinted_cell(), play.hinted_way()), (Some(Position::new(1, 1)), None));
    tab.hint(&mut play);
    assert_eq!(play.hinted_way().unwrap().len(), 2);
    tab.make(&mut play, Move::Tap(Position::new(1, 1)));
    tab.make(&mut play, Move::WalkOn);
    assert_eq!((play.saved_game.game().coins(), play.hint()), (1, None));
    tab.hint(&mut play);
    assert_eq!(play.hinted_cell(), Some(Position::new(2, 1)));
}

#[test]
fn a_hint_passes_over_what_cannot_be_missed() {
    let tab = Tab::new();
    let mut play = tab.visit(&link_to("o$$..._\n###.$.#", Purpose::Play));
    tab.hint(&mut play);
    tab.hint(&mut play);
    assert_eq!(play.hinted_cell(), Some(Position::new(4, 1)));
}

#[test]
fn following_the_hints_scores_what_they_promised() {
    for (href, slip) in [
        (LEVEL, ""),
        (DAILY, ""),
        (DAILY, "EO"),
        ("#/levels/teeth", ""),
        ("#/standard/score", "EO"),
    ] {
        let tab = Tab::new();
        let mut play = tab.visit(href);
        tab.key_in(&mut play, slip);
        let mut promises = Vec::new();
        for _ in 0..100 {
            if play.phase() != Phase::Playing {
                break;
            }
            tab.hint(&mut play);
            if let Some(Hint::Goal { par, .. }) = play.hint() {
                promises.push(par);
            }
            while play.mover.is_walking() {
                tab.make(&mut play, Move::WalkOn);
            }
        }
        promises.dedup();
        assert_eq!(play.phase(), Phase::Finished, "{href}");
        assert_eq!(promises, [Par::Proven(play.saved_game.game().score())], "{href}");
    }
}

#[test]
fn a_hint_shows_where_par_was_lost_and_then_goes_on() {
    let cases = [
        (DETOUR, "E", None),
        (DETOUR, "EEEE", Some(1)),
        (DETOUR, "SEEEO", Some(4)),
        ("oT###_\n######", "ES", Some(1)),
    ];
    for (map, moves, way_back) in cases {
        let tab = Tab::new();
        let mut play = tab.visit(&link_to(map, Purpose::Play));
        tab.answer_searches(&mut play);
        tab.key_in(&mut play, moves);
        tab.ask_for_goal(&mut play);
        tab.answer_searches(&mut play);
        let Some(steps) = way_back else {
            assert_eq!(promise(&play), play.advisor.par());
            continue;
        };
        assert_eq!(play.hint(), Some(Hint::ParLost { way_back }), "{moves}");
        if map == DETOUR {
            tab.hint(&mut play);
            assert!(promise(&play).score() < play.advisor.par().score());
        }
        tab.make(&mut play, Move::BackTo(steps));
        tab.hint(&mut play);
        assert_eq!(promise(&play), play.advisor.par());
        assert!(play.saved_game.log().can_redo());
    }
}

#[test]
fn a_hint_is_not_final_while_its_search_goes_on() {
    let tab = Tab::new();
    let mut play = tab.visit(LEVEL);
    tab.key_in(&mut play, LEVEL_SHORT);
    tab.make(&mut play, Move::BackTo(1));
    tab.act(&mut play, Action::Hint);
    tab.act(&mut play, Action::Hint);
    assert!(matches!(promise(&play), Par::SoFar(_) | Par::Found(_)));
    tab.answer_searches(&mut play);
    assert_eq!(promise(&play), Par::Proven(1010));
}
