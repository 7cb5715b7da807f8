//! This file draws the walls of the easy, medium and hard mazes.

use crate::grid::{Cell, Dice, Grid, Position, Size};

/// Returns Kruskal's maze, mirrored left to right, with some loops and small rooms to turn round
/// in.
///
/// Both sides of `size` are odd: corridors run along the odd rows and columns. `loop_percent` is
/// the chance of opening a wall that closes a loop.
pub fn corridors(size: Size, loop_percent: usize, dice: &mut Dice) -> Grid {
    let mirror = |at: Position| Position::new(size.width - 1 - at.x, at.y);
    let is_crossing = |at: Position| at.x % 2 == 1 && at.y % 2 == 1;
    let mut grid = Grid::from_fn(size, |at| if is_crossing(at) { Cell::Floor } else { Cell::Wall });
    let left_half =
        || size.positions().filter(|&at| !size.is_on_border(at) && at.x <= mirror(at).x);

    let mut gates: Vec<Position> = left_half().filter(|at| (at.x + at.y) % 2 == 1).collect();
    dice.shuffle(&mut gates);
    let mut regions: Vec<usize> = (0..size.area()).collect();
    let sides = |gate| {
        size.neighbours(gate).filter(|&(_, at)| is_crossing(at)).map(|(_, at)| size.index(at))
    };
    for gate in gates {
        let joined =
            |regions: &[usize], gate| sides(gate).map(|side| regions[side]).collect::<Vec<_>>();
        let is_loop = matches!(joined(&regions, gate)[..], [one, other] if one == other);
        if !is_loop || dice.below(100) < loop_percent {
            for gate in [gate, mirror(gate)] {
                grid[gate] = Cell::Floor;
                let pair = joined(&regions, gate);
                for region in &mut regions {
                    if *region == pair[0] {
                        *region = pair[1];
                    }
                }
            }
        }
    }
    for post in left_half().filter(|at| at.x % 2 == 0 && at.y % 2 == 0) {
        let stands_alone = size.neighbours(post).all(|(_, at)| grid[at] == Cell::Floor);
        if stands_alone && dice.below(3) == 0 {
            grid[post] = Cell::Floor;
            grid[mirror(post)] = Cell::Floor;
        }
    }
    grid
}
