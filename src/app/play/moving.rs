//! What the player's own moves do: steps, walks, typed routes, undo and restart.

use super::{
    Asked, Event, Phase, Play,
    trace::{Trace, trace},
};
use crate::{
    app::viewport::Intent,
    grid::{Direction, Position},
    labyrinth::{History, Misstep, Route, RouteError},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    Step(Direction),
    /// Sets off for a cell in line with the head.
    WalkTo(Position),
    /// The next step of a walk is due.
    WalkOn,
    /// The finger that draws the route has reached this cell.
    TraceTo(Position),
    PlayTyped {
        from_start: bool,
    },
    Undo,
    Redo,
    Restart,
    /// Undoes all but this many moves.
    BackTo(usize),
    /// Begins an assisted attempt with the moves of a route that was watched.
    TakeOver(Route),
}

/// What is left of a walk to a tapped cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Walk {
    direction: Direction,
    steps: u16,
}

/// Why typed moves were not played. They stay typed.
#[derive(Clone, Debug, PartialEq)]
pub enum TypingError {
    Unreadable(RouteError),
    Illegal(Misstep),
}

impl Move {
    pub fn of(intent: Intent) -> Option<Self> {
        match intent {
            Intent::Swipe(direction) => Some(Self::Step(direction)),
            Intent::Tap(at) => Some(Self::WalkTo(at)),
            Intent::Trace(at) => Some(Self::TraceTo(at)),
            _ => None,
        }
    }
}

impl Play {
    /// Leaves saving, and the change of phase at the exit, to the caller.
    pub(super) fn make(&mut self, action: Move, events: &mut Vec<Event>) {
        // A hurried player's next move finds the snake where the last tap sent it.
        if matches!(action, Move::Step(_) | Move::WalkTo(_) | Move::PlayTyped { .. }) {
            while self.walk().is_some() {
                self.walk_on(events);
            }
        }
        let (game, history) = (self.session.game(), self.session.history());
        match action {
            Move::Step(_) | Move::WalkTo(_) | Move::TraceTo(_) if game.escaped() => {}
            Move::Step(direction) => self.step(direction, 0, events),
            Move::WalkTo(target) if target == game.body().head() => {}
            Move::WalkTo(target) => match game.body().head().line_to(target) {
                Some((direction, steps)) => self.step(direction, steps - 1, events),
                None => events.push(Event::TappedOutOfLine),
            },
            Move::WalkOn => self.walk_on(events),
            Move::TraceTo(target) => {
                match trace(game, target, self.hint().and_then(|hint| hint.direction)) {
                    Some(Trace::Forward(moves)) => {
                        moves.into_iter().for_each(|direction| self.step(direction, 0, events))
                    }
                    Some(Trace::Back(moves)) => self.undo(moves, Event::Undrawn, events),
                    None => {}
                }
            }
            Move::BackTo(steps) if steps < game.steps() => {
                self.undo(game.steps() - steps, Event::WentBack, events)
            }
            Move::TakeOver(moves) => {
                let restarts = game.steps() > 0;
                self.jump(
                    |history| play_assisted(history, restarts, &moves),
                    Event::WentBack,
                    events,
                )
            }
            Move::PlayTyped { from_start } => {
                self.typing_error = self.play_typed(from_start, events).err()
            }
            Move::Undo if history.can_undo() => self.jump(History::undo, Event::Undone, events),
            Move::Redo if history.can_redo() => self.jump(History::redo, Event::Redone, events),
            Move::Restart if self.session.can_restart() => {
                self.jump(History::restart, Event::Restarted, events)
            }
            Move::Undo | Move::Redo | Move::Restart | Move::BackTo(_) => {}
        }
    }

    pub fn walk(&self) -> Option<Walk> {
        match self.phase {
            Phase::Playing { walk, .. } => walk,
            _ => None,
        }
    }

    fn walk_on(&mut self, events: &mut Vec<Event>) {
        if let Some(Walk { direction, steps }) = self.walk() {
            self.step(direction, steps - 1, events);
        }
    }

    fn step(&mut self, direction: Direction, steps_left: u16, events: &mut Vec<Event>) {
        match self.session.step(direction) {
            Ok(effect) => {
                let goes_on = steps_left > 0 && !self.session.game().escaped();
                let walk = goes_on.then_some(Walk { direction, steps: steps_left });
                self.phase = Phase::Playing { walk, asked: Asked::Nothing };
                events.push(Event::Moved(effect));
            }
            Err(refusal) => {
                if let Phase::Playing { walk, .. } = &mut self.phase {
                    *walk = None;
                }
                events.push(Event::Refused(direction, refusal));
            }
        }
    }

    fn play_typed(&mut self, from_start: bool, events: &mut Vec<Event>) -> Result<(), TypingError> {
        let route: Route = self.typed_moves.parse().map_err(TypingError::Unreadable)?;
        let game = self.session.game();
        let restarts = from_start && game.steps() > 0;
        let mut trial = if restarts { game.rewound(0) } else { game.clone() };
        trial.follow(&route).map_err(TypingError::Illegal)?;
        self.panel = None;
        if let Some(effect) = trial.last_effect().filter(|_| !route.is_empty()) {
            let play = |history: &mut History| play_assisted(history, restarts, &route);
            self.jump(play, Event::Moved(effect), events);
        }
        Ok(())
    }

    fn undo(&mut self, moves: usize, event: Event, events: &mut Vec<Event>) {
        self.jump(|history| (0..moves).for_each(|_| history.undo()), event, events);
    }

    fn jump(&mut self, change: impl FnOnce(&mut History), event: Event, events: &mut Vec<Event>) {
        self.session.change(change);
        self.phase = Phase::AT_REST;
        events.push(event);
    }
}

fn play_assisted(history: &mut History, restarts: bool, moves: &[Direction]) {
    if restarts {
        history.restart();
    }
    history.note_help();
    moves.iter().for_each(|&direction| history.push(direction));
}
