//! The way to a cell that the player points at. It knows nothing of par, so it is not help.

use std::collections::VecDeque;

use crate::{
    grid::{Cell, Direction, Position},
    labyrinth::{Event, Game},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    pub moves: Vec<Direction>,
    pub arrival: Arrival,
    /// Where the head would bite the tail.
    pub bites: Vec<Position>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrival {
    pub steps: usize,
    pub score: i32,
    /// Zero or less.
    pub bite_points: i32,
    /// What the head meets on the cell itself.
    pub event: Event,
}

impl Preview {
    /// The shortest way, or one round the tail if that scores more than biting it.
    pub fn of(game: &Game, target: Position) -> Option<Self> {
        let preview = |spares_tail| Self::play(game, shortest_way(game, target, spares_tail)?);
        let direct = preview(false)?;
        let detour = (!direct.bites.is_empty()).then(|| preview(true)).flatten();
        Some(detour.filter(|it| it.arrival.score >= direct.arrival.score).unwrap_or(direct))
    }

    fn play(from: &Game, moves: Vec<Direction>) -> Option<Self> {
        let (mut game, mut bites) = (from.clone(), Vec::new());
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

/// It enters a wall, a trap or the exit only if that is the target.
fn shortest_way(game: &Game, target: Position, spares_tail: bool) -> Option<Vec<Direction>> {
    let (grid, size, head) = (game.grid(), game.grid().size(), game.body().head());
    let mut entered_by = vec![None; size.area()];
    // With each cell goes how far the tip of the tail has moved on by then.
    let mut queue = VecDeque::from([(head, 0)]);
    while entered_by[size.index(target)].is_none() {
        let (at, moved_on) = queue.pop_front()?;
        for (way, next) in size.neighbours(at) {
            let is_open =
                next == target || !matches!(grid[next], Cell::Wall | Cell::Trap | Cell::Exit);
            let bites =
                game.body().segment_at(next).is_some_and(|nth| nth + moved_on < game.coins());
            let is_new = next != head && entered_by[size.index(next)].is_none();
            if is_new && is_open && !(spares_tail && bites) {
                entered_by[size.index(next)] = Some(way);
                queue.push_back((next, moved_on + usize::from(grid[next] != Cell::Coin)));
            }
        }
    }
    let (mut moves, mut at) = (Vec::new(), target);
    while let Some(way) = entered_by[size.index(at)] {
        moves.push(way);
        at = size.step(at, way.opposite())?;
    }
    moves.reverse();
    Some(moves)
}
