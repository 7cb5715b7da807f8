use snake_labyrinth::{
    Direction,
    app::{
        classic::{Action, Classic, Event, Round},
        input::keys::{Focus, Key, Response},
    },
    saves::ClassicBest,
};

use crate::tab::Tab;

fn round(classic: &Classic) -> &Round {
    let Classic::Playing(round) = classic else { panic!("still on the set-up") };
    round
}

fn started(tab: &Tab) -> Classic {
    let mut classic = tab.with(Classic::open);
    tab.act(&mut classic, Action::Start);
    classic
}

/// A snake this short is safe on a straight way to the mouse.
fn eat_one(tab: &Tab, classic: &mut Classic) {
    let score = round(classic).game.score();
    while round(classic).game.score() == score {
        let game = &round(classic).game;
        let (head, mouse, size) =
            (game.body().head(), game.mouse().unwrap(), round(classic).settings.field.size());
        let free = size.neighbours(head).filter(|&(_, at)| game.body().segment_at(at).is_none());
        let (direction, _) =
            free.min_by_key(|(_, at)| at.x.abs_diff(mouse.x) + at.y.abs_diff(mouse.y)).unwrap();
        let has_started = game.has_started();
        tab.act(classic, Action::Steer(direction));
        if has_started {
            tab.act(classic, Action::Tick);
        }
    }
}

#[test]
fn a_score_below_another_tab_s_is_no_new_best() {
    let tab = Tab::new();
    let mut classic = started(&tab);
    eat_one(&tab, &mut classic);
    assert!(round(&classic).is_new_best());
    tab.another().saves.improve(&round(&classic).settings.id(), ClassicBest { score: 2 });
    eat_one(&tab, &mut classic);
    assert_eq!((round(&classic).is_new_best(), round(&classic).best()), (false, 2));
    eat_one(&tab, &mut classic);
    assert_eq!((round(&classic).is_new_best(), round(&classic).best()), (true, 3));
}

#[test]
fn a_late_pause_does_not_play_again() {
    let tab = Tab::new();
    let mut classic = started(&tab);
    tab.act(&mut classic, Action::Steer(Direction::North));
    while !matches!(tab.act(&mut classic, Action::Tick)[..], [.., Event::Ended(_)]) {}
    let space = Key { name: " ".into(), focus: Focus::Button, ..Key::default() };
    assert!(round(&classic).has_just_ended());
    assert_eq!(classic.respond(&space, 100.0), Response::Swallow);

    tab.now_ms.set(round(&classic).next_tick_at().unwrap());
    tab.act(&mut classic, Action::Tick);
    assert!(!round(&classic).has_just_ended());
    assert_eq!(classic.respond(&space, tab.now_ms.get()), Response::LeaveToBrowser);
}
