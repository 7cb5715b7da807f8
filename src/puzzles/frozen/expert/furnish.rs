//! This file puts the doors, the coins, the traps and the drill between an expert maze's walls.

use std::ops::RangeInclusive;

use super::floor_plan::FloorPlan;
use crate::{
    grid::{Cell, Dice, Grid, Position},
    labyrinth::Map,
    puzzles::frozen::walks::{UNREACHABLE, open_sides, steps_from, without_dead_ends},
};

const LEAST_STEPS_BETWEEN_DOORS: u16 = 8;
const INNER_EXIT_PERCENT: usize = 25;
/// A drill nearer the start puts more walls in play, which slows the proof.
const STEPS_TO_DRILL: RangeInclusive<u16> = 11..=22;
/// These pairs come on top of one pair that is hidden away and one that may lie anywhere. With more
/// pairs off the through ways, three drills are seldom enough.
const COIN_PAIRS_ON_THROUGH_WAYS: usize = 4;

/// Returns the finished map, or `None` if a door or an item does not fit.
pub fn furnish(mut plan: FloorPlan, dice: &mut Dice) -> Option<Map> {
    let start = add_doors(&mut plan.grid, dice)?;
    let bare = plan.grid.clone();
    let through_ways = without_dead_ends(plan.grid.clone());
    let steps_to = steps_from(&bare, start);
    let mut floor: Vec<_> = bare.find(Cell::Floor).collect();
    dice.shuffle(&mut floor);

    let is_sealed = |at| steps_to(at) == UNREACHABLE;
    let has_vault = floor.iter().copied().any(is_sealed);
    let is_hideaway = |at| if has_vault { is_sealed(at) } else { is_dead_end(&bare, at) };
    let is_through_way = |at| through_ways[at] == Cell::Floor && !is_sealed(at);
    let has_hideaway = floor.iter().copied().any(is_hideaway);
    add_pair(&mut plan, &floor, Cell::Coin, |at| is_hideaway(at) || !has_hideaway)?;
    add_pair(&mut plan, &floor, Cell::Coin, |_| true)?;
    for _ in 0..COIN_PAIRS_ON_THROUGH_WAYS {
        add_pair(&mut plan, &floor, Cell::Coin, is_through_way)?;
    }
    add_pair(&mut plan, &floor, Cell::Trap, is_through_way)?;

    let suits_drill =
        |&at: &Position| STEPS_TO_DRILL.contains(&steps_to(at)) && has_room(&plan.grid, at);
    let drill = floor.into_iter().find(suits_drill)?;
    plan.grid[drill] = Cell::Drill;
    Map::new(plan.grid)
}

/// Adds both doors and returns the start, which is in the outer wall. The exit is there too, or in
/// a dead end.
fn add_doors(grid: &mut Grid, dice: &mut Dice) -> Option<Position> {
    let size = grid.size();
    let alcoves = || size.positions().filter(|&at| is_dead_end(grid, at));
    let outer: Vec<_> = alcoves().filter(|&at| size.is_on_border(at)).collect();
    let start = dice.pick(&outer)?;
    let mut exits = if dice.below(100) < INNER_EXIT_PERCENT {
        alcoves().filter(|&at| grid[at] == Cell::Floor).collect()
    } else {
        outer
    };
    exits.retain(|&at| start.manhattan_distance(at) >= LEAST_STEPS_BETWEEN_DOORS);
    let exit = dice.pick(&exits)?;
    grid[start] = Cell::Start;
    grid[exit] = Cell::Exit;
    Some(start)
}

/// Puts `cell` on the first place of `floor` that suits it, and on that place's twin.
fn add_pair(
    plan: &mut FloorPlan,
    floor: &[Position],
    cell: Cell,
    suits: impl Fn(Position) -> bool,
) -> Option<()> {
    let fits = |&at: &Position| {
        let twin = plan.twin(at);
        at.manhattan_distance(twin) > 1
            && [at, twin].into_iter().all(|at| suits(at) && has_room(&plan.grid, at))
    };
    let at = floor.iter().copied().find(fits)?;
    plan.set(at, cell);
    Some(())
}

fn has_room(grid: &Grid, at: Position) -> bool {
    open_sides(grid, at).chain([at]).all(|near| grid[near] == Cell::Floor)
}

fn is_dead_end(grid: &Grid, at: Position) -> bool {
    open_sides(grid, at).count() == 1
}
