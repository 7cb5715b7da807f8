//! This module selects cells, and moves, turns, copies and pastes them.
//!
//! Selected cells that are moved or turned float: they are lifted off the grid, and what they lie
//! on is kept until the selection ends. The grid always shows them where they now are.

use std::sync::Arc;

use super::{Area, Turn, is_wall_or_door, nearest_place, resized, turned};
use crate::grid::{Cell, Grid, Position, Size};

/// A drawing is a grid together with what is selected on it.
#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    pub grid: Arc<Grid>,
    selection: Option<Selection>,
}

/// A clip holds cells that are off the grid, and the place of their top left corner.
#[derive(Clone, Debug, PartialEq)]
pub struct Clip {
    pub cells: Arc<Grid>,
    pub corner: Position,
}

#[derive(Clone, Debug, PartialEq)]
enum Selection {
    Resting(Area),
    Floating(Floating),
}

#[derive(Clone, Debug, PartialEq)]
struct Floating {
    clip: Clip,
    /// This is the grid without the floating cells.
    ground: Arc<Grid>,
    /// This is the grid as it was before the cells were lifted or pasted.
    original: Arc<Grid>,
}

impl Drawing {
    pub fn new(grid: impl Into<Arc<Grid>>) -> Self {
        Self { grid: grid.into(), selection: None }
    }

    pub fn selected(&self) -> Option<Area> {
        Some(match self.selection.as_ref()? {
            Selection::Resting(area) => *area,
            Selection::Floating(floating) => floating.area(),
        })
    }

    pub fn is_floating(&self) -> bool {
        matches!(self.selection, Some(Selection::Floating(_)))
    }

    /// Puts any floating cells down, and selects `area` in their place.
    pub fn with_selected(&self, area: Option<Area>) -> Self {
        Self { grid: self.grid.clone(), selection: area.map(Selection::Resting) }
    }

    /// Ends the selection as if its cells had never been lifted or pasted.
    pub fn cancelled(&self) -> Self {
        match &self.selection {
            Some(Selection::Floating(floating)) => Self::new(floating.original.clone()),
            _ => self.with_selected(None),
        }
    }

    /// Moves the selected cells, no further than the edge. Returns `None` if nothing is selected.
    pub fn moved(&self, by: (i16, i16)) -> Option<Self> {
        let mut floating = self.lifted()?;
        floating.clip.corner = floating.area().shifted(by, self.grid.size()).corner;
        Some(floating.shown())
    }

    /// Turns the selected cells, or the whole grid unless several are selected. Returns `None` if
    /// the cells would no longer fit.
    pub fn turned(&self, turn: Turn) -> Option<Self> {
        if self.selected().is_none_or(|area| area.size.area() == 1) {
            return Some(Self::new(turned(&self.grid, turn)));
        }
        let mut floating = self.lifted().filter(|_| self.can_turn(turn))?;
        floating.clip.cells = Arc::new(turned(&floating.clip.cells, turn));
        Some(floating.shown())
    }

    pub fn can_turn(&self, turn: Turn) -> bool {
        let room = self.grid.size();
        let fits_sideways =
            |area: Area| area.size.height <= room.width && area.size.width <= room.height;
        turn != Turn::Clockwise || self.selected().is_none_or(fits_sideways)
    }

    pub fn copied(&self) -> Option<Clip> {
        Some(self.lifted()?.clip)
    }

    /// Takes the selected cells away, and ends the selection.
    pub fn cleared(&self) -> Option<Self> {
        Some(Self::new(self.lifted()?.ground))
    }

    /// Floats a clip at the corner of the selection, or else where it came from. The grid grows if
    /// it is too small, and a start or an exit that it has already is not doubled.
    pub fn pasted(&self, clip: &Clip) -> Self {
        let size = clip.cells.size();
        let room = self.grid.size();
        let needed = Size::new(size.width.max(room.width), size.height.max(room.height));
        let ground =
            if needed == room { self.grid.clone() } else { Arc::new(resized(&self.grid, needed)) };
        let mut cells = Grid::clone(&clip.cells);
        for door in [Cell::Start, Cell::Exit] {
            if ground.cells().contains(&door) {
                for at in clip.cells.find(door) {
                    cells[at] = Cell::Floor;
                }
            }
        }
        let corner = self.selected().map_or(clip.corner, |area| area.corner);
        let clip = Clip { cells: Arc::new(cells), corner };
        let pasted = Floating { clip, ground, original: self.grid.clone() }.shown();
        // A double tap on Paste must not put the first copy down under the second.
        if self.is_floating() && pasted.grid == self.grid { self.clone() } else { pasted }
    }

    /// Lifts the selected cells off the grid. They leave floor behind, except in the outer wall.
    fn lifted(&self) -> Option<Floating> {
        let area = match self.selection.as_ref()? {
            Selection::Floating(floating) => return Some(floating.clone()),
            Selection::Resting(area) => *area,
        };
        let mut cells = Grid::filled(area.size, Cell::Floor);
        let mut ground = Grid::clone(&self.grid);
        for (within, at) in area.places() {
            cells[within] = ground[at];
            let is_outer_wall = ground.size().is_on_border(at) && is_wall_or_door(ground[at]);
            ground[at] = if is_outer_wall { Cell::Wall } else { Cell::Floor };
        }
        let clip = Clip { cells: Arc::new(cells), corner: area.corner };
        Some(Floating { clip, ground: Arc::new(ground), original: self.grid.clone() })
    }
}

impl Floating {
    /// Cells that would stick out are shown moved in. The clip keeps its corner, so that four
    /// quarter turns end where they began.
    fn area(&self) -> Area {
        let area = Area { corner: self.clip.corner, size: self.clip.cells.size() };
        area.shifted((0, 0), self.ground.size())
    }

    /// Draws the floating cells on the ground. They cover no start or exit, and a door that is
    /// carried onto another goes beside it.
    fn shown(self) -> Drawing {
        let mut grid = Grid::clone(&self.ground);
        let mut displaced_doors = Vec::new();
        for (within, at) in self.area().places() {
            let cell = self.clip.cells[within];
            if !grid[at].is_door() {
                grid[at] = cell;
            } else if cell.is_door() {
                displaced_doors.push((cell, at));
            }
        }
        for (door, at) in displaced_doors {
            if let Some(beside) = nearest_place(&grid, at, grid.size()) {
                grid[beside] = door;
            }
        }
        Drawing { grid: Arc::new(grid), selection: Some(Selection::Floating(self)) }
    }
}
