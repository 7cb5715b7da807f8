//! Drawing a route with a finger: what it means for the finger to reach a cell.

use crate::{
    grid::{Direction, Position},
    labyrinth::{Event, Game},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Trace {
    Forward(Vec<Direction>),
    /// By this many moves.
    Back(usize),
}

/// A finger cuts corners, so the cell may be two moves away. `None` if the snake cannot follow.
pub fn trace(game: &Game, target: Position, hint: Option<Direction>) -> Option<Trace> {
    let (size, head) = (game.grid().size(), game.body().head());
    let backwards = game.route().iter().rev().scan(head, |at, direction| {
        *at = size.step(*at, direction.opposite())?;
        Some(*at)
    });
    let behind: Vec<Position> = backwards.take(2).collect();
    if target == head {
        return None;
    }
    // The cell that a hint rings is a move, even where that is turning back.
    if let Some(direction) = hint.filter(|&direction| size.step(head, direction) == Some(target)) {
        return Some(Trace::Forward(vec![direction]));
    }
    if let Some(index) = behind.iter().position(|&at| at == target) {
        return Some(Trace::Back(index + 1));
    }
    if let Some((direction, 1)) = head.line_to(target) {
        return game.effect(direction).is_ok().then(|| Trace::Forward(vec![direction]));
    }
    // The cell between was only passed over, so it must not cost a drill, coins or the game.
    let by_way_of = |first: Direction| {
        let effect = game.effect(first).ok()?;
        let is_harmless = matches!(effect.event, Event::Floor | Event::Coin | Event::Drill);
        let (second, 1) = effect.to.line_to(target)? else { return None };
        let is_legal = || game.clone().continued(&[first, second]).is_ok();
        (is_harmless && behind.first() != Some(&effect.to) && is_legal())
            .then(|| vec![first, second])
    };
    let heading = game.body().heading();
    [heading].into_iter().chain(Direction::ALL).find_map(by_way_of).map(Trace::Forward)
}
