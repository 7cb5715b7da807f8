//! These flood fills measure distances and find dead ends over the whole map.

use std::collections::VecDeque;

use super::maze::{Kind, Maze, Spot};
use crate::labyrinth::DRILLS_PER_PICKUP;

pub const UNREACHABLE: u16 = u16::MAX;

/// Returns a number of walls that no route can drill more than.
pub fn most_walls(maze: &Maze) -> usize {
    let open = steps(maze, maze.head(), Some(0));
    if maze.inventory.drills == 0 && maze.spots(Kind::Drill).all(|spot| open[spot] == UNREACHABLE) {
        return 0;
    }
    maze.inventory.drills as usize + maze.spots(Kind::Drill).count() * DRILLS_PER_PICKUP as usize
}

/// Returns the fewest steps from `source` to each spot, through at most `walls` walls. `None`
/// allows any number of walls.
pub fn steps(maze: &Maze, source: Spot, walls: Option<u8>) -> Vec<u16> {
    let mut steps = vec![UNREACHABLE; maze.area()];
    // A spot is worth entering again, later, only with more drills to spare.
    let mut most_spare = vec![-1; maze.area()];
    let (spare, wall_price) = walls.map_or((0, 0), |walls| (i16::from(walls), 1));
    steps[source] = 0;
    most_spare[source] = spare;
    let mut queue = VecDeque::from([(source, 0, spare)]);
    while let Some((spot, distance, spare)) = queue.pop_front() {
        let distance = (UNREACHABLE - 2).min(distance) + 1;
        for next in maze.neighbours(spot) {
            let kind = maze.kinds[next];
            let spare = spare - if kind == Kind::Wall { wall_price } else { 0 };
            if kind != Kind::Outside && spare > most_spare[next] {
                most_spare[next] = spare;
                steps[next] = steps[next].min(distance);
                if kind != Kind::Exit {
                    queue.push_back((next, distance, spare));
                }
            }
        }
    }
    steps
}

/// Returns, for each spot, the fewest tolls paid on the way to one of `targets`, not counting the
/// spot's own. `toll` says whether a spot has a toll, or returns `None` where there is no way
/// through.
pub fn tolls(maze: &Maze, targets: &[Spot], toll: impl Fn(Spot) -> Option<bool>) -> Vec<u16> {
    let mut paid = vec![UNREACHABLE; maze.area()];
    for &target in targets {
        paid[target] = 0;
    }
    let mut queue: VecDeque<Spot> = targets.iter().copied().collect();
    while let Some(spot) = queue.pop_front() {
        let Some(has_toll) = toll(spot) else { continue };
        let total = paid[spot] + u16::from(has_toll);
        for next in maze.neighbours(spot) {
            if total < paid[next] && !matches!(maze.kinds[next], Kind::Outside | Kind::Exit) {
                paid[next] = total;
                if has_toll { queue.push_back(next) } else { queue.push_front(next) }
            }
        }
    }
    paid
}

/// Marks the spots that a snake can leave only by turning back: the dead ends, and all that leads
/// only to them. The way from the head to the exit is not among them.
pub fn cul_de_sacs(maze: &Maze, may_drill: bool) -> Vec<bool> {
    let is_open = |spot: Spot| {
        maze.kinds[spot] != Kind::Outside && (may_drill || maze.kinds[spot] != Kind::Wall)
    };
    let mut is_dead = vec![false; maze.area()];
    let mut suspects: Vec<Spot> = (0..maze.area()).filter(|&spot| is_open(spot)).collect();
    while let Some(spot) = suspects.pop() {
        let ways: Vec<Spot> = maze
            .neighbours(spot)
            .into_iter()
            .filter(|&next| is_open(next) && !is_dead[next])
            .collect();
        if ways.len() < 2 && !is_dead[spot] && spot != maze.exit && spot != maze.head() {
            is_dead[spot] = true;
            suspects.extend(ways);
        }
    }
    is_dead
}
