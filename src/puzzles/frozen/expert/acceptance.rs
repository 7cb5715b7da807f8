//! This file decides whether a candidate makes an expert maze. The cheap tests come first.

use super::tour::{Legs, open_field_score};
use crate::{
    analysis::frozen::greedy,
    grid::{Cell, Grid},
    labyrinth::{Map, Puzzle},
    puzzles::frozen::optimum::{can_score_above, par_if_at_least},
};

/// Ties are limited because [`greedy::nearest_coin`] follows every one, which with drills can take
/// seconds.
const MOST_LEGS_ON_FOOT: usize = 13;
const MOST_LEGS_IGNORING_WALLS: usize = 16;

/// These two bound how far the par lies below the open field's score. With less, the walls hardly
/// matter once the drill is found; with more, the proof is slow.
const LEAST_SHORTFALL: i32 = 6;
const MOST_SHORTFALL: i32 = 12;

/// The par must be at least this far above every route that never drills.
const LEAST_DRILL_WORTH: i32 = 14;
/// The par must be at least this far above what either greedy player scores.
const LEAST_MARGIN: i32 = 20;

pub fn par_if_worthy(puzzle: &Puzzle) -> Option<i32> {
    if has_many_ties(&puzzle.map) {
        return None;
    }
    let ideal = open_field_score(&puzzle.map);
    let par = par_if_at_least(puzzle, ideal - MOST_SHORTFALL)?;
    let falls_short = |habit: fn(&Puzzle) -> Option<i32>| habit(puzzle) <= Some(par - LEAST_MARGIN);
    let is_worthy = par <= ideal - LEAST_SHORTFALL
        && !can_score_above(&without_drills(puzzle), par - LEAST_DRILL_WORTH)
        && falls_short(greedy::shortest_route)
        && falls_short(greedy::nearest_coin);
    is_worthy.then_some(par)
}

fn has_many_ties(map: &Map) -> bool {
    Legs::ignoring_walls(map).nearest_coin_legs() > MOST_LEGS_IGNORING_WALLS
        || Legs::on_foot(map).nearest_coin_legs() > MOST_LEGS_ON_FOOT
}

fn without_drills(puzzle: &Puzzle) -> Puzzle {
    let grid = puzzle.map.grid();
    let cell_at = |at| if grid[at] == Cell::Drill { Cell::Floor } else { grid[at] };
    let map = Map::new(Grid::from_fn(grid.size(), cell_at)).expect("it keeps its doors");
    Puzzle::new(map, puzzle.trap_rule)
}
