use snake_labyrinth::{
    app::{
        input::{
            gestures::{Pointer, Tracker},
            keys::{Focus, Key},
        },
        viewport::{Change, Framing, Intent, Usage, Viewport},
    },
    grid::{Cell, Position, Size},
};

const EDITOR: Framing =
    Framing { map: Size::new(100, 100), room: (300.0, 350.0), head: None, usage: Usage::Painting };

/// `point` is measured from the middle of the view.
fn cell_at(viewport: &Viewport, point: (f64, f64)) -> Position {
    let camera = viewport.camera(EDITOR);
    let point = (point.0 + camera.view().0 / 2.0, point.1 + camera.view().1 / 2.0);
    camera.cells_along(point, point)[0]
}

#[test]
fn a_pinch_zooms_in_on_the_fingers() {
    let (mut viewport, fingers) = (Viewport::default(), (91.5, -58.5));
    let before = cell_at(&viewport, fingers);
    for _ in 0..50 {
        viewport.apply(Change::Pan { from: fingers, to: fingers, zoom: 1.05 }, EDITOR);
    }
    assert!(viewport.camera(EDITOR).cell > 30.0);
    assert_eq!(cell_at(&viewport, fingers), before);
}

#[test]
fn drag_to_look_comes_and_goes_without_moving_the_view() {
    let mut viewport = Viewport::default();
    let pan = Change::Pan { from: (0.0, 0.0), to: (-900.0, -900.0), zoom: 1.0 };
    for change in [Change::ToggleWhole, Change::ToggleDragToLook, pan] {
        viewport.apply(change, EDITOR);
    }
    let before = viewport.camera(EDITOR);
    viewport.apply(Change::ToggleDragToLook, EDITOR);
    assert_eq!(viewport.camera(EDITOR), before);
    assert!(cell_at(&viewport, (0.0, 0.0)).x > 30);
}

#[test]
fn a_symbol_paints_however_the_layout_types_it() {
    let cases = [
        ("#", false, false, Some(Cell::Wall)),
        ("#", true, false, Some(Cell::Wall)),
        ("@", true, true, Some(Cell::Start)),
        ("t", false, false, Some(Cell::Drill)),
        ("t", true, false, None),
        ("t", false, true, None),
        (".", false, true, None),
    ];
    for (name, alt, command, cell) in cases {
        let key = Key { name: name.into(), alt, command, focus: Focus::Board, ..Key::default() };
        let painted = match Viewport::default().on_key(&key, EDITOR).first() {
            Some(Intent::Paint(stroke)) => stroke.with,
            _ => None,
        };
        assert_eq!(painted, cell, "{key:?}");
    }
}

#[test]
fn the_right_button_erases_from_where_it_went_down() {
    let (viewport, mut tracker) = (Viewport::default(), Tracker::default());
    let framing = Framing { map: Size::new(10, 10), ..EDITOR };
    let drag = viewport.drag_from((45.0, 15.0), Pointer::RightButton, framing).unwrap();
    tracker.down(1, (45.0, 15.0), true, drag);
    let gesture = tracker.moved(1, (105.0, 15.0)).unwrap();
    let Some(Intent::Erase(mut stroke)) = viewport.on_gesture(gesture, framing).pop() else {
        panic!()
    };
    stroke.cells.dedup();
    assert_eq!(stroke.cells, [1, 2, 3].map(|x| Position::new(x, 0)));
}
