//! A quick, one-sided test for an exit that cannot be reached.

use super::DRILLS_PER_PICKUP;
use crate::grid::{Cell, Grid, Position};

/// Returns true only if the exit is certainly out of reach.
///
/// The flood crosses one layer of walls for each drill held or found so far. It lets one drill open
/// every wall of a layer at once, so it can miss a dead position but never reports a live one.
pub fn exit_is_cut_off(grid: &Grid, head: Position, mut drills: u32) -> bool {
    let size = grid.size();
    let mut seen = vec![false; size.area()];
    seen[size.index(head)] = true;
    let mut open = vec![head];
    let mut walls = Vec::new();
    loop {
        while let Some(at) = open.pop() {
            match grid[at] {
                Cell::Exit => return false,
                Cell::Drill => drills += DRILLS_PER_PICKUP,
                _ => {}
            }
            for (_, next) in size.neighbours(at) {
                if !std::mem::replace(&mut seen[size.index(next)], true) {
                    if grid[next] == Cell::Wall { &mut walls } else { &mut open }.push(next);
                }
            }
        }
        if drills == 0 || walls.is_empty() {
            return true;
        }
        drills -= 1;
        std::mem::swap(&mut open, &mut walls);
    }
}
