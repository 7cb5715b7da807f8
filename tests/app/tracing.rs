//! Drawing a route with a finger.

use snake_labyrinth::{
    Position,
    app::{
        input::gestures::{Pointer, Tracker},
        play::Action,
        viewport::{Framing, Usage, Viewport},
    },
    formats::link::Purpose,
};

use super::tab::*;

/// In pixels, as for the standard map on a phone.
const CELL: f64 = 17.0;

/// The finger comes down `grip` pixels from the middle of the head, and moves a pixel at a time
/// through `path`, which is in cells from there.
fn drawn(map: &str, grip: (f64, f64), path: &[(f64, f64)]) -> String {
    let (tab, viewport, mut tracker) = (Tab::new(), Viewport::default(), Tracker::default());
    let mut play = tab.visit(&link_to(map, Purpose::Play));
    let (size, head @ Position { x, y }) =
        (play.opened.puzzle.map.grid().size(), play.opened.puzzle.map.start());
    let room = (f64::from(size.width) * CELL, f64::from(size.height) * CELL);
    let framing = Framing { map: size, room, head: Some(head), usage: Usage::Steering };
    let down = ((f64::from(x) + 0.5) * CELL + grip.0, (f64::from(y) + 0.5) * CELL + grip.1);
    tracker.down(1, down, true, viewport.drag_from(down, Pointer::Finger, framing).unwrap());
    let mut at = down;
    for &(dx, dy) in path {
        let to = (down.0 + dx * CELL, down.1 + dy * CELL);
        let pixels = (to.0 - at.0).abs().max((to.1 - at.1).abs()).ceil();
        let each = ((to.0 - at.0) / pixels, (to.1 - at.1) / pixels);
        for _ in 0..pixels as usize {
            at = (at.0 + each.0, at.1 + each.1);
            let intents = tracker.moved(1, at).map(|it| viewport.on_gesture(it, framing));
            for action in intents.into_iter().flatten().filter_map(Action::of) {
                tab.act(&mut play, action);
            }
        }
    }
    assert!(!play.has_help());
    play.saved_game.game().route().to_string()
}

#[test]
fn the_snake_follows_the_finger_wherever_it_took_hold() {
    let corridor = "######\noT..._\n######";
    let cases: [(&str, &str, &[_], &str); 12] = [
        ("round a corner", "o.#\n#._", &[(1.0, 0.0), (1.0, 1.0)], "ES"),
        ("a corner cut", "o.#\n#._", &[(1.0, 1.0)], "ES"),
        ("the free turn", "$o._", &[(-1.0, 0.0), (1.0, 0.0)], "OEE"),
        ("a slight recoil", "o$$$._", &[(3.0, 0.0), (2.3, 0.0)], "EEE"),
        ("round a loop", "o.#\n.._", &[(1.0, 0.0), (1.0, 1.0), (0.0, 1.0), (0.0, 0.0)], "ESON"),
        ("not through a wall", "o#._\n....", &[(2.0, 0.0)], ""),
        ("past a corner and back", "o.##\n#._#", &[(2.2, 0.0), (1.0, 0.2), (1.0, 1.0)], "ES"),
        ("over no trap that was only passed", "o!_\n...", &[(1.0, 1.0)], "SE"),
        ("not beyond the exit", "o_.", &[(2.0, 0.0), (0.0, 0.0)], "E"),
        ("along a corridor", corridor, &[(4.0, 0.0)], "EEEE"),
        ("drifting into a wall", corridor, &[(4.0, 1.0)], "EEEE"),
        ("drilling on purpose", corridor, &[(2.0, 0.0), (2.0, 1.0)], "EES"),
    ];
    for (name, map, path, moves) in cases {
        for grip in [(0.0, 0.0), (0.0, 12.0), (-10.0, -10.0), (12.0, 0.0)] {
            assert_eq!(drawn(map, grip, path), moves, "{name}, held at {grip:?}");
        }
    }
}
