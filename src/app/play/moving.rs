//! What the player's own moves do: steps, walks, typed routes, undo and restart.

use super::{
    Event, Session,
    trace::{Trace, trace},
};
use crate::{
    app::{input::has_too_many_lines, viewport::Intent},
    grid::{Direction, Position},
    labyrinth::{Misstep, Route, RouteError, log::Log},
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
    /// Begins a try with the first moves of a route that was watched.
    GoOnFrom(Route),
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

/// Makes the player's moves, and leaves saving them to the caller.
#[derive(Clone, Debug, Default)]
pub struct Mover {
    pub walk: Option<Walk>,
    /// Kept here so that closing their dialog loses nothing.
    pub typed: String,
    pub typing_error: Option<TypingError>,
}

impl Mover {
    /// `None` for a text too long to take.
    pub(super) fn type_moves(&mut self, text: Option<String>) {
        self.typing_error = text.is_none().then_some(TypingError::Unreadable(RouteError::TooLong));
        match text {
            // A move to a line is a good route, but more lines than a text area can show.
            Some(text) if has_too_many_lines(&text) => self.typed = text.replace(['\r', '\n'], " "),
            Some(text) => self.typed = text,
            None => {}
        }
    }

    /// `hint` is the move that a hint rings.
    pub(super) fn make(
        &mut self,
        action: Move,
        hint: Option<Direction>,
        session: &mut Session,
    ) -> Vec<Event> {
        let mut events = Vec::new();
        // A hurried player's next move finds the snake where the last tap sent it.
        if matches!(action, Move::Step(_) | Move::WalkTo(_) | Move::PlayTyped { .. }) {
            while let Some(Walk { direction, steps }) = self.walk {
                events.push(self.step(direction, steps - 1, session));
            }
        }
        let (game, log) = (session.game().clone(), session.log());
        let undo = |moves| move |log: &mut Log| (0..moves).for_each(|_| log.undo());
        events.push(match action {
            Move::Step(_) | Move::WalkTo(_) | Move::TraceTo(_) if game.escaped() => return events,
            Move::Step(direction) => self.step(direction, 0, session),
            Move::WalkTo(target) if target == game.body().head() => return events,
            Move::WalkTo(target) => match game.body().head().line_to(target) {
                Some((direction, steps)) => self.step(direction, steps - 1, session),
                None => Event::TappedOutOfLine,
            },
            Move::WalkOn => match self.walk {
                Some(Walk { direction, steps }) => self.step(direction, steps - 1, session),
                None => return events,
            },
            Move::TraceTo(target) => match trace(&game, target, hint) {
                Some(Trace::Forward(moves)) => {
                    return moves.into_iter().map(|way| self.step(way, 0, session)).collect();
                }
                Some(Trace::Back(moves)) => self.jump(undo(moves), Event::Undrawn, session),
                None => return events,
            },
            Move::BackTo(steps) if steps < game.steps() => {
                self.jump(undo(game.steps() - steps), Event::WentBack, session)
            }
            Move::GoOnFrom(moves) => {
                self.jump(|log| log.go_on_from(&moves), Event::WentBack, session)
            }
            Move::PlayTyped { from_start } => {
                let played = self.play_typed(from_start, session);
                self.typing_error = played.clone().err();
                let Ok(Some(event)) = played else { return events };
                event
            }
            Move::Undo if log.can_undo() => self.jump(Log::undo, Event::Undone, session),
            Move::Redo if log.can_redo() => self.jump(Log::redo, Event::Redone, session),
            Move::Restart if log.can_restart() => {
                self.jump(Log::restart, Event::Restarted, session)
            }
            Move::Undo | Move::Redo | Move::Restart | Move::BackTo(_) => return events,
        });
        events
    }

    fn step(&mut self, direction: Direction, steps_left: u16, session: &mut Session) -> Event {
        let step = session.step(direction);
        let goes_on = step.is_ok() && steps_left > 0 && !session.game().escaped();
        self.walk = goes_on.then_some(Walk { direction, steps: steps_left });
        step.map_or_else(|refusal| Event::Refused(direction, refusal), Event::Moved)
    }

    fn jump(
        &mut self,
        change: impl FnOnce(&mut Log),
        event: Event,
        session: &mut Session,
    ) -> Event {
        self.walk = None;
        session.jump(change);
        event
    }

    fn play_typed(
        &mut self,
        from_start: bool,
        session: &mut Session,
    ) -> Result<Option<Event>, TypingError> {
        let route: Route = self.typed.parse().map_err(TypingError::Unreadable)?;
        let game = session.game();
        let mut trial = game.rewound(if from_start { 0 } else { game.steps() });
        trial.follow(&route).map_err(TypingError::Illegal)?;
        let play = |log: &mut Log| {
            if from_start {
                log.restart();
            }
            route.iter().for_each(|&direction| log.push(direction));
            log.note_help();
        };
        let effect = trial.last_effect().filter(|_| !route.is_empty());
        Ok(effect.map(|effect| self.jump(play, Event::Moved(effect), session)))
    }
}
