use proptest::prelude::*;
use snake_labyrinth::{
    app::drawing,
    formats::text,
    grid::{Cell, Grid, Position, Size},
};

use crate::common::*;

fn redrawn(source: &str, draw: impl Fn(&mut Grid)) -> String {
    let mut grid = Grid::clone(text::read(source).canvas().unwrap());
    draw(&mut grid);
    text::with_grid(source, &grid)
}

#[test]
fn a_door_moves_and_the_wall_closes_behind_it() {
    let moved =
        redrawn("###\no _\n###", |grid| drawing::paint(grid, Position::new(1, 0), Cell::Start));
    assert_eq!(moved, "#o#\n# _\n###");
}

#[test]
fn resizing_moves_the_outer_wall_and_keeps_title_and_header() {
    let grown = redrawn("My maze\n3x3\n###\no$_\n###\nGood luck", |grid| {
        *grid = drawing::resized(grid, Size::new(4, 4))
    });
    assert_eq!(grown, "My maze\n4\n4\n####\no$ _\n#  #\n####\nGood luck");
}

#[test]
fn a_door_that_would_be_cut_off_moves_in() {
    let shrunk = redrawn("####\no  #\n#  #\n#  _\n####", |grid| {
        *grid = drawing::resized(grid, Size::new(4, 4))
    });
    assert_eq!(shrunk, "####\no  #\n#  _\n####");
}

#[test]
fn a_text_with_stray_symbols_cannot_be_drawn_over() {
    assert_eq!(text::read("o?_").canvas(), None);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_text_reads_back_as_what_was_drawn(map in maps(6, 6, "....#$"), width in 1..9u16, height in 1..9u16) {
        let grid = drawing::resized(map.grid(), Size::new(width, height));
        let source = text::with_grid(&format!("Title\n{map}A note"), &grid);
        prop_assert_eq!(&*text::read(&source).sketch.unwrap(), &grid);
        prop_assert_eq!(text::read(&source).map.is_some(), width * height > 1);
    }
}
