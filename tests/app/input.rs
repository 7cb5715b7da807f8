use snake_labyrinth::{
    Direction::*,
    app::{
        input::{
            gestures::{Drag, Gesture, Tracker},
            keys::{Focus, Key, Response},
            presses::{Aim, Area},
        },
        play::{Action, Move, keymap},
    },
};

use super::tab::*;

#[test]
fn keys_mean_the_same_on_every_layout() {
    let cases = [
        ("u", "KeyU", "", Some(Move::Undo)),
        ("г", "KeyU", "", Some(Move::Undo)),
        ("К", "KeyR", "shift", Some(Move::Restart)),
        ("ρ", "KeyR", "", Some(Move::Restart)),
        ("Process", "KeyY", "", Some(Move::Redo)),
        ("т", "KeyN", "", Some(Move::Step(North))),
        ("z", "KeyY", "", Some(Move::Undo)),
        ("z", "KeyW", "", Some(Move::Step(North))),
        ("ı", "KeyR", "", None),
        ("z", "KeyZ", "command", Some(Move::Undo)),
        ("z", "KeyW", "command", Some(Move::Undo)),
        ("я", "KeyZ", "command", Some(Move::Undo)),
        ("Z", "KeyZ", "command shift", Some(Move::Redo)),
        ("y", "KeyY", "command", Some(Move::Redo)),
        ("r", "KeyR", "command", None),
        ("z", "KeyZ", "command field", None),
        ("ArrowLeft", "ArrowLeft", "alt", None),
        ("ArrowLeft", "ArrowLeft", "shift", None),
    ];
    let play = Tab::new().visit(LEVEL);
    for (name, code, held, expected) in cases {
        let key = Key {
            name: name.into(),
            code: code.into(),
            shift: held.contains("shift"),
            command: held.contains("command"),
            alt: held.contains("alt"),
            focus: if held.contains("field") { Focus::Elsewhere } else { Focus::Page },
            is_repeat: false,
        };
        let made = match keymap::respond(&play, &key) {
            Response::Act(Action::Move(made)) => Some(made),
            _ => None,
        };
        assert_eq!(made, expected, "{held} {name} on {code}");
    }
}

#[test]
fn a_resting_finger_stops_no_swipe() {
    for drag in [Drag::Steer, Drag::Swipe { can_pinch: false }] {
        let mut tracker = Tracker::default();
        tracker.down(1, (10.0, 10.0), true, drag);
        tracker.down(2, (200.0, 200.0), false, drag);
        assert_eq!(tracker.moved(1, (13.0, 12.0)), None);
        assert_eq!(tracker.moved(2, (240.0, 200.0)), Some(Gesture::Swipe(East)));
        assert_eq!(tracker.up(2), None);
    }
}

#[test]
fn a_pinch_neither_draws_nor_steers() {
    for drag in [Drag::Draw, Drag::Swipe { can_pinch: true }] {
        let mut tracker = Tracker::default();
        tracker.down(1, (100.0, 50.0), true, drag);
        tracker.down(2, (200.0, 50.0), false, drag);
        let spread = Gesture::Pan { from: (150.0, 50.0), to: (200.0, 50.0), zoom: 2.0 };
        assert_eq!(tracker.moved(2, (300.0, 50.0)), Some(spread));
        let rest = [tracker.up(2), tracker.moved(1, (0.0, 50.0)), tracker.up(1)];
        assert!(rest.into_iter().flatten().all(|gesture| gesture == Gesture::Lift));
    }
}

#[test]
fn a_second_finger_takes_back_the_line_that_the_first_began() {
    let mut tracker = Tracker::default();
    tracker.down(1, (100.0, 50.0), true, Drag::Draw);
    assert!(matches!(tracker.moved(1, (140.0, 50.0)), Some(Gesture::Draw { .. })));
    assert_eq!(tracker.down(2, (200.0, 50.0), false, Drag::Draw), Some(Gesture::Retract));
}

#[test]
fn a_button_claims_a_double_tap_and_the_pad_a_whole_run() {
    let mut button = Aim::at_button((100.0, 100.0), 0.0);
    assert!(!button.claims((200.0, 100.0), 100.0));
    assert!(button.claims((110.0, 95.0), 300.0));
    assert!(!button.claims((100.0, 100.0), 600.0));

    let mut pad = Aim::steering(Area { top_left: (0.0, 0.0), bottom_right: (150.0, 100.0) }, 0.0);
    assert!([400.0, 700.0, 1000.0].into_iter().all(|now| pad.claims((140.0, 10.0), now)));
    assert!(!pad.claims((140.0, 10.0), 1500.0));
}
