//! Changes to a grid that is being drawn, and may not be a map yet.

use super::MAX_SIDE;
use crate::grid::{Cell, Grid, Position, Size};

/// A start or an exit moves, instead of being doubled.
pub fn paint(grid: &mut Grid, at: Position, cell: Cell) {
    if matches!(cell, Cell::Start | Cell::Exit) {
        for old in grid.find(cell).collect::<Vec<_>>() {
            grid[old] = if is_in_outer_wall(grid, old) { Cell::Wall } else { Cell::Floor };
        }
    }
    grid[at] = cell;
}

/// Grows or shrinks at the right and the bottom. An outer wall there moves along, with its doors.
pub fn resized(grid: &Grid, size: Size) -> Grid {
    let size = Size::new(size.width.clamp(1, MAX_SIDE), size.height.clamp(1, MAX_SIDE));
    transposed(&with_width(&transposed(&with_width(grid, size.width)), size.height))
}

/// A walled room with a way in and a way out.
pub fn blank() -> Grid {
    let mut grid = Grid::walled(Size::new(13, 9));
    (grid[Position::new(0, 1)], grid[Position::new(12, 7)]) = (Cell::Start, Cell::Exit);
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

fn transposed(grid: &Grid) -> Grid {
    let Size { width, height } = grid.size();
    Grid::from_fn(Size::new(height, width), |at| grid[Position::new(at.y, at.x)])
}

fn is_wall_or_door(cell: Cell) -> bool {
    matches!(cell, Cell::Wall | Cell::Start | Cell::Exit)
}

fn is_in_outer_wall(grid: &Grid, at: Position) -> bool {
    let size = grid.size();
    let mut along_border = size.neighbours(at).filter(|&(_, next)| size.is_on_border(next));
    size.is_on_border(at) && along_border.all(|(_, next)| grid[next] == Cell::Wall)
}
