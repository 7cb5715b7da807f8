//! A pocket is a cell that a route would leave behind. This file adds loops that take pockets in.

use super::{streets::Streets, timetable::Timetable};

/// Returns `route` with loops through the `is_pocket` cells spliced in, as in Hierholzer's
/// algorithm. A loop only delays the rest of the route, which therefore stays open.
pub fn fill(
    streets: &Streets,
    timetable: &Timetable,
    route: &[usize],
    mut is_pocket: Vec<bool>,
) -> Vec<usize> {
    let mut ahead = route.to_vec();
    ahead.reverse();
    for &cell in route {
        is_pocket[cell] = false;
    }
    let mut filled = Vec::with_capacity(route.len());
    let mut walk = Vec::new();
    while let Some(mut at) = ahead.pop() {
        filled.push(at);
        let Some(&next) = ahead.last() else { break };
        while let Some(cell) = streets
            .exits(at)
            .into_iter()
            .find(|&cell| is_pocket[cell] && timetable.is_open(cell, filled.len() + walk.len()))
        {
            is_pocket[cell] = false;
            walk.push(cell);
            at = cell;
            if streets.exits(at).contains(&next) {
                ahead.extend(walk.drain(..).rev());
                break;
            }
        }
        // A walk that found no way back may still be part of a later loop.
        while let Some(cell) = walk.pop() {
            is_pocket[cell] = true;
        }
    }
    filled
}
