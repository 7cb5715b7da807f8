//! A rectangle of a grid, and moving, flipping or rotating what is in it.

use super::is_wall_or_door;
use crate::grid::{Cell, Grid, Position, Size};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub corner: Position,
    pub size: Size,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Turn {
    FlipAcross,
    FlipDown,
    Clockwise,
}

impl Area {
    pub fn between(one: Position, other: Position) -> Self {
        let corner = Position::new(one.x.min(other.x), one.y.min(other.y));
        Self { corner, size: Size::new(one.x.abs_diff(other.x) + 1, one.y.abs_diff(other.y) + 1) }
    }

    /// The corner opposite the first.
    pub fn end(self) -> Position {
        Position::new(self.corner.x + self.size.width - 1, self.corner.y + self.size.height - 1)
    }

    pub fn contains(self, at: Position) -> bool {
        (self.corner.x..=self.end().x).contains(&at.x)
            && (self.corner.y..=self.end().y).contains(&at.y)
    }

    /// Each place within it, counted from its corner and from the grid's.
    pub fn places(self) -> impl Iterator<Item = (Position, Position)> {
        self.size
            .positions()
            .map(move |at| (at, Position::new(self.corner.x + at.x, self.corner.y + at.y)))
    }

    /// As far as it can go in a grid of this size, in which it has to fit.
    pub fn shifted(self, (dx, dy): (i16, i16), within: Size) -> Self {
        let x = self.corner.x.saturating_add_signed(dx).min(within.width - self.size.width);
        let y = self.corner.y.saturating_add_signed(dy).min(within.height - self.size.height);
        Self { corner: Position::new(x, y), ..self }
    }
}

pub fn moved(grid: &Grid, from: Area, to: Area) -> Grid {
    replanted(grid, from, &cut(grid, from), to)
}

/// The whole grid, or an area of it, which is also given as it now lies. `None` if that does not fit.
pub fn turned(grid: &Grid, area: Option<Area>, turn: Turn) -> Option<(Grid, Option<Area>)> {
    let piece = area.map_or_else(|| grid.clone(), |area| cut(grid, area));
    let Size { width, height } = piece.size();
    let piece = match turn {
        Turn::FlipAcross => {
            Grid::from_fn(piece.size(), |at| piece[Position::new(width - 1 - at.x, at.y)])
        }
        Turn::FlipDown => {
            Grid::from_fn(piece.size(), |at| piece[Position::new(at.x, height - 1 - at.y)])
        }
        Turn::Clockwise => Grid::from_fn(Size::new(height, width), |at| {
            piece[Position::new(at.y, height - 1 - at.x)]
        }),
    };
    let Some(from) = area else { return Some((piece, None)) };
    let (size, room) = (piece.size(), grid.size());
    let to = (size.width <= room.width && size.height <= room.height)
        .then(|| Area { size, ..from }.shifted((0, 0), room))?;
    Some((replanted(grid, from, &piece, to), Some(to)))
}

fn cut(grid: &Grid, Area { corner, size }: Area) -> Grid {
    Grid::from_fn(size, |at| grid[Position::new(corner.x + at.x, corner.y + at.y)])
}

/// It leaves floor behind, except in the outer wall, and covers no start or exit.
fn replanted(grid: &Grid, from: Area, piece: &Grid, to: Area) -> Grid {
    let mut grid = grid.clone();
    for (_, at) in from.places() {
        let is_outer_wall = grid.size().is_on_border(at) && is_wall_or_door(grid[at]);
        grid[at] = if is_outer_wall { Cell::Wall } else { Cell::Floor };
    }
    for (within, at) in to.places() {
        if !grid[at].is_door() {
            grid[at] = piece[within];
        }
    }
    grid
}
