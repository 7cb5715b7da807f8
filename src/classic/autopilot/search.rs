//! Breadth-first search along the streets, through cells that are open on arrival.

use super::{
    streets::Streets,
    timetable::{NEVER, Timetable},
};
use crate::grid::Dice;

/// Returns a route that follows `start`, takes a shortest way to any cell of `end`, and follows
/// `end` from there. Returns `None` if `start` is in the way, or if the rest of `end` would be
/// reached too early.
pub fn join(
    streets: &Streets,
    timetable: &Timetable,
    start: &[usize],
    end: &[usize],
    dice: &mut Dice,
) -> Option<Vec<usize>> {
    let mut unvisited = timetable.clone();
    for &cell in start {
        unvisited.opens[cell] = NEVER;
    }
    let mut is_end = vec![false; timetable.opens.len()];
    for &cell in end {
        is_end[cell] = true;
    }
    // Of the many shortest ways, a steady preference finds the outermost, and chance the others.
    let preference = dice.below(4);
    let (&source, before) = start.split_last()?;
    let mut queue = Vec::with_capacity(is_end.len());
    queue.push(Visit { cell: source, moves: before.len(), parent: 0 });
    let mut next = 0;
    while !is_end[queue.get(next)?.cell] {
        let exits = streets.exits(queue[next].cell);
        let moves = queue[next].moves + 1;
        let first = if preference < 2 { preference } else { dice.below(2) };
        for cell in [exits[first], exits[1 - first]] {
            if unvisited.is_open(cell, moves) {
                unvisited.opens[cell] = NEVER;
                queue.push(Visit { cell, moves, parent: next });
            }
        }
        next += 1;
    }

    let mut visit = &queue[next];
    let mut route = start.to_vec();
    route.resize(visit.moves, 0);
    route.extend(end.iter().skip_while(|&&cell| cell != visit.cell));
    while visit.cell != source {
        route[visit.moves] = visit.cell;
        visit = &queue[visit.parent];
    }
    (1..route.len()).all(|moves| timetable.is_open(route[moves], moves)).then_some(route)
}

struct Visit {
    cell: usize,
    moves: usize,
    /// This is the queue index of the visit that led here.
    parent: usize,
}
