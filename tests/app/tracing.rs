//! Drawing a route with a finger.

use snake_labyrinth::{
    Position,
    app::{play::Move, viewport::Camera},
    grid::Size,
    labyrinth::link::Purpose,
};

use super::tab::*;

#[test]
fn the_snake_follows_the_finger() {
    type Cells = &'static [(u16, u16)];
    let cases: [(&str, &str, Cells, &str); 8] = [
        ("round a corner", "o.#\n#._", &[(1, 0), (1, 1)], "ES"),
        ("a corner cut", "o.#\n#._", &[(1, 1)], "ES"),
        ("back along the route", "o$$$._", &[(1, 0), (2, 0), (3, 0), (2, 0), (1, 0)], "E"),
        ("back across a corner", "o..\n#._", &[(1, 0), (1, 1), (0, 0)], ""),
        ("round a loop", "o.#\n.._", &[(1, 0), (1, 1), (0, 1), (0, 0)], "ESON"),
        ("not through a wall", "o#._\n....", &[(1, 0), (2, 0)], ""),
        ("over no trap that was only passed", "o!_\n...", &[(1, 1)], "SE"),
        ("not beyond the exit", "o_.", &[(1, 0), (2, 0), (1, 0), (0, 0)], "E"),
    ];
    for (name, map, cells, moves) in cases {
        let tab = Tab::new();
        let mut play = tab.visit(&link_to(map, Purpose::Play));
        for &(x, y) in cells {
            tab.make(&mut play, Move::TraceTo(Position::new(x, y)));
        }
        assert_eq!(play.session.game().route().to_string(), moves, "{name}");
        assert!(!play.session.is_assisted());
    }
}

#[test]
fn a_wobble_along_an_edge_enters_no_cell() {
    let camera = Camera::whole(Size::new(4, 4), (160.0, 160.0));
    assert_eq!(camera.cells_entered((20.0, 38.0), (140.0, 43.0)), []);
    assert_eq!(
        camera.cells_entered((20.0, 20.0), (140.0, 25.0)),
        [0, 1, 2, 3].map(|x| Position::new(x, 0))
    );
}

#[test]
fn a_hint_to_turn_back_can_be_drawn() {
    let tab = Tab::new();
    let mut play = tab.visit(&link_to("$o_", Purpose::Play));
    tab.key_in(&mut play, "O");
    tab.hint(&mut play);
    tab.make(&mut play, Move::TraceTo(Position::new(1, 0)));
    assert_eq!(play.session.game().route().to_string(), "OE");
}
