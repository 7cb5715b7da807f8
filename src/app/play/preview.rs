//! A preview is the way to a cell that is pointed at. It knows nothing of par, so it is not help.

use std::{
    collections::{HashMap, VecDeque},
    iter::successors,
};

use crate::{
    grid::{Cell, Direction, Position},
    labyrinth::{Event, Game},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    pub moves: Vec<Direction>,
    pub arrival: Arrival,
    /// The head would bite the tail on these cells.
    pub bites: Vec<Position>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrival {
    pub steps: usize,
    pub score: i32,
    /// The bites on the way score this, which is zero or less.
    pub bite_points: i32,
    /// The head meets this on the target cell itself.
    pub event: Event,
}

impl Preview {
    /// Returns the shortest way, or one round the tail if that scores at least as much as biting.
    pub fn of(game: &Game, target: Position) -> Option<Self> {
        let preview = |spares_tail| Self::play(game, shortest_path(game, target, spares_tail)?);
        let direct = preview(false)?;
        let detour = (!direct.bites.is_empty()).then(|| preview(true)).flatten();
        Some(detour.filter(|detour| detour.arrival.score >= direct.arrival.score).unwrap_or(direct))
    }

    fn play(from: &Game, moves: Vec<Direction>) -> Option<Self> {
        let mut game = from.clone();
        let mut bites = Vec::new();
        for &way in &moves {
            let effect = game.step(way).ok()?;
            bites.extend((effect.event == Event::Bite).then_some(effect.to));
        }
        let arrival = Arrival {
            steps: moves.len(),
            score: game.score(),
            bite_points: game.tally().bite_points - from.tally().bite_points,
            event: game.last_effect()?.event,
        };
        Some(Self { moves, arrival, bites })
    }
}

/// Searches breadth first. A wall, a trap or the exit can end a path, but not lie on it.
fn shortest_path(game: &Game, target: Position, spares_tail: bool) -> Option<Vec<Direction>> {
    let grid = game.grid();
    let head = game.body().head();
    let mut came_from = HashMap::new();
    // With each cell goes the number of steps that the tip of the tail has taken by then.
    let mut queue = VecDeque::from([(head, 0)]);
    while !came_from.contains_key(&target) {
        let (at, tip_steps) = queue.pop_front()?;
        for (direction, next) in grid.size().neighbours(at) {
            let bites =
                game.body().segment_at(next).is_some_and(|nth| nth + tip_steps < game.coins());
            if next == head || came_from.contains_key(&next) || bites && spares_tail {
                continue;
            }
            came_from.insert(next, (at, direction));
            if !matches!(grid[next], Cell::Wall | Cell::Trap | Cell::Exit) {
                queue.push_back((next, tip_steps + usize::from(grid[next] != Cell::Coin)));
            }
        }
    }
    let backwards = successors(came_from.get(&target), |(before, _)| came_from.get(before));
    let mut moves = Vec::from_iter(backwards.map(|&(_, direction)| direction));
    moves.reverse();
    Some(moves)
}
