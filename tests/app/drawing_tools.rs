use snake_labyrinth::{
    Direction::*,
    app::{
        drawing::Turn,
        editor,
        editor::tools::{Action, Line, Tool},
        viewport::{Intent, Part},
    },
    grid::Cell,
};

use super::desk::*;

const ROOM: &str = "######/o$...#/#T...#/#...._/######";

#[test]
fn each_tool_draws_what_it_should_and_undo_takes_back_its_last_step() {
    let [rectangle, select] = [Tool::Rectangle, Tool::Select].map(|tool| vec![Action::Tool(tool)]);
    let items = [select.clone(), drag(&[(1, 1), (1, 2)])].concat();
    let nudge = |way| Action::Use(Intent::Nudge(way));
    let fill = |cell| vec![Action::Tool(Tool::Fill), Action::Brush(cell)];
    let cases = [
        (
            vec![fill(Cell::Coin), vec![at(Part::Tap, (3, 2))]],
            "######/o$$$$#/#T$$$#/#$$$$_/######",
            1,
        ),
        (vec![fill(Cell::Trap), drag(&[(3, 2), (0, 0)])], "!!!!!!/o$...!/#T...!/#...._/######", 1),
        (vec![fill(Cell::Wall), vec![at(Part::Key, (0, 1))]], ROOM, 0),
        (
            vec![vec![Action::Brush(Cell::Start)], drag(&[(0, 1), (1, 1), (1, 2), (2, 2)])],
            "######/#$...#/#To..#/#...._/######",
            1,
        ),
        (
            vec![rectangle.clone(), drag(&[(2, 1), (5, 4), (4, 3)])],
            "######/o$####/#T#.##/#.###_/######",
            1,
        ),
        (
            vec![
                rectangle,
                vec![Action::Brush(Cell::Coin), at(Part::Key, (5, 3)), at(Part::Key, (3, 3))],
            ],
            "######/o$...#/#T...#/#..$$_/######",
            1,
        ),
        (
            vec![vec![
                Action::NextMirror,
                Action::Brush(Cell::Trap),
                at(Part::Tap, (0, 3)),
                at(Part::Tap, (2, 2)),
            ]],
            "######/o$...#/#T!!.#/!...._/######",
            2,
        ),
        (
            vec![vec![Action::NextMirror; 3], vec![at(Part::Tap, (4, 3))]],
            "######/o#..##/#T...#/##..#_/######",
            1,
        ),
        (
            vec![items.clone(), drag(&[(1, 2), (1, 4), (3, 3)])],
            "######/o....#/#..$.#/#..T._/######",
            1,
        ),
        (
            vec![
                select.clone(),
                vec![
                    at(Part::Key, (1, 1)),
                    at(Part::Key, (1, 2)),
                    nudge(North),
                    nudge(North),
                    nudge(South),
                    nudge(East),
                ],
            ],
            "######/o.$..#/#.T..#/#...._/######",
            3,
        ),
        (
            vec![items.clone(), vec![Action::Turn(Turn::FlipDown)]],
            "######/oT...#/#$...#/#...._/######",
            1,
        ),
        (
            vec![items.clone(), vec![Action::Turn(Turn::Clockwise)]],
            "######/oT$..#/#....#/#...._/######",
            1,
        ),
        (vec![vec![Action::Turn(Turn::FlipAcross)]], "######/#...$o/#...T#/_....#/######", 1),
        (vec![vec![Action::Turn(Turn::Clockwise)]], "###o#/#.T$#/#...#/#...#/#...#/#_###", 1),
        (
            vec![select.clone(), vec![at(Part::Tap, (3, 2)), Action::Insert(Line::Row)]],
            "######/o$...#/#....#/#T...#/#...._/######",
            1,
        ),
        (
            vec![items.clone(), vec![Action::Insert(Line::Column)]],
            "#######/o.$...#/#.T...#/#....._/#######",
            1,
        ),
        (
            vec![items.clone(), vec![Action::Remove(Line::Column)]],
            "#####/o...#/#...#/#..._/#####",
            1,
        ),
        (vec![items, vec![Action::Remove(Line::Row)]], "######/o...._/######", 1),
        (vec![select, drag(&[(0, 0), (0, 4)]), vec![Action::Remove(Line::Row)]], ROOM, 0),
    ];
    for (actions, expected, steps) in cases {
        let mut desk = Desk::with_text(&ROOM.replace('/', "\n"));
        desk.draw(actions.concat());
        assert_eq!(desk.rows(), expected);
        for _ in 0..steps {
            desk.act(editor::Action::Undo);
        }
        assert_eq!((&*desk.rows(), desk.editor.open.can_undo()), (ROOM, false), "{expected}");
    }
}
