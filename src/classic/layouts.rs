//! The grid that each variant is played on.

use super::{Field, Variant};
use crate::grid::{Cell, Dice, Grid, Position, Size};

/// Each layout is given as its top left quarter, which is mirrored both ways. A symbol is two cells
/// by two, so the floor always has a circuit through every cell, and the game can be won.
const SMALL: [&[&str]; 3] =
    [&["...", ".#.", "..."], &["##.", "#..", "..."], &["..#", "...", "#.."]];
#[rustfmt::skip]
const MEDIUM: [&[&str]; 3] = [
    &[".....",
      ".###.",
      ".#...",
      ".#...",
      "....."],
    &[".....",
      ".#.#.",
      ".....",
      ".#...",
      "....."],
    &["....#",
      "....#",
      ".....",
      ".....",
      "##..."],
];
#[rustfmt::skip]
const LARGE: [&[&str]; 3] = [
    &["........",
      "........",
      "..####..",
      "..#.....",
      "..#.....",
      "..#..#..",
      "........",
      "........"],
    &["........",
      ".#..#..#",
      "........",
      "........",
      ".#..#...",
      "........",
      "........",
      ".#......"],
    &["##.....#",
      "#......#",
      ".......#",
      "...##...",
      "...##...",
      "........",
      "........",
      "###....."],
];

/// Returns the grid for a new game. The dice are thrown only where there is a choice of layouts.
pub fn grid(field: Field, variant: Variant, dice: &mut Dice) -> Grid {
    match variant {
        Variant::Plain | Variant::ThreeMice => Grid::walled(field.size()),
        Variant::Wrap => Grid::filled(Size::new(field.side(), field.side()), Cell::Floor),
        Variant::Walls => {
            let quarters = match field {
                Field::Small => SMALL,
                Field::Medium => MEDIUM,
                Field::Large => LARGE,
            };
            with_walls(field, quarters[dice.below(quarters.len())])
        }
    }
}

fn with_walls(field: Field, quarter: &[&str]) -> Grid {
    let block = |along: u16| usize::from((along - 1).min(field.side() - along) / 2);
    let is_wall = |at: Position| {
        field.size().is_on_border(at) || quarter[block(at.y)].as_bytes()[block(at.x)] == b'#'
    };
    Grid::from_fn(field.size(), |at| if is_wall(at) { Cell::Wall } else { Cell::Floor })
}
