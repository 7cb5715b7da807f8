use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{Position, Size};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Cell {
    #[default]
    Floor,
    Wall,
    Coin,
    Trap,
    Drill,
    Start,
    Exit,
}

impl Cell {
    /// In the order of declaration, which links depend on.
    pub const ALL: [Self; 7] =
        [Self::Floor, Self::Wall, Self::Coin, Self::Trap, Self::Drill, Self::Start, Self::Exit];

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

    /// The start or the exit, of which a map has one each.
    #[doc(hidden)]
    pub fn is_door(self) -> bool {
        matches!(self, Self::Start | Self::Exit)
    }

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

    /// Floor with a wall all round it.
    #[doc(hidden)]
    pub fn walled(size: Size) -> Self {
        Self::from_fn(size, |at| if size.is_on_border(at) { Cell::Wall } else { Cell::Floor })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The cells in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn get(&self, at: Position) -> Option<Cell> {
        self.size.contains(at).then(|| self[at])
    }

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
