//! This module changes a grid that is being drawn, and may not be a valid map yet.
//!
//! The functions here paint, turn and resize a bare grid. A [`Drawing`] adds a selection to a grid,
//! and an [`Area`] is the rectangle that is selected. A door is a start or an exit.

mod area;
mod selection;

use std::{cmp::Ordering, ops::RangeInclusive};

pub use self::{
    area::Area,
    selection::{Clip, Drawing},
};
use crate::{
    grid::{Cell, Grid, Position, Size},
    labyrinth::MAX_SIDE,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Turn {
    FlipAcross,
    FlipDown,
    Clockwise,
}

pub fn turned(grid: &Grid, turn: Turn) -> Grid {
    let size @ Size { width, height } = grid.size();
    match turn {
        Turn::FlipAcross => Grid::from_fn(size, |at| grid[Position::new(width - 1 - at.x, at.y)]),
        Turn::FlipDown => Grid::from_fn(size, |at| grid[Position::new(at.x, height - 1 - at.y)]),
        Turn::Clockwise => turned(&transposed(grid), Turn::FlipAcross),
    }
}

/// Returns the cells that a fill from `start` covers: all of the same kind that are joined to
/// `start` by their sides.
pub fn region(grid: &Grid, start: Position) -> Vec<Position> {
    let size = grid.size();
    let mut is_found = vec![false; size.area()];
    is_found[size.index(start)] = true;
    let mut found = vec![start];
    let mut visited = 0;
    while let Some(&at) = found.get(visited) {
        visited += 1;
        for (_, next) in size.neighbours(at) {
            if grid[next] == grid[start] && !is_found[size.index(next)] {
                is_found[size.index(next)] = true;
                found.push(next);
            }
        }
    }
    found
}

/// Paints one cell. A start or an exit moves, instead of being doubled.
pub fn paint(grid: &mut Grid, at: Position, cell: Cell) {
    if cell.is_door() {
        for old in grid.find(cell).collect::<Vec<_>>() {
            grid[old] = if is_in_outer_wall(grid, old) { Cell::Wall } else { Cell::Floor };
        }
    }
    grid[at] = cell;
}

/// Grows or shrinks the grid at the right and the bottom. An outer wall there moves along, with its
/// doors. A start or an exit that would be cut off moves to the nearest place that is left.
pub fn resized(grid: &Grid, size: Size) -> Grid {
    let size = Size::new(size.width.clamp(1, MAX_SIDE), size.height.clamp(1, MAX_SIDE));
    with_doors_of(
        grid,
        transposed(&with_width(&transposed(&with_width(grid, size.width)), size.height)),
    )
}

/// Inserts a row above row `y`. Walls that the row cuts through, the outer ones too, are kept
/// whole.
pub fn with_row(grid: &Grid, y: u16) -> Grid {
    let Size { width, height } = grid.size();
    let is_solid =
        |x, y: Option<u16>| y.is_some_and(|y| is_wall_or_door(grid[Position::new(x, y)]));
    Grid::from_fn(Size::new(width, height + 1), |at| match at.y.cmp(&y) {
        Ordering::Less => grid[at],
        Ordering::Equal if is_solid(at.x, y.checked_sub(1)) && is_solid(at.x, Some(y)) => {
            Cell::Wall
        }
        Ordering::Equal => Cell::Floor,
        Ordering::Greater => grid[Position::new(at.x, at.y - 1)],
    })
}

/// Removes `rows`, which must leave at least one row. A start or an exit in them moves to the
/// nearest place.
pub fn without_rows(grid: &Grid, rows: RangeInclusive<u16>) -> Grid {
    let Size { width, height } = grid.size();
    let count = rows.len() as u16;
    let kept = |at: Position| {
        grid[Position::new(at.x, if at.y < *rows.start() { at.y } else { at.y + count })]
    };
    with_doors_of(grid, Grid::from_fn(Size::new(width, height - count), kept))
}

fn with_doors_of(before: &Grid, mut after: Grid) -> Grid {
    for door in [Cell::Start, Cell::Exit] {
        let old = before.find(door).next().filter(|_| after.find(door).next().is_none());
        if let Some(at) = old.and_then(|old| nearest_place(&after, old, before.size())) {
            after[at] = door;
        }
    }
    after
}

/// Returns the doors that resizing could not leave in place or with their wall, and the number of
/// items that were cut off.
pub fn losses(before: &Grid, after: &Grid) -> (Vec<Cell>, usize) {
    let old = before.size();
    let new = after.size();
    let with_wall = |Position { x, y }| {
        let follow = |at, old_side, side: u16| if at + 1 == old_side { side - 1 } else { at };
        Position::new(follow(x, old.width, new.width), follow(y, old.height, new.height))
    };
    let has_moved = |&door: &Cell| {
        before
            .find(door)
            .any(|at| ![at, with_wall(at)].iter().any(|&at| after.get(at) == Some(door)))
    };
    let items = |grid: &Grid| grid.cells().iter().filter(|cell| cell.is_item()).count();
    let moved_doors = [Cell::Start, Cell::Exit].into_iter().filter(has_moved).collect();
    (moved_doors, items(before).saturating_sub(items(after)))
}

/// Finds a place for a door that was at `old`. The best place is beside open ground, and is in the
/// outer wall if the door was.
fn nearest_place(grid: &Grid, old: Position, old_size: Size) -> Option<Position> {
    let size = grid.size();
    size.positions().filter(|&at| !grid[at].is_door()).min_by_key(|&at| {
        let is_walled_in = size.neighbours(at).all(|(_, next)| grid[next] == Cell::Wall);
        let changes_place = size.is_on_border(at) != old_size.is_on_border(old);
        (is_walled_in, grid[at].is_item(), changes_place, at.manhattan_distance(old))
    })
}

/// Returns a walled room with a way in and a way out.
pub fn blank() -> Grid {
    let mut grid = Grid::walled(Size::new(13, 9));
    grid[Position::new(0, 1)] = Cell::Start;
    grid[Position::new(12, 7)] = Cell::Exit;
    grid
}

fn with_width(grid: &Grid, width: u16) -> Grid {
    let Size { width: old_width, height } = grid.size();
    let last = |y| grid[Position::new(old_width - 1, y)];
    let is_walled = old_width > 1 && height > 2 && (0..height).all(|y| is_wall_or_door(last(y)));
    Grid::from_fn(Size::new(width, height), |at| match at {
        _ if !is_walled => grid.get(at).unwrap_or_default(),
        Position { x, y } if x == width - 1 => last(y),
        Position { x, .. } if x < old_width - 1 => grid[at],
        Position { y, .. } if y == 0 || y == height - 1 => Cell::Wall,
        _ => Cell::Floor,
    })
}

/// Rows become columns.
pub fn transposed(grid: &Grid) -> Grid {
    let Size { width, height } = grid.size();
    Grid::from_fn(Size::new(height, width), |at| grid[Position::new(at.y, at.x)])
}

fn is_wall_or_door(cell: Cell) -> bool {
    cell == Cell::Wall || cell.is_door()
}

fn is_in_outer_wall(grid: &Grid, at: Position) -> bool {
    let size = grid.size();
    let mut along_border = size.neighbours(at).filter(|&(_, next)| size.is_on_border(next));
    size.is_on_border(at) && along_border.all(|(_, next)| grid[next] == Cell::Wall)
}
