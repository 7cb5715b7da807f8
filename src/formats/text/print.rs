//! Prints maps and routes as text.

use super::spaces::is_spaced_out;
use crate::{
    grid::{Cell, Grid, Position},
    labyrinth::{Game, Map},
};

/// Returns the rows of a grid, all of one width. Floor is a space, except where reading the text
/// back would lose it: in a row, or a first or last column, of nothing but floor, and in a map
/// whose spaces the reader would take for gaps between the symbols.
pub fn rows(grid: &Grid) -> Vec<String> {
    let size = grid.size();
    let is_bare_column = |x| (0..size.height).all(|y| grid[Position::new(x, y)] == Cell::Floor);
    let bare_edges = [0, size.width - 1].map(|x| is_bare_column(x).then_some(usize::from(x)));
    let print_row = |row: &[Cell]| {
        let is_bare = row.iter().all(|&cell| cell == Cell::Floor);
        let needs_dot = |x| is_bare || bare_edges.contains(&Some(x));
        row.iter()
            .enumerate()
            .map(|(x, cell)| if needs_dot(x) { '.' } else { cell.symbol() })
            .collect()
    };
    let rows: Vec<String> = grid.cells().chunks(usize::from(size.width)).map(print_row).collect();
    let would_close_up = is_spaced_out(rows.iter().map(String::as_str), 0);
    rows.into_iter().map(|row| if would_close_up { row.replace(' ', ".") } else { row }).collect()
}

/// Prints a map as the university course hands it to a program: the number of columns, the number
/// of rows and then each row, without a final line end.
pub fn with_header(map: &Map) -> String {
    let size = map.grid().size();
    format!("{}\n{}\n{}", size.width, size.height, rows(map.grid()).join("\n"))
}

/// Prints the map with the route drawn in `.`, and the snake too if it is still inside.
pub fn route_picture(game: &Game) -> String {
    let grid = game.grid();
    let body = game.body();
    let mut picture = String::new();
    for at in grid.size().positions() {
        let segment = body.segment_at(at).filter(|_| !game.escaped());
        picture.push(match (grid[at], segment) {
            (Cell::Floor, Some(0)) => '@',
            (Cell::Floor, Some(_)) => '*',
            (Cell::Floor, None) if body.has_visited(at) => '.',
            (cell, _) => cell.symbol(),
        });
        if at.x == grid.size().width - 1 {
            picture.push('\n');
        }
    }
    picture
}
