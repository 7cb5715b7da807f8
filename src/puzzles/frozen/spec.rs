//! This file makes test maps of a given size and contents. They have a way out, and need not be
//! worth playing.

use super::walks::open_sides;
use crate::{
    grid::{Cell, Dice, Grid, Position, Size},
    labyrinth::{MAX_SIDE, Map},
};

/// The smallest maze is one cell with a wall all round it.
const MIN_SIDE: u16 = 3;
const LOOP_PERCENT: usize = 20;

#[derive(Clone, Copy, Debug)]
pub struct MapSpec {
    pub size: Size,
    pub coins: u32,
    pub traps: u32,
    pub drills: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MapSpecError {
    #[error("a maze needs from {MIN_SIDE} to {MAX_SIDE} columns, and likewise rows")]
    Size,
    #[error("the coins, traps and drills come to {items}, but this size has room for {room}")]
    Crowded { items: u64, room: usize },
}

impl MapSpec {
    /// Returns a walled maze that leads from the west side to the east, and in which all the floor
    /// is connected.
    pub fn generate(&self, seed: u64) -> Result<Map, MapSpecError> {
        let Size { width, height } = self.size;
        if ![width, height].iter().all(|side| (MIN_SIDE..=MAX_SIDE).contains(side)) {
            return Err(MapSpecError::Size);
        }
        let counts =
            [(Cell::Coin, self.coins), (Cell::Trap, self.traps), (Cell::Drill, self.drills)];
        let items = counts.iter().map(|&(_, count)| u64::from(count)).sum();
        let room = Size::new(width - 2, height - 2).area();
        if items > room as u64 {
            return Err(MapSpecError::Crowded { items, room });
        }

        let dice = &mut Dice::new(seed);
        let mut grid = maze(self.size, dice);
        clear_floor_for(items as usize, &mut grid, dice);
        let mut floor: Vec<Position> = grid.find(Cell::Floor).collect();
        for (door, x, inner_x) in [(Cell::Start, 0, 1), (Cell::Exit, width - 1, width - 2)] {
            let rows: Vec<u16> = floor.iter().filter(|at| at.x == inner_x).map(|at| at.y).collect();
            let y = dice.pick(&rows).expect("a corridor runs along each side");
            grid[Position::new(x, y)] = door;
        }
        dice.shuffle(&mut floor);
        let cells = counts.into_iter().flat_map(|(cell, count)| (0..count).map(move |_| cell));
        for (at, cell) in floor.into_iter().zip(cells) {
            grid[at] = cell;
        }
        Ok(Map::new(grid).expect("it has one start and one exit"))
    }
}

/// Returns a maze of any size. Corridors and walls take turns only along an odd side, so an even
/// side has one corridor doubled.
fn maze(size: Size, dice: &mut Dice) -> Grid {
    let odd = |side: u16| side - (1 - side % 2);
    let narrow = odd_maze(Size::new(odd(size.width), odd(size.height)), dice);
    let [column, row] = [size.width, size.height].map(|side| {
        let doubled = 1 + 2 * dice.below(usize::from(odd(side) / 2)) as u16;
        move |line: u16| line - u16::from(side != odd(side) && line > doubled)
    });
    Grid::from_fn(size, |at| narrow[Position::new(column(at.x), row(at.y))])
}

/// Returns a depth-first maze with some loops. Corridors run along the odd rows and columns.
fn odd_maze(size: Size, dice: &mut Dice) -> Grid {
    let mut grid = Grid::filled(size, Cell::Wall);
    let mut trail = vec![Position::new(1, 1)];
    while let Some(&at) = trail.last() {
        grid[at] = Cell::Floor;
        let unvisited: Vec<(Position, Position)> = size
            .neighbours(at)
            .filter_map(|(way, gate)| Some((gate, size.step(gate, way)?)))
            .filter(|&(_, beyond)| grid[beyond] == Cell::Wall)
            .collect();
        if let Some((gate, beyond)) = dice.pick(&unvisited) {
            grid[gate] = Cell::Floor;
            trail.push(beyond);
        } else {
            trail.pop();
        }
    }
    for gate in size.positions().filter(|&at| !size.is_on_border(at) && (at.x + at.y) % 2 == 1) {
        if dice.below(100) < LOOP_PERCENT {
            grid[gate] = Cell::Floor;
        }
    }
    grid
}

/// Takes down inner walls until there is enough floor for `items` items.
fn clear_floor_for(items: usize, grid: &mut Grid, dice: &mut Dice) {
    let lacking = items.saturating_sub(grid.find(Cell::Floor).count());
    let mut walls: Vec<Position> =
        grid.find(Cell::Wall).filter(|&at| !grid.size().is_on_border(at)).collect();
    dice.shuffle(&mut walls);
    // A wall with only walls round it is taken down last, or it would leave a cell that nothing
    // reaches.
    walls.sort_by_key(|&at| open_sides(grid, at).next().is_none());
    for at in walls.into_iter().take(lacking) {
        grid[at] = Cell::Floor;
    }
}
