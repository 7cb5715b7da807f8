//! The walls of an expert maze come in five families, and one function draws each.

use super::{
    floor_plan::{FloorPlan, one_of},
    section::Section,
};
use crate::{
    grid::{Cell, Dice, Position, Size},
    puzzles::frozen::walks::open_sides,
};

pub type Family = fn(Size, &mut Dice) -> FloorPlan;

pub const FAMILIES: [Family; 5] = [corridors, rooms, vaults, rings, combs];

/// Every size is odd both ways, and small enough for a phone.
pub const SIZES: [Size; 5] =
    [Size::new(11, 13), Size::new(13, 11), Size::new(13, 13), Size::new(15, 11), Size::new(15, 13)];

/// Draws Kruskal's maze, with a few loops.
fn corridors(size: Size, dice: &mut Dice) -> FloorPlan {
    let mut plan = FloorPlan::new(size, dice, |at| at.x % 2 == 0 || at.y % 2 == 0);
    plan.connect(2 + dice.below(2), dice, is_between_crossings);
    plan
}

/// Draws small rooms that are joined by doorways. A room of three by three has a pillar.
fn rooms(size: Size, dice: &mut Dice) -> FloorPlan {
    const SECTIONS: [&str; 6] = [
        "#..#...#..#",
        "#...#.#...#",
        "#...#...#...#",
        "#..#..#..#..#",
        "#..#...#...#..#",
        "#...#..#..#...#",
    ];
    let [columns, rows] =
        [size.width, size.height].map(|side| Section::pick(&SECTIONS, side, dice));
    let mut plan = FloorPlan::new(size, dice, |at| columns.is_wall(at.x) || rows.is_wall(at.y));
    plan.connect(1, dice, |_| true);
    let is_middle = |section: &Section, line| section.rooms().contains(&(line - 1..line + 2));
    for at in size.positions().filter(|&at| !size.is_on_border(at)) {
        if is_middle(&columns, at.x) && is_middle(&rows, at.y) {
            plan.set(at, Cell::Wall);
        }
    }
    plan
}

/// Draws streets between solid blocks, of which one or two are hollow and have no door.
fn vaults(size: Size, dice: &mut Dice) -> FloorPlan {
    const SECTIONS: [&str; 8] = [
        "#=#.#=#.#=#",
        "#=#=#.#=#=#",
        "#=#=#...#=#=#",
        "#=#..#=#..#=#",
        "#=##=#.#=##=#",
        "#=#...#=#...#=#",
        "#=##=#...#=##=#",
        "#=#=#.....#=#=#",
    ];
    let [columns, rows] =
        [size.width, size.height].map(|side| Section::pick(&SECTIONS, side, dice));
    let is_street = |at: Position| columns.is_street(at.x) || rows.is_street(at.y);
    let mut plan = FloorPlan::new(size, dice, |at| size.is_on_border(at) || !is_street(at));
    let is_narrow = |&at: &Position| open_sides(&plan.grid, at).count() == 2;
    let barriers: Vec<_> = plan.grid.find(Cell::Floor).filter(is_narrow).collect();
    plan.set(one_of(&barriers, dice), Cell::Wall);
    let [across, down] = [columns, rows].map(|section| one_of(&section.rooms(), dice));
    for inside in size.positions().filter(|at| across.contains(&at.x) && down.contains(&at.y)) {
        plan.set(inside, Cell::Floor);
    }
    plan
}

/// Draws one corridor inside another, each of which may be barred.
fn rings(size: Size, dice: &mut Dice) -> FloorPlan {
    let depth =
        |at: Position| at.x.min(at.y).min(size.width - 1 - at.x).min(size.height - 1 - at.y);
    let mut plan = FloorPlan::new(size, dice, |at| depth(at) % 2 == 0);
    for ring in [1, 3] {
        let is_barrier = |&at: &Position| depth(at) == ring && is_between_crossings(at);
        let barriers: Vec<_> = size.positions().filter(is_barrier).collect();
        if dice.below(3) > 0 {
            plan.set(one_of(&barriers, dice), Cell::Wall);
        }
    }
    plan.connect(1 + dice.below(2), dice, |at| depth(at) % 2 == 0 && is_between_crossings(at));
    plan
}

/// Draws parallel teeth on one spine or two. A few teeth are joined at their tips.
fn combs(size: Size, dice: &mut Dice) -> FloorPlan {
    let is_upright = dice.below(2) == 0;
    let tooth = |at: Position| if is_upright { at.x } else { at.y };
    let along = |at: Position| if is_upright { at.y } else { at.x };
    let length = if is_upright { size.height } else { size.width };
    let is_inset = |at, by| along(at) == by || along(at) == length - 1 - by;
    let spine = one_of(&[3, length / 2], dice);
    let is_wall = |at| size.is_on_border(at) || tooth(at) % 2 == 0 && !is_inset(at, spine);
    let mut plan = FloorPlan::new(size, dice, is_wall);
    plan.connect(1 + dice.below(2), dice, |at| is_inset(at, 1));
    plan
}

/// Corridors cross where an odd row meets an odd column.
fn is_between_crossings(at: Position) -> bool {
    (at.x + at.y) % 2 == 1
}
