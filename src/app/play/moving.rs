//! This module makes the player's own moves: steps, walks, drawing, undo and restart.

use std::collections::VecDeque;

use super::{
    Event, Preview, SavedGame, Typing,
    trace::{Offset, Trace},
};
use crate::{
    grid::{Direction, Position},
    labyrinth::{Game, Route},
    saves::log::Log,
};

/// A longer walk takes several steps at a time.
const MOST_TICKS_IN_A_WALK: usize = 24;

#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    Step(Direction),
    /// Points at a cell, or walks to it if it was pointed at already.
    Tap(Position),
    /// Walks the way that a hint has drawn.
    Walk(Vec<Direction>),
    /// The next step of a walk is due.
    WalkOn,
    /// The finger that draws the route has moved. `is_new` is set if it has only just taken hold.
    Draw {
        by: Offset,
        is_new: bool,
    },
    PlayTyped {
        from_start: bool,
    },
    Undo,
    Redo,
    Restart,
    /// Undoes all but this many moves.
    BackTo(usize),
    /// Begins afresh with the first moves of a route that was watched.
    GoOnFrom(Route),
}

/// A mover makes the player's moves, and leaves saving them to the caller.
#[derive(Clone, Debug, Default)]
pub struct Mover {
    pub typing: Typing,
    pub(super) pointed: Option<Position>,
    /// These steps are left of a walk to a tapped cell.
    walk: VecDeque<Direction>,
    steps_per_tick: usize,
    trace: Trace,
}

impl Move {
    pub(super) fn is_typed(&self) -> bool {
        matches!(self, Self::PlayTyped { .. })
    }
}

impl Mover {
    pub fn is_walking(&self) -> bool {
        !self.walk.is_empty()
    }

    /// Returns the cell that is pointed at, unless the snake is on the move or there already.
    pub fn target(&self, game: &Game) -> Option<Position> {
        self.pointed.filter(|&at| !self.is_walking() && at != game.body().head())
    }

    pub(super) fn stand_still(&mut self) {
        self.walk.clear();
        self.pointed = None;
    }

    pub(super) fn make(&mut self, action: Move, saved_game: &mut SavedGame) -> Vec<Event> {
        // A hurried player's next move finds the snake where the last tap sent it.
        let mut events = match action {
            Move::WalkOn => self.walk_on(self.steps_per_tick, saved_game),
            Move::Step(_) | Move::Tap(_) | Move::Draw { .. } | Move::PlayTyped { .. } => {
                self.walk_on(usize::MAX, saved_game)
            }
            _ => Vec::new(),
        };
        let pointed = self.pointed.take_if(|_| action != Move::WalkOn);
        let is_typed = matches!(action, Move::PlayTyped { .. });
        let steps = saved_game.game().steps();
        let log = saved_game.log();
        match action {
            Move::Step(_) | Move::Tap(_) | Move::Draw { .. } if saved_game.game().escaped() => {}
            Move::Step(direction) => events.push(step(direction, saved_game)),
            Move::Tap(at) if pointed == Some(at) => events.extend(self.set_off(at, saved_game)),
            Move::Tap(at) => self.pointed = Some(at),
            Move::Walk(moves) => events.extend(self.begin_walk(moves, saved_game)),
            Move::Draw { by, is_new } => events.extend(self.draw(by, is_new, saved_game)),
            Move::PlayTyped { from_start } => {
                events.extend(self.typing.play(from_start, saved_game))
            }
            Move::BackTo(kept) if kept < steps => {
                let undo = |log: &mut Log| {
                    for _ in kept..steps {
                        log.undo();
                    }
                };
                events.push(self.jump(undo, Event::WentBack, saved_game))
            }
            Move::GoOnFrom(moves) => {
                let puts_aside = log.is_half_way() && !moves.starts_with(log.moves());
                let event = if puts_aside { Event::GamePutAside } else { Event::WentBack };
                events.push(self.jump(|log| log.begin_with(&moves), event, saved_game))
            }
            Move::Undo if log.can_undo() => {
                events.push(self.jump(Log::undo, Event::Undone, saved_game))
            }
            Move::Redo if log.can_redo() => {
                events.push(self.jump(Log::redo, Event::Redone, saved_game))
            }
            Move::Restart if log.can_restart() => {
                events.push(self.jump(Log::restart, Event::Restarted, saved_game))
            }
            Move::WalkOn | Move::Undo | Move::Redo | Move::Restart | Move::BackTo(_) => {}
        }
        if !is_typed && events.iter().any(Event::is_move) {
            self.typing.refused = None;
        }
        events
    }

    fn set_off(&mut self, target: Position, saved_game: &mut SavedGame) -> Vec<Event> {
        let Some(Preview { moves, .. }) = Preview::of(saved_game.game(), target) else {
            self.pointed = Some(target);
            return Vec::new();
        };
        self.begin_walk(moves, saved_game)
    }

    fn begin_walk(&mut self, moves: Vec<Direction>, saved_game: &mut SavedGame) -> Vec<Event> {
        self.steps_per_tick = moves.len().div_ceil(MOST_TICKS_IN_A_WALK);
        self.walk = moves.into();
        self.walk_on(1, saved_game)
    }

    fn walk_on(&mut self, steps: usize, saved_game: &mut SavedGame) -> Vec<Event> {
        self.walk.drain(..steps.min(self.walk.len())).map(|way| step(way, saved_game)).collect()
    }

    fn draw(&mut self, by: Offset, is_new: bool, saved_game: &mut SavedGame) -> Vec<Event> {
        if is_new {
            self.trace = Trace::default();
        }
        let mut events = Vec::new();
        for part in Trace::parts(by) {
            self.trace.move_finger(part);
            while let Some(way) = self.trace.next_move(saved_game.game(), part) {
                events.push(step(way, saved_game));
            }
        }
        events
    }

    fn jump(
        &mut self,
        change: impl FnOnce(&mut Log),
        event: Event,
        saved_game: &mut SavedGame,
    ) -> Event {
        self.walk.clear();
        saved_game.jump(change);
        event
    }
}

fn step(direction: Direction, saved_game: &mut SavedGame) -> Event {
    saved_game
        .step(direction)
        .map_or_else(|refusal| Event::Refused(direction, refusal), Event::Moved)
}
