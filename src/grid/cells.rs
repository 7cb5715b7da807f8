//! The kinds of cell, their symbols in a map's text, and the grid that holds them.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{Position, Size};

/// What lies on one square of a grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Cell {
    /// The square is empty.
    #[default]
    Floor,
    /// A wall stops the snake, unless the snake spends a drill on it.
    Wall,
    /// A coin is worth 10 points and adds a segment to the tail.
    Coin,
    /// A trap halves the tail, and costs points by the puzzle's [`TrapRule`](crate::TrapRule).
    Trap,
    /// A drill lets the snake go through three walls.
    Drill,
    /// The snake begins here.
    Start,
    /// The game ends when the head arrives here.
    Exit,
}

impl Cell {
    /// This lists every kind of cell in the order of declaration. Links depend on this order.
    pub const ALL: [Self; 7] =
        [Self::Floor, Self::Wall, Self::Coin, Self::Trap, Self::Drill, Self::Start, Self::Exit];

    /// Returns the character that stands for this cell in a map's text.
    pub fn symbol(self) -> char {
        match self {
            Self::Floor => ' ',
            Self::Wall => '#',
            Self::Coin => '$',
            Self::Trap => '!',
            Self::Drill => 'T',
            Self::Start => 'o',
            Self::Exit => '_',
        }
    }

    /// Returns the cell that a character stands for, if any. Besides each [`symbol`](Self::symbol),
    /// this accepts `.` for floor, `t` for a drill, and `O` or `@` for the start.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            ' ' | '.' => Some(Self::Floor),
            '#' => Some(Self::Wall),
            '$' => Some(Self::Coin),
            '!' => Some(Self::Trap),
            'T' | 't' => Some(Self::Drill),
            'o' | 'O' | '@' => Some(Self::Start),
            '_' => Some(Self::Exit),
            _ => None,
        }
    }

    /// Returns whether this is the start or the exit. A map has one of each.
    #[doc(hidden)]
    pub fn is_door(self) -> bool {
        matches!(self, Self::Start | Self::Exit)
    }

    /// Returns whether this is a coin, a trap or a drill.
    pub fn is_item(self) -> bool {
        matches!(self, Self::Coin | Self::Trap | Self::Drill)
    }
}

/// A rectangle of cells.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Grid {
    size: Size,
    cells: Vec<Cell>,
}

impl Grid {
    #[doc(hidden)]
    pub fn filled(size: Size, cell: Cell) -> Self {
        Self { size, cells: vec![cell; size.area()] }
    }

    #[doc(hidden)]
    pub fn from_fn(size: Size, cell_at: impl FnMut(Position) -> Cell) -> Self {
        Self { size, cells: size.positions().map(cell_at).collect() }
    }

    /// Returns a grid of floor with a wall all round it.
    #[doc(hidden)]
    pub fn walled(size: Size) -> Self {
        Self::from_fn(size, |at| if size.is_on_border(at) { Cell::Wall } else { Cell::Floor })
    }

    /// Returns the width and height of the grid.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Returns the cells in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Returns the cell at `at`, or `None` if `at` is outside the grid.
    pub fn get(&self, at: Position) -> Option<Cell> {
        self.size.contains(at).then(|| self[at])
    }

    /// Returns the position of every cell of this kind, in reading order.
    pub fn find(&self, kind: Cell) -> impl Iterator<Item = Position> {
        let indexed = self.cells.iter().enumerate();
        indexed.filter(move |&(_, &cell)| cell == kind).map(|(index, _)| self.size.position(index))
    }
}

impl Index<Position> for Grid {
    type Output = Cell;

    fn index(&self, at: Position) -> &Cell {
        &self.cells[self.size.index(at)]
    }
}

impl IndexMut<Position> for Grid {
    fn index_mut(&mut self, at: Position) -> &mut Cell {
        &mut self.cells[self.size.index(at)]
    }
}
